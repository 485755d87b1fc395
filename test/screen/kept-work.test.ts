import { expect, test } from 'vitest';
import { mazeFromCode, solve } from '../../src/index.js';
import { decodeCode } from '../../src/maze/code.js';
import { placeAfter } from '../../src/screen/owner/sections/resume-place.js';
import { useChromium } from '../support/chromium.js';
import { daemonWith, startDaemon } from '../support/daemon.js';
import { arrowFor, movesOf } from '../support/mazes.js';
import { pinOf } from '../support/owner.js';
import { DISPLAY, openOwnersPage } from '../support/owners-page.js';
import { networkPrinter } from '../support/paper.js';

const open = useChromium();
const loggedIn = (...given) => openOwnersPage(open, ...given);

async function win(page, code) {
  const maze = mazeFromCode(code);
  await page.cell();
  await page.evaluate(
    (keys) => keys.map((key) => dispatchEvent(new KeyboardEvent('keydown', { key }))),
    [...movesOf(maze, solve(maze).path)].map(arrowFor),
  );
  await page.shows('Perfect!');
}

test('a stopped batch carries on after a correction, and not with another list', async () => {
  const printer = await networkPrinter();
  const page = await loggedIn(await daemonWith('[modules.maze]\ndifficulty = "trivial"', ['--printer', printer.uri]));
  await page.choose('Party, class');
  await page.text('Names').fill('Ann\nBob\nCy\nDee\nEd\nFlo');
  printer.cause('paper-out', 1500);
  await page.button('Print them').and(page.locator(':enabled')).waitFor();
  await page.choose('Print them');
  await page.shows('It carries on when');
  await page.choose('Stop');
  await page.text('Names').fill('Ann\nBob\nCy\nDee\nEd\nFlora');
  await page.button('Carry on').waitFor();
  await page.shot('party-stopped');
  await page.text('Names').fill('Gus\nHal\nIda\nJo\nKit\nLu');
  await page.choose('Back', 'Party, class');
  await page.button('Print them').waitFor();
  expect(await page.getByText('Stopped').count()).toBe(0);
});

test('after a power cut her menu says that a batch broke off, and she can carry on', async () => {
  const files = { 'mazebox/batch.json': '{"version":1,"unfinished":{"done":3,"total":6,"seed":41}}' };
  const page = await loggedIn(await daemonWith('', [], files));
  await page.choose('A batch broke off. See where', 'Begin at number 4');
  await page.shows('3 of 6 have printed.');
  await page.button('Carry on').and(page.locator(':enabled')).waitFor();
  await page.choose('Carry on');
  await page.shows('All 6 have printed.');
});

test('"Use the standard" asks before it removes her decks, and Cancel drops only what is in sight', async () => {
  const page = await loggedIn(await startDaemon());
  await page.choose('Cards', 'Add one');
  await page.text('Title').fill('Jokes');
  await page.text('Cards').fill('Ha');
  await page.shows('1 card');
  await page.save();
  await page.choose('Use the standard', 'Keep mine');
  expect(await page.button('Save').isDisabled()).toBe(true);
  await page.choose('Use the standard', 'Remove it all', 'Back', 'Times', 'Receipts an hour: less', 'Cancel');
  await page.shows('Not saved yet: Cards.');
});

test('a save that hangs ends at its deadline, and the next tap works', async () => {
  const hurried =
    'const { timeout } = AbortSignal; AbortSignal.timeout = (ms) => timeout(window.isHanging ? ms / 100 : ms)';
  const page = await loggedIn(await startDaemon());
  await page.evaluate(hurried);
  await page.route('**/api/settings', () => undefined, { times: 1 });
  await page.choose('Times', 'Receipts an hour: less');
  await page.evaluate('window.isHanging = true');
  await page.choose('Save');
  await page.shows(/did not answer|is not answering/);
  await page.evaluate('window.isHanging = false');
  await expect.poll(() => page.locator('.says').textContent()).toMatch(/did not answer|Not saved yet/);
  await page.save();
  expect((await page.settings()).presses.per_hour).toBe(110);
});

test('a double tap changes the PIN once, with no error', async () => {
  const daemon = await startDaemon();
  const page = await loggedIn(daemon);
  await page.choose('PIN, hand over');
  for (const [i, pin] of [pinOf(daemon), '20261225', '20261225'].entries())
    await page.locator('[type=password]').nth(i).fill(pin);
  await page.quickTaps(...Array(2).fill(await page.middleOf('Change the PIN')));
  await page.shows('has been changed');
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('20261225');
});

test('on a small display the picture buttons stay beside advice, and a receipt that printed late no longer says that it did not', async () => {
  const printer = await networkPrinter();
  const daemon = await startDaemon(['--printer', printer.uri]);
  const page = await open(daemon.url, DISPLAY);
  printer.cause('paper-out', 100);
  await daemon.print({ module: 'maze' });
  await page.shows('This did not print');
  await page.shot('home-no-paper');
  expect((await page.button('Print a crayon maze').boundingBox()).height).toBeGreaterThanOrEqual(44);
  printer.clearFaults();
  await page.shows('The printer is ready again.');
  await page.choose('Print it again');
  await page.button('Answer key').and(page.locator(':enabled')).waitFor();
  expect(await page.getByLabel('This did not print').count()).toBe(0);
  await page.shot('home-printed');
  await page.waitForTimeout(1100);
  await page.choose('Print it again');
  await expect
    .poll(async () => (await daemon.get('receipts')).map(({ state }) => state))
    .toEqual(['printed', 'printed', 'failed']);

  printer.cause('paper-out', 100);
  await daemon.print({ module: 'maze' });
  await daemon.stop();
  await page.shows('Reconnecting');
  expect(await page.getByText('ready again').count()).toBe(0);
});

test('a hidden picture is shown whole, filled in and named, clear of the card', async () => {
  const code = 'BATX-QZKZ-NP3D';
  const page = await open(`${(await startDaemon()).url}/#${code}`, DISPLAY);
  await win(page, code);
  await page.shows(`Your picture: ${decodeCode(code).reveal}`);
  const board = await page.getByRole('application').boundingBox();
  expect((await page.locator('.celebration').boundingBox()).x).toBeGreaterThanOrEqual(board.x + board.width);
  const filledEdges = () =>
    page
      .locator('canvas')
      .first()
      .evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const isFilled = (row) => data.subarray(4 * row * canvas.width, 4 * (row + 1) * canvas.width).some(Boolean);
        return [2, canvas.height >> 1, canvas.height - 3].map(isFilled);
      });
  await expect.poll(filledEdges).toEqual([false, true, false]);
  await page.shot('revealed');
});

test('the maze after a crayon maze is a crayon maze', async () => {
  const daemon = await startDaemon();
  const { code } = await daemon.print({ crayon: true });
  const page = await open(`${daemon.url}/#${code}`);
  await win(page, code);
  await page.choose('Next maze');
  await expect.poll(() => page.url()).not.toContain(code);
  expect(mazeFromCode(page.url().split('#')[1]).crayon).toBe(true);
});

test('Hint brings the figure into view, and the panes of Solvers pan together', async () => {
  const daemon = await startDaemon();
  const { code } = await daemon.print({ difficulty: 1, shape: 'square', seed: 1 });
  const page = await open(`${daemon.url}/#${code}`, DISPLAY);
  const layer = (index) =>
    page
      .locator('canvas')
      .nth(index)
      .evaluate((canvas) => canvas.toDataURL());
  const hasInk = (index) =>
    page
      .locator('canvas')
      .nth(index)
      .evaluate((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean));
  await page.choose('Zoom in', 'Zoom in');
  for (const _ of [1, 2]) await page.stroke({ x: 150, y: 300 }, { x: 150, y: 250 }, { x: 150, y: 70 });
  await expect.poll(() => hasInk(2)).toBe(false);
  await page.choose('Hint');
  await expect.poll(() => hasInk(2)).toBe(true);

  await page.choose('Solvers', 'Zoom in', 'Zoom in', 'Zoom in');
  const before = await layer(4);
  await page.stroke({ x: 80, y: 220 }, { x: 70, y: 180 }, { x: 60, y: 120 });
  await expect.poll(() => layer(4)).not.toBe(before);
});

test('Mice keeps its pause and speed, a built-in mouse steps back, and a seed typed on the display outlasts Run again', async () => {
  const page = await open(`${(await startDaemon()).url}/?kiosk#mice/648P-J6KD-MX03`, DISPLAY);
  await page.getByRole('slider', { name: 'Speed' }).fill('0');
  await page.choose('Add mouse', 'Step', 'Step', 'Step');
  const time = async () => Number.parseInt(await page.locator('.standing').textContent(), 10);
  const before = await time();
  await page.choose('Step back', 'Play', 'Mice');
  await page.button('Resume').waitFor();
  expect([await time(), await page.getByRole('slider', { name: 'Speed' }).inputValue()]).toEqual([before - 1, '0']);
  await page.shot('mice');
  await page.choose('Experiment');
  await page.tapOn(page.getByRole('textbox', { name: 'Seed' }));
  await page.rest();
  await page.choose('4', '2', 'Done', 'Run again');
  expect(await page.getByRole('textbox', { name: 'Seed' }).inputValue()).toBe('42');
});

test.each([
  ['Ann Cy Dee Ed Flora Ida', 'Dee'],
  ['Anne Bob Cy Dee Ed Flo', 'Dee'],
  ['Ann Bob Cy Di Ed Flo', 'Di'],
  ['Ann Bob Cy Ida Dee Ed Flo', 'Ida'],
  ['Ann Bob Ed Flo', 'Ed'],
  ['Ann Dee Bob Cy Ed Flo', 'Dee'],
])('after Ann, Bob and Cy have printed, the list "%s" carries on with %s', (list, next) => {
  const names = list.split(' ');
  expect(names[placeAfter(3, names, ['Ann', 'Bob', 'Cy', 'Dee', 'Ed', 'Flo'])]).toBe(next);
});
