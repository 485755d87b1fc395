import { expect, test } from 'vitest';
import { decodeCode, mazeFromCode, solve, THEMES } from '../../src/index.js';
import { useChromium } from '../support/chromium.js';
import { daemonWith, startDaemon } from '../support/daemon.js';
import { folderWith } from '../support/mazebox.js';
import { arrowFor, movesOf } from '../support/mazes.js';
import { pagesOf } from '../support/pdf.js';

const open = useChromium();
const PHONE = { viewport: { width: 390, height: 844 }, reducedMotion: 'reduce' };
const recipeOn = (page) => decodeCode(new URL(page.url()).hash.replace(/.*[#/]/, ''));

test.each([{ shape: 'weave' }, { reveal: 'heart' }, { goal: 'centre', shape: 'hex' }, { silhouette: 'fish' }])(
  'a printed maze with %j is solved, raced, and played by finger under its own theme',
  { tags: 'long' },
  async (kind) => {
    const daemon = await startDaemon();
    const { code } = await daemon.print({ ...kind, difficulty: 0.1, theme: 'penguin', seed: 1 });
    const maze = mazeFromCode(code);
    const { path } = solve(maze);
    const page = await open(daemon.url, { ...PHONE, viewport: { width: 900, height: 600 } });
    await page.goto(`${daemon.url}/#solvers/${code}`);
    await page.getByLabel('Scrub').fill(await page.getByLabel('Scrub').getAttribute('max'));
    await page.shows(`${path.length - 1} moves`);
    await page.getByLabel('Show').selectOption('generator');
    await page.shows('Changes');
    await page.choose('Mice', 'Experiment');
    await page.shows('Seed');
    expect(await page.getByRole('row', { name: /Nosy/ }).textContent()).toContain(`${path.length - 1}`);
    await page.choose('Close', 'Home');
    await page.choose('Play this maze');
    await page.shows(kind.reveal ? 'Colour the way' : kind.silhouette ? 'through the picture' : THEMES.penguin.story);
    const place = await page.placer(maze);
    // A finger also passes over the bridges that it is to go under.
    const spots = path.slice(1).flatMap((cell, i) => {
      const [from, to] = [path[i], cell].map((each) => maze.grid.centre(each));
      return Math.hypot(to[0] - from[0], to[1] - from[1]) > 1.9
        ? [from.map((at, axis) => (at + to[axis]) / 2), to]
        : [to];
    });
    await page.stroke(...[maze.grid.centre(maze.start), ...spots].map(place));
    await page.shows('Perfect!');
  },
);

test('arrow keys go under a bridge in one move', async () => {
  const daemon = await startDaemon();
  const { code } = await daemon.print({ shape: 'weave', difficulty: 0, seed: 2 });
  const maze = mazeFromCode(code);
  const moves = movesOf(maze, solve(maze).path);
  const page = await open(`${daemon.url}/#${code}`);
  await page.shows(code);
  for (const move of moves) await page.keyboard.press(arrowFor(move));
  await page.shows('Perfect!');
  expect(moves.flat().map(Math.abs)).toContain(2);
});

test("new mazes on the screen keep to the owner's theme, and can be of any kind", async () => {
  const daemon = await daemonWith('[modules.maze]\ntheme = "bee"');
  await daemon.print({ difficulty: 0 });
  const page = await open(daemon.url, PHONE);
  await page.button('Play this maze').waitFor();
  await page.choose('Mice');
  await expect.poll(() => recipeOn(page).theme).toBe('bee');
  for (const [label, recipe] of [
    ['Bridges', { shape: 'weave' }],
    ['Hidden cat', { reveal: 'cat' }],
    ['Dinosaur', { silhouette: 'dinosaur' }],
    ['Circle', { shape: 'circle', goal: 'centre' }],
  ]) {
    await page.choose('File', 'New');
    await page.getByLabel('Shape').selectOption({ label });
    await page.choose('Make it');
    await expect.poll(() => recipeOn(page)).toMatchObject({ ...recipe, theme: 'bee' });
  }
});

test('worksheets are printed from the screen in place of it, and the screen is as it was afterwards', async () => {
  const page = await open(
    `${(await startDaemon()).url}/#play`,
    PHONE,
    'window.print = () => { window.printed = true; }',
  );
  await page.choose('File', 'Worksheets');
  await page.getByLabel('Title').fill('Class 2');
  for (const [name, label] of [
    ['Hardest', 'To EXPERT'],
    ['On a page', '4 on a page'],
    ['Paper', 'A4 paper'],
  ])
    await page.getByLabel(name).selectOption({ label });
  await page.choose('Print or save');
  await page.waitForFunction(() => window.printed);
  const path = `${folderWith()}/out.pdf`;
  await page.pdf({ path, preferCSSPageSize: true });
  const pages = pagesOf(path);
  expect(pages.map(({ size, text }) => [size, text.trim()])).toEqual(Array(3).fill([[595, 842], '']));
  expect((await pages[0].largestInk()).height).toBeGreaterThan(0.25);
  await page.choose('Close');
  await expect.poll(() => page.locator('.pages').count()).toBe(0);
});
