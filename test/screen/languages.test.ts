import { expect, test } from 'vitest';
import { useChromium } from '../support/chromium.js';
import { daemonWith, startDaemon } from '../support/daemon.js';
import { ownerOf, pinOf } from '../support/owner.js';
import { DISPLAY, openOwnersPage, PHONE } from '../support/owners-page.js';

const open = useChromium();

test("the owner's page opens in the phone's language and offers it, and the display follows at once", async () => {
  const daemon = await startDaemon();
  await daemon.print({ code: '7CXD-K3H2-V601' });
  const display = await open(`${daemon.url}/?kiosk`, { ...DISPLAY, locale: 'de' });
  await display.button('Play this maze').waitFor();
  const phone = await open(`${daemon.url}/#owner`, { ...PHONE, locale: 'es-MX' });
  await phone.choose('0', 'Entrar');
  await phone.shows('Ese no es el PIN.');
  await phone.choose(...pinOf(daemon), 'Entrar', 'Poner la caja en Español');
  await phone.shows('Guardado.');
  expect((await (await ownerOf(daemon)).get('settings')).language).toBe('es');
  await display.choose('Jugar este');
  await display.shows('PARA GENIOS');
  expect(await display.evaluate(() => document.documentElement.lang)).toBe('es');
});

test("an English screen fetches no language, and the display's keyboard has the letters of the box's", async () => {
  const daemon = await daemonWith('language = "fr"');
  const page = await open(`${daemon.url}/?kiosk#owner`, DISPLAY);
  await page.choose(...pinOf(daemon), 'Entrer', 'Le ticket');
  await page.tapOn(page.getByRole('textbox', { name: 'En-tête' }));
  await page.button('Fini').waitFor();
  expect((await page.getByRole('dialog').getByRole('button').allTextContents()).join('')).toContain('AZERTYUIOP');

  const english = await open((await startDaemon()).url, { locale: 'fr' });
  await english.shows('Press the button!');
  const fetched = await english.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((name) => name.includes('locales'))).toEqual([]);
});

test('the answer to a change of language is in the new language', async () => {
  const page = await openOwnersPage(open, await startDaemon(), { ...DISPLAY, locale: 'en' });
  await page.choose('Language, screen');
  await page.menu('Language').selectOption({ label: 'Deutsch' });
  await page.choose('Save');
  await page.getByRole('status').filter({ hasText: 'Gespeichert.' }).waitFor();
});
