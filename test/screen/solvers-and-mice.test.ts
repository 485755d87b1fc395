import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Arena, experiment, MICE, readMaze, SOLVERS, solve } from '../../src/index.js';
import { talliesToCsv } from '../../src/maze/mice/tally-csv.js';
import { useChromium } from '../support/chromium.js';
import { startDaemon } from '../support/daemon.js';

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
  await expect.poll(standings).toEqual(Array(8).fill(expect.stringMatching(/^cheese in \d+$/)));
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
  await page.locator('.chart[aria-busy=false]').waitFor();
  const seed = Number(await page.getByLabel('Seed').inputValue());
  expect(await page.locator('.chart .mean').count()).toBe(8);
  const download = page.waitForEvent('download');
  await page.choose('Save CSV');
  const tallies = Object.keys(MICE).map((mouse) => experiment(new Arena(maze), mouse, { runs: 10, seed }));
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(
    talliesToCsv(tallies, { maze: 'course-10x10', seed }),
  );
  expect((await download).suggestedFilename()).toBe(`mice-course-10x10-seed-${seed}.csv`);
});

test('a step back undoes a step, and stops at the start', async () => {
  const page = await show('solvers', { reducedMotion: 'reduce' });
  await page.choose('Step', 'Step', 'Step', 'Step back');
  expect(await counts(page, 'Depth-first')).toEqual(['2', '…']);
  await page.choose('Step back', 'Step back', 'Step back', 'Step');
  expect(await counts(page, 'Depth-first')).toEqual(['1', '…']);
});

test('a tall maze in Solvers can be zoomed, in both panes', async () => {
  const page = await open(`${(await startDaemon()).url}/#solvers/6HZ8-K45F-K60C`, {
    viewport: { width: 480, height: 320 },
    reducedMotion: 'reduce',
  });
  const inkedWidths = () =>
    page.locator('.surface canvas:nth-child(2)').evaluateAll((canvases) =>
      canvases.map((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Set([...data.keys()].filter((i) => data[i]).map((i) => (i >> 2) % canvas.width)).size;
      }),
    );
  await page.button('Step').waitFor();
  await expect.poll(async () => (await inkedWidths()).map((width) => width > 0 && width < 90)).toEqual([true, true]);
  await page.choose(/True size$/);
  await expect.poll(async () => Math.min(...(await inkedWidths()))).toBeGreaterThan(130);
});

test("Generators says that a file's maze is not the one being built, and a code's is", async () => {
  const page = await show('solvers');
  await page.getByLabel('Show').selectOption('generator');
  await page.shows('These are new mazes');
  expect(await page.getByText('course-10x10').isVisible()).toBe(false);
  await page.goto(page.url().replace(/#.*/, '#solvers/648P-J6KD-MX03'));
  await page.shows('648P-J6KD-MX03');
  await page.getByLabel('Show').selectOption('generator');
  await page.shows('Changes');
  expect(await page.getByText('These are new').count()).toBe(0);
});

async function withFile(view, text, options = {}, script = undefined) {
  const page = await open(`${(await startDaemon()).url}/#${view}`, options, script);
  await page.choose('File', 'Open');
  await page.pick('=mine.txt', text);
  await page.shows('=mine.txt');
  return page;
}

test('with no path the mice soon give up, and the experiment and the distance map say why', async () => {
  const page = await withFile('mice', '#######\n#S..#E#\n#...#.#\n#######');
  await page.getByLabel('Speed').fill('6');
  for (const mouse of Object.keys(MICE).filter((name) => !MICE[name].teleports)) {
    await page.getByLabel('Mouse', { exact: true }).selectOption(mouse);
    await page.choose('Add mouse');
  }
  await expect
    .poll(() => page.locator('.standing').allTextContents())
    .toEqual(Array(7).fill(expect.stringMatching(/^gave up/)));
  await page.choose('Experiment');
  await page.getByRole('dialog').getByText('No passage leads to the cheese').waitFor();
  const download = page.waitForEvent('download');
  await page.choose('Save CSV', 'Close', 'Solvers');
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/,maze,seed\n.*,"'=mine.txt",\d+\n/);
  await page.getByLabel('Show').selectOption('distance');
  await page.shows('no way there');
});

test("one move is one move, and the distance map writes the exit's number over its mark", async () => {
  const spy = `window.written = new Set(); const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      if (!this.canvas.nextSibling) written.add(text);
      fillText.call(this, text, ...rest);
    };`;
  const page = await withFile('solvers', '####\n#SE#\n####', { reducedMotion: 'reduce' }, spy);
  await scrubToEnd(page);
  expect((await counts(page, 'Depth-first'))[1]).toBe('1 move');
  await page.getByLabel('Show').selectOption('distance');
  await scrubToEnd(page);
  expect(await counts(page, 'Distance map')).toEqual(['1', '1 move', '1']);
  await expect.poll(() => page.evaluate('[...written]')).toEqual(['1']);
  await page.choose('Play');
  await page.cell();
  await page.keyboard.press('ArrowRight');
  await page.shows('1 move. The fewest');
});

test('the mouse that was added last is in sight', async () => {
  const page = await show('mice', { viewport: { width: 480, height: 320 } });
  await page.choose(...Array(8).fill('Add mouse'));
  const [list, last] = await Promise.all(
    ['.runners', '.runners li:nth-child(8)'].map((part) => page.locator(part).boundingBox()),
  );
  expect(last.y).toBeGreaterThanOrEqual(list.y);
  expect(last.y + last.height).toBeLessThanOrEqual(list.y + list.height);
});
