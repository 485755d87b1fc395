import { expect, test } from 'vitest';
import { useChromium } from '../support/chromium.js';
import { daemonWith } from '../support/daemon.js';
import { DISPLAY, openOwnersPage, PHONE } from '../support/owners-page.js';

const open = useChromium();
const IN_NEW_YORK = { ...PHONE, timezoneId: 'America/New_York' };

test('a phone gives a new box its zone, and offers it in one tap to a box that has times', async () => {
  const fresh = await openOwnersPage(open, await daemonWith(''), IN_NEW_YORK);
  expect([(await fresh.settings()).timezone, await fresh.getByText('this phone is on').count()]).toEqual([
    'America/New_York',
    0,
  ]);

  const page = await openOwnersPage(open, await daemonWith('[presses]\nquiet_hours = "20:00-07:00"'), IN_NEW_YORK);
  expect((await page.settings()).timezone).toBeUndefined();
  await page.choose('Use America/New York time');
  await page.shows('The time zone is now America/New York.');
  expect((await page.settings()).timezone).toBe('America/New_York');
});

test('the display asks for the zone before any time can be set', async () => {
  const daemon = await daemonWith('');
  const page = await openOwnersPage(open, daemon, DISPLAY, `${daemon.url}/?kiosk=1`);
  await page.choose('Times');
  await page.shows('Where is the box?');
  expect([await page.button('Add a time').count(), await page.getByRole('switch').count()]).toEqual([0, 0]);
  await page.menu('Time zone: region').selectOption('America');
  await page.menu('Time zone').selectOption('America/Chicago');
  await page.choose('Use this time zone', 'Add a time');
  await page.save();
  expect(await page.settings()).toMatchObject({ timezone: 'America/Chicago', schedule: [{}] });
});

test('Under 5 gives only mazes, and another age brings back her own shares', async () => {
  const daemon = await daemonWith('[modules.eight-ball]\nweight = 3\n[modules.sudoku]\nweight = 5');
  const page = await openOwnersPage(open, daemon);
  const weights = async () =>
    (await daemon.get('modules')).flatMap(({ id, weight }) => (weight ? `${id} ${weight}` : []));
  await page.choose('The button', 'Under 5');
  await page.save();
  expect(await weights()).toEqual(['maze 1']);
  for (const _ of [1, 2, 3]) expect((await daemon.print()).maze.cell).toBeGreaterThan(80);
  await page.choose('5 to 8');
  await page.save();
  expect(await weights()).toEqual(['eight-ball 3', 'maze 1', 'sudoku 5']);
});

test('the login page says what to do about a lost PIN', async () => {
  const page = await open(`${(await daemonWith('')).url}/#owner`, PHONE);
  await page.tapOn(page.getByText('Lost the PIN?'));
  await page.shows('reset-pin');
});
