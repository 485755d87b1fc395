import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findProgram } from '../../src/system/board.js';

/** Gives a way to open pages. A page that throws, or asks anything of another host, fails its test. */
export function useChromium() {
  let browser = null;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findProgram('chromium', 'chromium-browser'),
      args: ['--disable-background-networking', '--disable-component-update'],
    });
  });
  afterAll(() => browser.close());
  return async (url, options = {}, script = undefined) => {
    const context = await browser.newContext({ viewport: { width: 800, height: 480 }, ...options });
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'request',
      (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    if (script) await page.addInitScript(script);
    await page.goto(url);
    const button = (name) => page.getByRole('button', { name, exact: true });
    return Object.assign(page, {
      button,
      async choose(...names) {
        for (const name of names) await button(name).last().click();
      },
      shows: (text) => page.getByText(text).first().waitFor(),
      cell: async () => Number(await page.getByRole('application').getAttribute('data-cell')),
      async pick(name, content) {
        const chooser = page.waitForEvent('filechooser');
        await button('Choose a file…').click();
        await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
      },
      /** Where points of a maze that is all in view are on the page. */
      async placer({ grid, solid }) {
        const { x, y, width, height } = await page.getByRole('application').boundingBox();
        const fit = Math.min(160, (width - 16) / grid.width, (height - 16) / grid.height);
        const cell = solid ? (fit >= 20 && fit < 30 ? 20 : Math.floor(fit)) : fit;
        return ([across, down]) => ({
          x: x + width / 2 + (across - grid.width / 2) * cell,
          y: y + height / 2 + (down - grid.height / 2) * cell,
        });
      },
    });
  };
}
