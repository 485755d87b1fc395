import { expect, test } from 'vitest';
import { LABELS } from '../../src/index.js';
import { useChromium } from '../support/chromium.js';
import { daemonWith, startDaemon } from '../support/daemon.js';
import { networkPrinter } from '../support/paper.js';

const open = useChromium();
const SMALL = { viewport: { width: 480, height: 320 }, reducedMotion: 'reduce' };

test('hammering gives one receipt, the next child gets theirs, and a program is not held back', async () => {
  const daemon = await startDaemon();
  const page = await open(daemon.url, SMALL, 'tapClock.isStopped = true');
  const other = await open(daemon.url);
  for (let i = 0; i < 5; i++) {
    for (const name of ['Print', 'Surprise me']) {
      await page.rest(900);
      await page.button(name).tap();
    }
  }
  await page.getByRole('alert').getByText('One press is enough').waitFor();
  expect(await other.getByRole('alert').count()).toBe(0);
  await expect.poll(async () => (await daemon.get('status')).totals).toMatchObject({ printed: 1, refused: 4 });
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await page.rest(1000);
  await page.choose('Print', 'Surprise me');
  await expect.poll(async () => (await daemon.get('status')).totals.printed).toBe(2);
  for (let i = 0; i < 3; i++) expect((await daemon.print({})).state).toBe('printed');
});

test('a refusal covers no code, can be read in the Print dialog, and goes with its cause', async () => {
  const printer = await networkPrinter();
  const daemon = await startDaemon(['--printer', printer.uri]);
  // Notices that go by time are left to stay.
  const page = await open(
    daemon.url,
    SMALL,
    'const wait = setTimeout; window.setTimeout = (run, ms) => ms > 5000 || wait(run, ms)',
  );
  printer.cause('paper-out');
  await page.shows('Put in a new roll');
  await page.choose('Print', 'TRIVIAL');
  await page.shows('Then what is waiting prints');
  await page.choose('Print', 'TRIVIAL');
  const [alert, code] = await Promise.all(
    [page.getByRole('alert'), page.locator('.receipt-code')].map((each) => each.boundingBox()),
  );
  expect(alert.y + alert.height).toBeLessThan(code.y);
  await page.choose('Print');
  await page.getByRole('dialog').getByText('One receipt is waiting already').waitFor();
  printer.clearFaults();
  await page.getByRole('alert').waitFor({ state: 'detached' });
});

test('a receipt that the roll cut short says so and why, stands out in the strip, and prints again', async () => {
  const printer = await networkPrinter();
  const daemon = await startDaemon(['--printer', printer.uri]);
  const page = await open(daemon.url, SMALL);
  await page.shows('Printer ready');
  printer.cause('paper-out', 200);
  await page.choose('Print', 'EXPERT');
  await page.shows('The receipt was cut short');
  await page.shows('Then tap Print it again.');
  expect(await page.getByRole('list').getByRole('img', { name: 'This did not print' }).count()).toBe(1);
  printer.clearFaults();
  await page.shows('Printer ready');
  await page.rest();
  await page.choose('Print it again');
  await expect.poll(() => daemon.get('receipts')).toMatchObject([{ state: 'printed' }, { state: 'failed' }]);
  const [again, first] = await daemon.get('receipts');
  expect(again.maze).toEqual(first.maze);
});

test('away from Home, a press with no paper is said to wait, and then to have expired', async () => {
  const printer = await networkPrinter();
  const daemon = await daemonWith('[presses]\nexpire_seconds = 2', ['--printer', printer.uri]);
  const page = await open(`${daemon.url}/#648P-J6KD-MX03`);
  printer.cause('paper-out');
  await page.shows('Out of paper');
  const said = page.shows('Out of paper. The receipt is waiting.');
  await daemon.press({});
  await said;
  await page.getByRole('alert').getByText('A receipt did not print. It waited too long.').waitFor();
});

test("a tall receipt's code is in view, there is a way to the rest, and the next one arrives at its top", async () => {
  const daemon = await startDaemon();
  for (let i = 0; i < 7; i++) await daemon.print({ difficulty: 0 });
  const { code } = await daemon.print({ difficulty: 1 });
  const page = await open(daemon.url, SMALL);
  const scrolled = () =>
    page.locator('.port').evaluateAll((all) => all.map((port) => port.scrollTop + port.scrollLeft > 0));
  await page.shows(code);
  await page.choose('The rest of the receipt', 'Older receipts');
  await page.button('Newer receipts').waitFor();
  expect(await scrolled()).toEqual([true, true]);
  await page.shows((await daemon.print({ difficulty: 1 })).code);
  expect(await scrolled()).toEqual([false, false]);
});

test.each(['mask = "heart"', 'shape = "circle"', 'length = 100'])(
  'with %s the Print dialog offers only levels that come out as themselves',
  { tags: 'long' },
  async (setting) => {
    const daemon = await daemonWith(`[modules.maze]\n${setting}`);
    const page = await open(daemon.url);
    await page.choose('Print');
    await page.locator('.level').first().waitFor();
    const offered = await page.getByRole('region', { name: 'Maze' }).locator('.level').allTextContents();
    expect(offered.length).toBeLessThan(LABELS.length);
    for (const [seed, difficulty] of offered.entries())
      expect((await daemon.print({ difficulty, seed: 100 + seed })).label).toBe(difficulty);
  },
);

test.each([
  ['6×6', 'sudoku'],
  ['Hard search', 'word-search'],
])('the Print dialog has %s below the mazes and no note, and Home has its answer key', async (preset, module) => {
  const daemon = await startDaemon();
  const page = await open(daemon.url, { viewport: { width: 480, height: 320 }, reducedMotion: 'reduce' });
  await page.choose('Print', 'More to print');
  expect(await page.button('Note').count()).toBe(0);
  await page.button(preset).scrollIntoViewIfNeeded();
  await page.rest(550);
  await page.choose(preset);
  await expect.poll(() => daemon.get('receipts')).toMatchObject([{ module, state: 'printed' }]);
  await page.choose('Answer key');
  await expect
    .poll(async () => (await daemon.get('receipts')).map(({ facts }) => facts))
    .toEqual(Array(2).fill((await daemon.get('receipts')).at(-1).facts));
});
