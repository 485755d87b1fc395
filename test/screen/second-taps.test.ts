import { expect, test } from 'vitest';
import { mazeFromCode, solve } from '../../src/index.js';
import { useChromium } from '../support/chromium.js';
import { daemonWith, startDaemon } from '../support/daemon.js';
import { networkPrinter } from '../support/paper.js';

const open = useChromium();

test('a receipt that did not print outlasts the parade and its cause, and hammering "Print it again" prints no key', async () => {
  const printer = await networkPrinter();
  const daemon = await daemonWith('[screen]\nidle_seconds = 1', ['--printer', printer.uri]);
  const page = await open(daemon.url);
  printer.cause('paper-out', 100);
  await daemon.print({ module: 'maze' });
  await page.shows('Then tap Print it again');
  await page.waitForTimeout(1500);
  // From here a moving pointer keeps the screen awake, however long the printer takes.
  await page.evaluate(() => setInterval(() => dispatchEvent(new Event('pointermove')), 100));
  const place = await page.middleOf('Print it again');
  printer.clearFaults();
  await page.shows('The printer is ready again.');

  const start = Date.now() / 1000;
  for (let tap = 0; tap < 4; tap++) {
    await page.touch('touchStart', place, start + tap * 0.6);
    await page.touch('touchEnd', [], start + tap * 0.6 + 0.03);
    await page.button('Answer key').and(page.locator(':enabled')).waitFor();
  }
  await daemon.print({ module: 'eight-ball' });
  expect((await daemon.get('receipts')).map(({ module, maze }) => [module, maze?.solution])).toEqual([
    ['eight-ball', undefined],
    ['maze', undefined],
    ['maze', undefined],
  ]);
});

test('taps that a stalled page handles seconds apart are still one burst, by their own times', async () => {
  const daemon = await startDaemon();
  const page = await open(daemon.url);
  await page.button('Print a crayon maze').waitFor();
  const place = await page.middleOf('Print a crayon maze');
  const start = Date.now() / 1000;
  for (let tap = 0; tap < 3; tap++) {
    const answered = page.waitForResponse('**/api/press');
    await page.touch('touchStart', place, start + tap * 0.6);
    await page.touch('touchEnd', [], start + tap * 0.6 + 0.03);
    await answered;
    await page.waitForTimeout(1100);
  }
  expect(await daemon.get('receipts')).toHaveLength(1);
});

test('more taps on the exit do not skip the celebration', async () => {
  const daemon = await startDaemon();
  const { code } = await daemon.print({ difficulty: 0, shape: 'square', seed: 1 });
  const page = await open(`${daemon.url}/#${code}`);
  const maze = mazeFromCode(code);
  const place = await page.placer(maze);
  const spots = [...solve(maze).path].map((cell) => place(maze.grid.centre(cell)));
  await page.stroke(...spots.slice(0, -1));
  await page.waitForTimeout(550);
  // Wherever the exit is, the button that would skip comes up under the finger.
  await page.addStyleTag({
    content: '.celebration .primary { position: fixed; inset: 0 } .celebration .paper { mask: none }',
  });
  await page.quickTaps(...Array(6).fill(spots.at(-1)));
  expect([await page.getByText('Perfect!').count(), new URL(page.url()).hash]).toEqual([1, `#${code}`]);
});
