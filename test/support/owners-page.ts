import { readFileSync } from 'node:fs';
import { ownerOf, pinOf } from './owner.js';

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true };
export const DISPLAY = { viewport: { width: 480, height: 320 } };

/** Goes from Home to the owner's page, and returns ways to work its forms. */
export async function openOwnersPage(open, daemon, options = PHONE, url = daemon.url) {
  const page = await open(url, options);
  if (!url.includes('#owner')) await page.choose('Owner');
  await page.choose(...pinOf(daemon), 'Log in');
  await page.button('Paper').waitFor();
  const owner = await ownerOf(daemon);
  return Object.assign(page, {
    settings: () => owner.get('settings'),
    text: (name) => page.getByRole('textbox', { name, exact: true }),
    menu: (name, within = page) => within.getByRole('combobox', { name, exact: true }),
    card: (name) => page.getByRole('region', { name, exact: true }),
    async preview() {
      await page.locator('.preview[aria-busy=false] img').waitFor();
      return page.locator('.preview img').getAttribute('src');
    },
    async save() {
      await page.choose('Save');
      await page.getByText('Saved.', { exact: true }).waitFor();
    },
    async give(button, name, buffer) {
      const chooser = page.waitForEvent('filechooser');
      await page.choose(button);
      await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
    },
    async take(button) {
      const download = page.waitForEvent('download');
      await page.choose(button);
      return { name: (await download).suggestedFilename(), bytes: readFileSync(await (await download).path()) };
    },
  });
}
