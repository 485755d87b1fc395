import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Arena, experiment, MICE, readMaze, SOLVERS, solve, talliesToCsv } from '../../src/maze/index.js';
import { useChromium } from '../support/chromium.js';
import { startDaemon } from '../support/programs.js';

const open = useChromium();
const maze = readMaze(readFileSync('mazes/course-10x10.map'));
const show = async (view, options = {}) => open(`${(await startDaemon()).url}/#${view}/built-in:course-10x10`, options);
const counts = (page, name) =>
  page.getByRole('region', { name, exact: true }).first().getByRole('definition').allTextContents();
const scrubToEnd = async (page) => page.getByLabel('Scrub').fill(await page.getByLabel('Scrub').getAttribute('max'));
const wanted = (name) =>
  (({ visited, path }) => [String(visited.length), `${path.length - 1} moves`])(solve(maze, name));

test('depth-first and breadth-first run side by side to the counts that the engine gives', async () => {
  const page = await show('solvers');
  await page.getByLabel('Speed').fill('8');
  await expect
    .poll(async () => [await counts(page, 'Depth-first'), await counts(page, 'Breadth-first')])
    .toEqual([wanted('dfs'), wanted('bfs')]);
});

test('with reduced motion they wait, and can be stepped and scrubbed, with the stack and the queue on show', async () => {
  const page = await show('solvers', { reducedMotion: 'reduce' });
  await page.button('Resume').waitFor();
  await page.choose(...Array(5).fill('Step'));
  expect(await counts(page, 'Breadth-first')).toEqual(['5', '…']);
  expect(await page.locator('.waiting').allTextContents()).toEqual(['stack 23,23,4', 'queue 23,43,2']);
  await page.getByLabel('Scrub').fill('6');
  expect(await page.locator('.waiting').allTextContents()).toEqual(['stack 23,13,4', 'queue 23,23,5']);
  for (const name of Object.keys(SOLVERS)) {
    await page.getByLabel('First solver').selectOption(name);
    await scrubToEnd(page);
    expect(await counts(page, SOLVERS[name].title)).toEqual(wanted(name));
  }
});

test('generators and the distance map are replayed too', async () => {
  const page = await show('solvers', { reducedMotion: 'reduce' });
  await page.getByLabel('Show').selectOption('generator');
  const picture = () => page.getByRole('img').first().screenshot();
  const before = await picture();
  await scrubToEnd(page);
  expect(await counts(page, 'Prim')).toEqual(['24 of 24']);
  await expect.poll(async () => before.equals(await picture())).toBe(false);
  await page.getByLabel('Scrub').fill('0');
  await expect.poll(async () => before.equals(await picture())).toBe(true);
  await page.getByLabel('Show').selectOption('distance');
  await page.getByLabel('Scrub').fill('7');
  expect((await counts(page, 'Distance map'))[0]).toBe('7');
});

test('each mouse eats the cheese and reports its time units, the same at any speed', async () => {
  const page = await show('mice');
  const standings = () => page.locator('.standing').allTextContents();
  await page.getByLabel('Speed').fill('10');
  for (const mouse of Object.keys(MICE)) {
    await page.getByLabel('Mouse', { exact: true }).selectOption(mouse);
    await page.choose('Add mouse');
  }
  await expect.poll(standings).toEqual(Array(8).fill(expect.stringMatching(/^ate the cheese in \d+ time unit/)));
  const sure = (all) => [0, 4, 6, 7].map((i) => Number(/\d+/.exec(all[i])));
  const units = ['beam-me-up', 'nosy', 'wall-follower', 'flood-fill'].map(
    (mouse) => experiment(new Arena(maze), mouse, { runs: 1, seed: 0 }).mean,
  );
  expect(sure(await standings())).toEqual(units);

  await page.getByLabel('Speed').fill('0');
  await page.choose('Run again', 'Pause');
  const [, nosy] = sure(await standings());
  await page.choose('Step');
  expect(sure(await standings())[1]).toBe(nosy + 1);
  await page.getByLabel('Speed').fill('6');
  await page.choose('Resume');
  await expect.poll(async () => sure(await standings())).toEqual(units);
});

test('an experiment runs in a worker, charts each mouse, and saves the CSV that its seed gives anywhere', async () => {
  const page = await show('mice');
  const worker = page.waitForEvent('worker');
  await page.choose('Experiment');
  await worker;
  const seed = Number(/Seed (\d+)/.exec(await page.getByText(/Seed \d+/).textContent())[1]);
  expect(await page.locator('.chart .mean').count()).toBe(8);
  const download = page.waitForEvent('download');
  await page.choose('Save CSV');
  const tallies = Object.keys(MICE).map((mouse) => experiment(new Arena(maze), mouse, { runs: 10, seed }));
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(talliesToCsv(tallies));
});
