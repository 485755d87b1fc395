import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { generate, mazeFromCode, readMaze, solve } from '../../src/index.js';
import { useChromium } from '../support/chromium.js';
import { startDaemon } from '../support/daemon.js';
import { arrowFor, movesOf } from '../support/mazes.js';

const open = useChromium();
const builtIn = (file) => readMaze(readFileSync(`mazes/${file}`));

test.each(['square', 'hex', 'triangle', 'circle'])(
  'a %s maze is played to the end by dragging a finger',
  { tags: 'long' },
  async (shape) => {
    const daemon = await startDaemon();
    const maze = mazeFromCode((await daemon.press({ difficulty: 0.1, shape, seed: 1 })).maze.code);
    const page = await open(daemon.url, { hasTouch: true, viewport: { width: 390, height: 844 } });
    await page.button('Play this maze').tap();
    const place = await page.placer(maze);
    await page.stroke(...solve(maze).path.map((cell) => place(maze.grid.centre(cell))));
    await page.shows('Perfect!');
  },
);

test('swipes move, a finger dragged through a wall does not, and two fingers zoom', async () => {
  const maze = builtIn('small-maze.txt');
  const page = await open(`${(await startDaemon()).url}/#built-in:small-maze`, { hasTouch: true });
  const stroke = page.stroke;
  const place = await page.placer(maze);
  await stroke(
    place(maze.grid.centre(maze.start)),
    place(maze.grid.centre(maze.goals[0])),
    place(maze.grid.centre(maze.start)),
  );
  expect(await page.cell()).toBe(maze.start);
  const zoom = page.button(/%/);
  const before = await zoom.textContent();
  await stroke(
    [
      { x: 250, y: 250, id: 0 },
      { x: 300, y: 250, id: 1 },
    ],
    [
      { x: 225, y: 250, id: 0 },
      { x: 325, y: 250, id: 1 },
    ],
  );
  await expect
    .poll(async () => Number.parseInt(await zoom.textContent(), 10) / Number.parseInt(before, 10))
    .toBeCloseTo(2, 1);
  await page.choose('Zoom out', 'Zoom out');
  for (const [across, down] of movesOf(maze, solve(maze).path))
    await stroke({ x: 60, y: 400 }, { x: 60 + 40 * across, y: 400 + 40 * down });
  await page.shows('Perfect!');
});

test.each(['hex', 'triangle', 'circle'])('a %s maze can be finished with the keys', { tags: 'long' }, async (shape) => {
  const maze = generate({ shape, rows: 4, cols: 5, algorithm: 'wilson', seed: 2 });
  const page = await open(`${(await startDaemon()).url}/#${maze.code}`);
  const keys = {
    w: [0, -1],
    s: [0, 1],
    a: [-1, 0],
    d: [1, 0],
    q: [-0.55, -0.83],
    e: [0.55, -0.83],
    z: [-0.55, 0.83],
    c: [0.55, 0.83],
  };
  // Like a person, this presses the key that points best, and if that goes astray, undoes it and tries again.
  for (const next of solve(maze).path.slice(1)) {
    const from = await page.cell();
    const [[across, down]] = movesOf(maze, [from, next]);
    const best = Object.keys(keys).sort(
      (a, b) => (keys[b][0] - keys[a][0]) * across + (keys[b][1] - keys[a][1]) * down,
    );
    for (const key of [best[0], best[0], best[1]]) {
      await page.keyboard.press(key);
      if ((await page.cell()) === next) break;
      if ((await page.cell()) !== from) await page.keyboard.press('Backspace');
    }
    expect(await page.cell()).toBe(next);
  }
  await page.shows('Perfect!');
});

test('a bump into a wall or the edge of the map is no move; undo, run and reset do as they say', async () => {
  const page = await open(`${(await startDaemon()).url}/#built-in:large-zigzag`);
  const after = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return [await page.cell(), await page.getByRole('definition').first().textContent()];
  };
  await page.cell();
  expect(await after('ArrowUp', 'ArrowLeft', 'ArrowRight')).toEqual([1, '0']);
  expect(await after('ArrowDown', 'ArrowDown', 'ArrowRight')).toEqual([43, '2']);
  expect(await after('Backspace')).toEqual([42, '1']);
  await page.choose('Reset', 'Run to junction');
  await page.keyboard.press('ArrowDown');
  await page.shows('480 moves');
  expect(await page.cell()).toBe(24 * 41 + 1);
});

test('at 100% a 40×40 course map is 800×800 of white and black, with a green S and a red E; fog hides it and a hint shows', async () => {
  const maze = builtIn('course-40x40.map');
  const page = await open(`${(await startDaemon()).url}/#built-in:course-40x40`, {
    viewport: { width: 1920, height: 1080 },
    reducedMotion: 'reduce',
  });
  const corner = (await page.placer(maze))([0, 0]);
  const colours = async (offset) => {
    const pixels = await sharp(
      await page.screenshot({ clip: { x: Math.round(corner.x), y: Math.round(corner.y), width: 800, height: 800 } }),
    )
      .removeAlpha()
      .raw()
      .toBuffer();
    return [...maze.open.keys()].map((cell) =>
      pixels.readUIntBE(3 * ((Math.floor(cell / 40) * 20 + offset) * 800 + (cell % 40) * 20 + offset), 3),
    );
  };
  await page.keyboard.press(arrowFor(movesOf(maze, solve(maze).path)[0]));
  const wanted = Array.from(maze.solid, (wall) => (wall ? 0 : 0xffffff))
    .with(0, 0x12803c)
    .with(-1, 0xcf2626)
    .with(await page.cell(), expect.any(Number));
  await expect.poll(() => colours(2)).toEqual(wanted);
  await page.choose('Hint');
  await expect
    .poll(async () => (await colours(10)).flatMap((colour, cell) => (colour === 0x1d63c9 ? cell : [])))
    .toHaveLength(6);
  await page.choose('Fog');
  await expect.poll(async () => (await colours(2)).filter((colour) => colour === 0xffffff).length).toBeLessThan(12);
});

test('a gamepad opens a maze and plays it', async () => {
  const daemon = await startDaemon();
  const maze = mazeFromCode((await daemon.press({ difficulty: 0 })).maze.code);
  const page = await open(
    daemon.url,
    {},
    'window.held = -1; navigator.getGamepads = () => [{ axes: [0, 0], buttons: Array.from({ length: 16 }, (_, i) => ({ pressed: i === held })) }];',
  );
  await page.button('Play this maze').waitFor();
  const push = async (button) => {
    for (const held of [button, -1]) await page.evaluate(`held = ${held}; new Promise(requestAnimationFrame)`);
  };
  // Down past the three picture buttons, to Play.
  for (let step = 0; step < 4; step++) await push(13);
  await push(0);
  await page.cell();
  for (const move of movesOf(maze, solve(maze).path))
    await push(12 + ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'].indexOf(arrowFor(move)));
  await page.shows('Perfect!');
  await push(1);
  await page.shows('Press the button!');
});

test('the pinned best times of version 1 still show', async () => {
  const stored = JSON.stringify(readFileSync('test/fixtures/best-times-v1.json', 'utf8'));
  const { url } = await startDaemon();
  for (const [link, best] of [
    ['648P-J6KD-MX03', '1:01'],
    ['built-in:small-room', '0:05'],
  ]) {
    const page = await open(`${url}/#${link}`, {}, `localStorage.setItem('mazebox.best-times', ${stored})`);
    expect(await page.getByRole('definition').nth(2).textContent()).toBe(best);
  }
});

test("a course map's true size is one button away, and outlasts Reset, another view and a reload", async () => {
  const page = await open(`${(await startDaemon()).url}/#built-in:course-10x10`);
  const zoom = page.button(/%/);
  await expect.poll(() => zoom.textContent()).toMatch(/^(?!100)\d+%True size$/);
  await page.choose(/True size$/, 'Reset');
  await expect.poll(() => zoom.textContent()).toBe('100%Fit');
  await page.choose('Mice');
  await page.reload();
  await page.button('Add mouse').waitFor();
  await page.choose(/^100% ?Fit$/, 'Play');
  await expect.poll(() => zoom.textContent()).toMatch(/True size$/);
  await page.choose('Zoom in');
  const chosen = await zoom.textContent();
  await page.choose('Reset');
  await expect.poll(() => zoom.textContent()).toBe(chosen);
});

test('after a record the panel shows the new best', async () => {
  const stored = JSON.stringify(readFileSync('test/fixtures/best-times-v1.json', 'utf8'));
  const maze = mazeFromCode('648P-J6KD-MX03');
  const script = `localStorage.setItem('mazebox.best-times', ${stored}); window.now = 0; performance.now = () => now;`;
  const page = await open(`${(await startDaemon()).url}/#${maze.code}`, {}, script);
  await page.shows('1:01');
  for (const move of movesOf(maze, solve(maze).path)) {
    await page.keyboard.press(arrowFor(move));
    await page.evaluate('now = 7000');
  }
  await page.shows('new best time');
  await page.choose('Again');
  expect(await page.getByRole('definition').nth(2).textContent()).toBe('0:07');
});
