import sharp from 'sharp';
import { expect, test } from 'vitest';
import { mazeFromCode, solve } from '../../src/index.js';
import { useChromium } from '../support/chromium.js';
import { startDaemon } from '../support/daemon.js';

const open = useChromium();
const CODE = '7CXD-K3H2-V601';

test('where a cell is under 2.5 pixels, the search still shows', async () => {
  const page = await open(`${(await startDaemon()).url}/#solvers/86HV-KY1J-5G4M`, {
    viewport: { width: 480, height: 320 },
  });
  await page.getByRole('slider', { name: 'Speed' }).fill('10');
  const blueShare = async () => {
    const pixels = await sharp(await page.locator('.surface').last().screenshot())
      .removeAlpha()
      .raw()
      .toBuffer();
    return (
      pixels.filter((red, at) => at % 3 === 0 && red > 90 && pixels[at + 2] - red > 20).length / (pixels.length / 3)
    );
  };
  await expect.poll(blueShare).toBeGreaterThan(0.03);
});

test('while Play scrolls, the walls and the figure are drawn in the same frame at the same place', async () => {
  const page = await open(`${(await startDaemon()).url}/#${CODE}`, { viewport: { width: 480, height: 320 } }, () => {
    // A frame that moves the view wipes and draws the walls. One that moves it after them asks for one more.
    const { clearRect } = CanvasRenderingContext2D.prototype;
    window.wipes = [];
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      window.wipes.push([document.timeline.currentTime, [...this.canvas.parentNode.children].indexOf(this.canvas)]);
      clearRect.apply(this, area);
    };
  });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const maze = mazeFromCode(CODE);
  const cells = [...solve(maze).path].slice(0, 60).map((cell) => maze.grid.place(cell));
  await page.getByRole('application').waitFor();
  const scrolls = [];
  for (const [i, [row, col]] of cells.slice(1).entries()) {
    const key = { '-1,0': 'Up', '1,0': 'Down', '0,-1': 'Left', '0,1': 'Right' }[
      `${row - cells[i][0]},${col - cells[i][1]}`
    ];
    await page.evaluate(() => window.wipes.splice(0));
    await page.keyboard.press(`Arrow${key}`);
    const wipes = await page.evaluate(async () => {
      for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
      return window.wipes;
    });
    const walls = wipes.find(([, layer]) => layer === 1);
    if (walls) scrolls.push(walls[0] === wipes[0][0]);
  }
  expect([scrolls.length > 0, scrolls.every(Boolean)]).toEqual([true, true]);
});

test("a projector shows eight mice's times; Run again resets them; and the mice stay while she looks at Play", async () => {
  const page = await open(`${(await startDaemon()).url}/#mice/${CODE}`, { viewport: { width: 1280, height: 720 } });
  await page.choose(...Array(8).fill('Add mouse'));
  const counts = () => page.locator('.standing').allTextContents();
  await expect.poll(async () => Number((await counts())[7])).toBeGreaterThan(2);
  await page.choose('Pause');
  const inView = await page.locator('.runners').evaluate((list) => {
    const { top, bottom } = list.getBoundingClientRect();
    const rows = [...list.querySelectorAll('.standing')].map((each) => each.getBoundingClientRect());
    return rows.filter((row) => row.top >= top && row.bottom <= bottom).length;
  });
  expect(inView).toBe(8);
  await page.choose('Play', 'Mice');
  expect(Number((await counts())[0])).toBeGreaterThan(2);
  const afterRunAgain = await page.button('Run again').evaluate(async (button) => {
    button.click();
    await Promise.resolve();
    return [...document.querySelectorAll('.standing')].map((each) => each.textContent);
  });
  expect(afterRunAgain).toEqual(Array(8).fill('0'));
});

test('an experiment takes a seed, outlasts a click outside and being closed, and says if it cannot start', async () => {
  const { url } = await startDaemon();
  const page = await open(`${url}/#mice/built-in:course-10x10`);
  const table = async () => {
    await page.locator('.chart[aria-busy=false] tbody tr').last().waitFor();
    return page.locator('.chart tbody').textContent();
  };
  const withSeed = async (seed) => {
    await page.getByLabel('Seed').fill(seed);
    await page.keyboard.press('Enter');
    return table();
  };
  await page.choose('Experiment');
  const five = await withSeed('5');
  const six = await withSeed('6');
  expect([five === six, await withSeed('5')]).toEqual([false, five]);
  await page.getByRole('textbox', { name: 'Seed' }).fill('5?');
  await page.choose('Run again');
  await page.shows('A seed is a whole number');
  expect(await withSeed('5')).toBe(five);
  await page.mouse.click(1, 479);
  await page.route('**/experiment-worker*', (route) => route.abort());
  await page.choose('Close', 'Experiment');
  expect(await table()).toBe(five);
  await page.choose('Run again');
  await page.shows('The experiment could not start');
});

test("an experiment never shows or saves one seed's table under another seed", async () => {
  const page = await open(`${(await startDaemon()).url}/#mice/built-in:course-10x10`);
  await page.choose('Experiment');
  await page.locator('.chart[aria-busy=false] tbody tr').last().waitFor();
  const save = await page.button('Save CSV').elementHandle();
  const afterTyping = await page.getByLabel('Seed').evaluate(async (field, save) => {
    field.value = '7';
    field.dispatchEvent(new Event('input'));
    await Promise.resolve();
    return [field.value, document.querySelectorAll('.chart tbody tr').length, save.disabled];
  }, save);
  expect(afterTyping).toEqual(['7', 0, true]);
});

test('on the keypad, a tap anywhere on a character selects it, and the next key replaces it', async () => {
  const page = await open((await startDaemon()).url, { viewport: { width: 480, height: 320 } });
  await page.choose('Code', ...'7CXDK3H2V602');
  const field = page.getByLabel('Maze code');
  const { x, y, width, height } = await field.boundingBox();
  const selections = new Set();
  for (let across = x + width / 2 - 70; across < x + width / 2 + 70; across += 6) {
    await page.mouse.click(across, y + height / 2);
    selections.add(await field.evaluate(({ selectionStart, selectionEnd }) => selectionEnd - selectionStart));
  }
  expect([...selections]).toEqual([1]);
  for (let across = x + width - 4; (await field.evaluate(({ selectionStart }) => selectionStart)) !== 13; across -= 4)
    await page.mouse.click(across, y + height / 2);
  await page.choose('1');
  await expect.poll(() => page.url()).toContain(CODE);
});
