import { expect, test } from 'vitest';
import { jumpsFrom } from '../../bench/judge-rules.js';
import { solve } from '../../src/index.js';
import { useChromium } from '../support/chromium.js';
import { startDaemon } from '../support/daemon.js';
import { arrowFor, movesOf } from '../support/mazes.js';
import { allWays, ruledMaze } from '../support/rules.js';

const open = useChromium();
const SMALL = { viewport: { width: 480, height: 320 } };

async function walk(page, maze, path) {
  for (const move of movesOf(maze, path)) await page.keyboard.press(arrowFor(move));
}

test('a jump goes exactly as far as its number, by a tap or by a key, and Solvers follows the rule', async () => {
  const maze = ruledMaze('jump', 7, 1, { theme: 'frog' });
  const { path } = solve(maze);
  const page = await open(`${(await startDaemon()).url}/#${maze.code}`, SMALL);
  await page.shows('as far as your number says');
  const place = await page.placer(maze);
  const tap = (cell) => page.stroke(place(maze.grid.centre(cell)));
  await tap([...maze.open.keys()].findLast((cell) => !jumpsFrom(maze, maze.start).includes(cell)));
  expect([await page.cell(), await page.locator('.rule.broken').count()]).toEqual([maze.start, 1]);
  await page.shot('jump-refused');
  await tap(path[1]);
  expect(await page.locator('.rule.broken').count()).toBe(0);
  await page.choose('Hint');
  await page.shot('jump');
  expect(await page.cell()).toBe(path[1]);
  await page.choose('Undo');
  await walk(page, maze, path);
  await page.shows('Perfect!');
  await page.choose('Solvers');
  await page.getByLabel('Show').selectOption('numbered');
  await page.getByRole('slider', { name: 'Scrub' }).press('End');
  await page
    .getByRole('region', { name: 'Breadth-first' })
    .getByText(`${path.length - 1} moves`)
    .waitFor();
  await page.shot('jump-solvers');
  await page.choose('Mice');
  await page.shows('cannot follow the rule');
  await page.shot('jump-mice');
  const fonts = await page.evaluate(
    () => performance.getEntriesByType('resource').filter(({ name }) => /emoji/.test(name)).length,
  );
  expect(fonts).toSatisfy((count) => count >= 1 && count <= 2);
});

test('the exit counts only with everything gathered, and going back rubs the line out', async () => {
  const maze = ruledMaze('collect', 3, 1, { theme: 'rabbit' });
  const short = allWays(maze).reduce((best, way) => (way.length < best.length ? way : best));
  const page = await open(`${(await startDaemon()).url}/#${maze.code}`);
  await page.shows('never cross your own line');
  await walk(page, maze, short);
  await page.shows('You have missed something');
  await page.choose('Hint');
  await page.shot('collect');
  await walk(page, maze, short.toReversed());
  await walk(page, maze, solve(maze).path);
  await page.shows('Perfect!');
});

test('the boxes fill with the letters on her way', async () => {
  const maze = ruledMaze('letters', 2, 1, { riddle: 9, theme: 'owl' });
  const { path } = solve(maze);
  const page = await open(`${(await startDaemon()).url}/#${maze.code}`, { viewport: { width: 390, height: 700 } });
  await page.shows(maze.rule.riddle);
  await walk(page, maze, path.slice(0, -1));
  await page.shot('letters');
  expect(await page.locator('.boxes').textContent()).toBe('UMBRELLA');
  expect(await page.violations()).toEqual([]);
});

test('Solvers offers a maze on which the searches differ, and Worksheets makes its lesson', async () => {
  const page = await open(
    `${(await startDaemon()).url}/#solvers/built-in:small-maze`,
    {},
    'window.print = () => { window.printed = true; }',
  );
  await page.getByLabel('Show').selectOption('lesson');
  await expect.poll(() => page.url()).toMatch(/#solvers\/\w{4}-\w{4}-\w{4}$/);
  await page.getByRole('slider', { name: 'Scrub' }).press('End');
  await expect.poll(() => page.getByText(/^\d+ moves$/).count()).toBe(2);
  const [deep, broad] = (await page.getByText(/^\d+ moves$/).allTextContents()).map((text) =>
    Number.parseInt(text, 10),
  );
  expect(deep - broad).toBeGreaterThanOrEqual(6);
  await page.shot('numbered');
  await page.choose('File', 'Worksheets');
  await page.getByLabel('Shape').selectOption('lesson here');
  await page.shot('lesson-dialog');
  await page.choose('Print or save');
  await page.waitForFunction(() => window.printed);
  expect(await page.locator('.pages img').count()).toBe(2);
});
