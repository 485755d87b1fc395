import { expect, test } from 'vitest';
import { useChromium } from '../support/chromium.js';
import { daemonWith, spawnDaemon, startDaemon } from '../support/daemon.js';
import { asOfflinePi, HAS_NAMESPACES } from '../support/mazebox.js';
import { ownerOf } from '../support/owner.js';
import { DISPLAY, openOwnersPage, PHONE } from '../support/owners-page.js';

const open = useChromium();
const loggedIn = (...given) => openOwnersPage(open, ...given);

test('Undo says what it takes back and acts once however it is hammered, and Redo is a control of its own', async () => {
  const daemon = await startDaemon();
  await (await ownerOf(daemon)).save({ receipt: { heading: 'Ours' }, presses: { per_hour: 5 } });
  const page = await loggedIn(daemon);
  await page.choose('Undo, backup');
  await page.shows(/Undo takes back your last change: (?=.*Heading)(?=.*Receipts an hour)/);
  await page.rest(550);
  await page.quickTaps(...Array(4).fill(await page.middleOf('Undo')));
  await page.shows('Undone: ');
  expect([(await page.settings()).receipt.heading, await page.button('Undo').isDisabled()]).toEqual([undefined, true]);
  await page.rest(1050);
  await page.choose('Redo');
  await page.shows('Redone: ');
  expect([(await page.settings()).receipt.heading, await page.button('Redo').isDisabled()]).toEqual(['Ours', true]);
});

test('a backup whose printer is not attached is restored without it, and says so', async () => {
  const page = await loggedIn(await startDaemon());
  const settings = { printer: { uri: 'serial:/dev/ttyUSB7', paper: 80 }, receipt: { heading: 'Ours' } };
  await page.choose('Undo, backup');
  await page.give(
    'Restore',
    'old.json',
    Buffer.from(JSON.stringify({ format: 'mazebox-backup', version: 2, settings })),
  );
  await page.shows("Restored. The backup's printer is not attached");
  const { printer, receipt } = await page.settings();
  expect([printer.uri, printer.paper, receipt.heading]).toEqual([undefined, 80, 'Ours']);
});

test('her saved spelling words stay cleared in Print a note, and what prints has none of them', async () => {
  const daemon = await daemonWith('[modules.word-search]\nwords = "zipper, yacht, xylem"');
  const page = await loggedIn(daemon);
  await page.choose('Print a note');
  await page.menu('Prints').selectOption({ label: 'Word search' });
  await page.text('Your words').fill('');
  await page.choose('Print it');
  await page.shows('It has printed.');
  expect(await page.text('Your words').inputValue()).toBe('');
  expect((await daemon.get('receipts'))[0].facts.words).not.toMatch(/zipper|yacht|xylem/i);
});

test('quiet hours of no length are refused, and "Next" shows no times meanwhile', async () => {
  const page = await loggedIn(
    await daemonWith('[presses]\nquiet_hours = "00:00-07:00"\n[[schedule]]\ncron = "30 7 * * *"'),
  );
  await page.choose('Times');
  await page.shows(/Next: \w{3} /);
  await page.menu('Quiet until: hour').selectOption('00');
  await page.shows('Quiet hours cannot begin and end at the same time.');
  expect(await page.locator('.next').textContent()).toBe('Next: …');
});

test("the maze's form has one control for the picture, and a new kind of picture replaces the old", async () => {
  const page = await loggedIn(await daemonWith('[modules.maze]\nsilhouette = "cat"'));
  await page.choose('The button');
  const shown = await page.card('Maze').locator('.what b:visible').allTextContents();
  expect(shown.filter((title) => /picture|shape|draw|Tilt|built/i.test(title))).toEqual(['The picture']);
  await page.menu('The picture').selectOption({ label: 'Hidden picture' });
  await page.text('Hidden picture').fill('heart');
  await page.save();
  expect((await page.settings()).modules.maze).toEqual({ weight: 1, reveal: 'heart' });
});

test('on the display, a number that she taps is replaced by what she types, and a note can have a new line', async () => {
  const daemon = await startDaemon();
  const page = await loggedIn(daemon, DISPLAY, `${daemon.url}/?kiosk`);
  await page.choose('Times');
  await page.tapOn(page.text('Receipts an hour'));
  await page.rest(550);
  await page.choose('4', '0', 'Done');
  expect(await page.text('Receipts an hour').inputValue()).toBe('40');
  await page.choose('Cancel', 'Back', 'Print a note');
  await page.tapOn(page.text('Text'));
  await page.rest(550);
  await page.choose('A', 'New line', 'b', 'Done');
  expect(await page.text('Text').inputValue()).toBe('A\nb');
});

test('Home offers only what she has left: no 8-Ball, no hard mazes, no Solvers, Mice or files', async () => {
  const daemon = await daemonWith(
    '[modules.eight-ball]\nweight = 0\n[modules.maze]\ndifficulty = ["TRIVIAL", "NO SWEAT"]',
  );
  const page = await loggedIn(daemon);
  await page.choose('Language, screen');
  for (const name of ['Solvers', 'Mice', 'files']) await page.tapOn(page.getByRole('switch', { name: `Show ${name}` }));
  await page.save();
  await page.choose('Back', 'Home');
  const buttons = (within) =>
    page.locator(`${within} button`).evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent));
  await expect
    .poll(() => buttons('.invite'))
    .toEqual(['Print a crayon maze', 'Print a picture maze', 'Play a maze', 'Print', 'Code', 'Owner']);
  await page.choose('Print');
  expect([await buttons('.singles'), await buttons('[aria-label=Maze]')]).toEqual([
    ['Surprise me', 'Riddles'],
    ['TRIVIAL', 'NO SWEAT'],
  ]);
  await page.goto(`${daemon.url}/#mice`);
  await page.shows('Press the button!');
});

test.runIf(HAS_NAMESPACES)(
  "after a login she is offered to set the box's clock, which has taken her phone's time zone",
  async () => {
    const daemon = await spawnDaemon([], { program: asOfflinePi() });
    const page = await loggedIn(daemon, { ...PHONE, timezoneId: 'Pacific/Auckland' });
    await page.shows('The clock is not set. It says');
    // Only an installed box can set its clock. The virtual Pi's tests do that.
    await page.route('**/owner/clock', (route) => route.fulfill({ json: {} }));
    const sent = page.waitForRequest('**/owner/clock');
    await page.choose('Set the clock from this phone');
    expect((await sent).postDataJSON()).toEqual({ now: expect.stringMatching(/^20.*Z$/) });
    await page.shows('The clock is set.');
    expect((await (await ownerOf(daemon)).get('settings')).timezone).toBe('Pacific/Auckland');
    await page.choose('Times');
    await page.shows('needs the internet or a clock battery');
  },
);
