import sharp from 'sharp';
import { expect, test } from 'vitest';
import { generate, InputError, Random, solidify, THEMES, writeMaze } from '../../../src/index.js';
import { opened, pictureOf } from '../../support/drawings.js';
import { essence } from '../../support/mazes.js';
import { markPng } from '../../support/pictures.js';

// Kinds of picture that invite a wrong reading. Each must be read right, or refused.

const square = (side, seed, more = {}) =>
  generate({ shape: 'square', rows: side, cols: side, algorithm: 'wilson', seed, ...more });

/** A picture with a block for each sign. */
function blocksOf(rows, colours, scale) {
  const palette = { '#': [0, 0, 0], '.': [255, 255, 255], ...colours };
  const raw = { width: rows[0].length, height: rows.length, channels: 3 };
  return sharp(Uint8Array.from([...rows.join('')].flatMap((sign) => palette[sign])), { raw })
    .resize(raw.width * scale, raw.height * scale, { kernel: 'nearest' })
    .png()
    .toBuffer();
}

test('of a card on a dark table, with its corners open, a part is never taken for the whole', {
  tags: 'long',
}, async () => {
  let read = 0;
  for (let seed = 6; seed < 12; seed++) {
    const random = new Random(seed);
    const side = random.between(5, 6);
    const last = side * side - 1;
    // biome-ignore format: both sides of two opposite corners.
    const doors = [[0, 0], [0, 3], [last, 1], [last, 2]];
    const maze = { ...square(side, seed, { braid: 0.5 }), doors, start: last, goals: [0] };
    const style = { pitch: 80, wall: 8, margin: 2, table: random.pick([0.03, 0.06]), ends: 'marks', quality: 85 };
    const found = await opened(await pictureOf(maze, style)).catch((error) => error);
    if (found instanceof InputError) continue;
    expect([found.grid.rows, found.grid.cols, found.open], `seed ${seed}`).toEqual([side, side, maze.open]);
    read++;
  }
  expect(read).toBeGreaterThan(3);
});

test.each([1, 3, 5])('a gap in the outer wall is a gap, with a dark edge %i pixels beyond it', async (room) => {
  const maze = square(12, room);
  const picture = await sharp(await pictureOf(maze, { pitch: 50, wall: 4, paper: '#e4e4e4' }))
    .extend({ top: room, background: '#e4e4e4' })
    .toBuffer();
  const edged = await sharp(picture).extend({ top: 5, background: '#111' }).jpeg({ quality: 90 }).toBuffer();
  expect(essence(await opened(edged))).toEqual(essence(maze));
});

test.each([
  [{ pitch: 40, wall: 3 }, 0],
  [{ pitch: 24, turn: 3, quality: 80 }, 0],
  [{ pitch: 30, ink: '#123a8c' }, 90],
  [{ pitch: 30 }, 270],
])('arrows drawn as %j and turned by %i° say which gap is the start', async (style, degrees) => {
  for (const upwards of [true, false]) {
    const maze = square(9, 2);
    const turned = (cell) => {
      const [row, col] = maze.grid.place(cell);
      return { 0: cell, 90: col * 9 + 8 - row, 270: (8 - col) * 9 + row }[degrees];
    };
    const picture = sharp(await pictureOf(maze, { margin: 2, ends: 'arrows', upwards, ...style })).rotate(degrees);
    const { start, goals } = await opened(await picture.toBuffer());
    expect(upwards ? [...goals, start] : [start, ...goals]).toEqual([maze.start, ...maze.goals].map(turned));
  }
});

test.each(Object.keys(THEMES))('the figures of the theme %s are not taken for arrows', async (theme) => {
  const maze = square(8, 3, { theme });
  expect(await opened(Buffer.from(writeMaze(maze, 'svg')))).toMatchObject({ start: maze.start, goals: maze.goals });
});

test.each([
  [[0, 255, 0], [255, 0, 0], 40],
  [[0, 128, 0], [200, 30, 30], 7],
  [[0, 0, 255], [255, 90, 90], 1],
])('in blocks, a square of %j is the start and one of %j the end, also in the border', async (S, E, scale) => {
  const found = await opened(await blocksOf(['#.###', '#..S#', '#.#.#', '#...#', '##E.#'], { S, E }, scale));
  expect([found.start, found.goals, found.solid[8], found.solid[22]]).toEqual([8, [22], 0, 0]);
});

test('in blocks, red walls are walls, and a red path among black ones is refused', async () => {
  const red = { R: [220, 0, 0] };
  expect((await opened(await blocksOf(['R.RRR', 'R...R', 'RRR.R'], red, 10))).solid.join('')).toBe('101111000111101');
  await expect(opened(await blocksOf(['#R###', '#RRR#', '###R#'], red, 10))).rejects.toThrow(/walls or a path/);
});

test('a logo, and a screenshot that cannot be traced, are not read as a square for each pixel', async () => {
  const { solid } = solidify(square(30, 1));
  const blocks = sharp(
    solid.map((wall) => 255 * (1 - wall)),
    { raw: { width: 61, height: 61, channels: 1 } },
  );
  const screenshot = blocks
    .resize(244, 244, { kernel: 'nearest' })
    .extend({ top: 3, left: 1, right: 3, background: '#222' });
  const logo = await markPng();
  for (const picture of [logo, await sharp(logo).threshold().toBuffer(), await screenshot.png().toBuffer()]) {
    const found = await opened(picture).catch((error) => error);
    if (!(found instanceof InputError)) expect(found.solid).toEqual(solid);
  }
  await expect(opened(logo)).rejects.toThrow(/no maze/);
});
