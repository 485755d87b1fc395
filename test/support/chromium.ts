import { setTimeout as sleep } from 'node:timers/promises';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { chromiumPath } from '../../scripts/chromium.js';
import { PSEUDO_LOCALE, usePseudoLanguage } from './pseudo-language.js';

/** Leads to loopback, and makes the browser behave as on another device. */
export const BOX_NAME = 'box.test';

/** The page tells a double tap from two by the events' time stamps. Tests move that clock on, and so need not wait. */
const TAP_CLOCK = `{
  window.tapClock = { skipped: 0, isStopped: false };
  const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() { return tapClock.skipped + (tapClock.isStopped ? 0 : real.call(this)); },
  });
}`;

/** Returns a function that opens a page. A page that throws, or asks anything of another host, fails its test. */
export function useChromium() {
  let browser = null;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: chromiumPath(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--no-proxy-server',
        `--host-resolver-rules=MAP ${BOX_NAME} 127.0.0.1,MAP mazebox.local 127.0.0.1`,
      ],
    });
  });
  afterAll(() => browser.close());
  return async (url, options = {}, script = undefined) => {
    const isPseudo = process.env.PSEUDO_LANGUAGE && !options.locale;
    const usual = { viewport: { width: 800, height: 480 }, hasTouch: true, ...(isPseudo && { locale: PSEUDO_LOCALE }) };
    const context = await browser.newContext({ ...usual, ...options });
    const untranslated = isPseudo ? await usePseudoLanguage(context) : () => [];
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'request',
      (request) =>
        /^(blob:)?http:\/\/(127\.0\.0\.1|box\.test|mazebox\.local):/.test(request.url()) || faults.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
      expect(untranslated(), 'text with no translation').toEqual([]);
    });
    await page.addInitScript(TAP_CLOCK);
    if (script) await page.addInitScript(script);
    await page.goto(url);
    const button = (name) => page.getByRole('button', { name, exact: true });
    const centreOf = async (control) => {
      const { x, y, width, height } = await control.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const middleOf = (name) => centreOf(button(name).last());
    const session = await context.newCDPSession(page);
    const touch = (type, points = [], timestamp = undefined) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: [points].flat(), timestamp });
    /** As if the finger had rested for so long. */
    const rest = (ms = 1050) => page.evaluate(`tapClock.skipped += ${ms}`);
    let last = { name: '', x: -99, y: -99 };
    /** Like a person, it looks before it taps another control in the same place. */
    const tapOn = async (control, name = String(control)) => {
      await control.scrollIntoViewIfNeeded();
      const { x, y } = await centreOf(control);
      const isNear = Math.hypot(x - last.x, y - last.y) < 40;
      if (isNear && (last.once || name !== last.name)) await rest(last.once ? 1050 : 550);
      const once = await control.evaluate((element) => element.hasAttribute('data-once'));
      await control.tap();
      last = { name, x, y, once };
    };
    return Object.assign(page, {
      button,
      middleOf,
      touch,
      rest,
      tapOn,
      async choose(...names) {
        for (const name of names) await tapOn(button(name).last(), name);
      },
      /** One stroke of a finger, or of several. */
      async stroke(first, ...moves) {
        await touch('touchStart', first);
        for (const points of moves) await touch('touchMove', points);
        // The finger rests before it lifts. After a fling, Chromium takes the next tap for stopping it, and sends no click.
        await sleep(150);
        await touch('touchEnd');
      },
      /** Taps that are a fifth of a second apart by their own time stamps, however slow this machine is. */
      async quickTaps(...points) {
        const start = Date.now() / 1000;
        for (const [i, point] of points.entries()) {
          await touch('touchStart', point, start + i / 5);
          await touch('touchEnd', [], start + i / 5 + 0.03);
          await page.evaluate(() => new Promise(requestAnimationFrame));
        }
        // On a fast machine the stamps run ahead of the clock, which would shorten the pause that follows.
        await sleep(Math.max(0, (start + points.length / 5) * 1000 - Date.now()));
      },
      /** With SCREENSHOTS naming a folder, it saves a picture of the page there. */
      shot: (name) => process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` }),
      shows: (text) => page.getByText(text).first().waitFor(),
      /** What the accessibility checker finds in the page as it stands. */
      async violations() {
        if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
      },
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
