import { createCanvas } from '@napi-rs/canvas';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { generate, InputError, Random, solidify, writeMaze } from '../../../src/index.js';
import { WorkLimit } from '../../../src/maze/formats/drawn/work-limit.js';
import { opened, pictureOf } from '../../support/drawings.js';
import { essence } from '../../support/mazes.js';
import { anyPhoto, PHOTO_KINDS, photoOf } from '../../support/photos.js';
import { markPng } from '../../support/pictures.js';

const COUNT = Number(process.env.PHOTOS ?? 5);
const FIRST_SEED = Number(process.env.PHOTOS_SEED ?? 1000);
const mazeOf = (more) => generate({ shape: 'square', rows: 14, cols: 14, algorithm: 'wilson', seed: 1, ...more });

/** Whether it was read with its ends. It fails if what was read is another maze. */
async function isRead(kind, seed) {
  const { maze, bytes } = await anyPhoto(kind, seed);
  const found = await opened(bytes).catch((error) => error);
  if (found instanceof InputError) return false;
  // Walls that are wider than their passages are read as solid squares.
  if (found.solid) expect.soft(found.solid, `${kind} ${seed}`).toEqual(solidify(maze).solid);
  else {
    const ends = { start: found.start ?? maze.start, goals: found.goals.length > 0 ? found.goals : maze.goals };
    expect.soft(essence({ ...found, ...ends }), `${kind} ${seed}`).toEqual(essence(maze));
  }
  return found.start !== null && found.goals.length > 0;
}

test.each(PHOTO_KINDS)('a picture of the kind %s is read', async (kind) => {
  expect(await isRead(kind, 1)).toBe(true);
});

test.each([
  ['things on the table in line with its walls', 'card', 1018],
  ['the edge of its sheet in line with its walls', 'webcam', 2004],
  ['a page that looks like a small maze', 'bowed', 3019],
  ['a margin one cell wide on two sides', 'steep', 7027],
  ['a part that is darker than the rest', 'coloured', 3052],
  ['a corridor along one whole side', 'card', 7018],
  ['a row that merges with the table', 'card', 3031],
  ['walls of three pixels and passages of two', 'dense', 40_021],
  ['a last corridor that looks like a margin', 'card', 9003],
  ['a half that fits a lattice of half the pitch', 'card', 20_206],
  ['an outer wall that merges with the table all round', 'card', 30_058],
  ['coloured things on the table beside both doors', 'card', 30_005],
  ['a dark thing beside a door, shaped like an arrow', 'card', 30_382],
])('a maze with %s is read', async (_, kind, seed) => {
  expect(await isRead(kind, seed)).toBe(true);
});

test.each([
  ['a corner beyond the picture', 'steep', 2005],
  ['a thing on the table that looks like one more row', 'card', 30_177],
])('a maze with %s is not read as one of another size', async (_, kind, seed) => {
  expect(await isRead(kind, seed)).toBe(false);
});

test.each([30_056, 30_442, 30_457, 50_275, 70_367])(
  'card %i, whose edge merges with the table, is read rightly or refused',
  async (seed) => {
    const { maze, bytes } = await anyPhoto('card', seed);
    const found = await opened(bytes).then(essence, (error) => error.name);
    expect([essence(maze), 'InputError']).toContainEqual(found);
  },
);

test('a large clean drawing is read within the limit on work, which a lattice of twice its pitch would use up', async () => {
  const maze = mazeOf({ rows: 300, cols: 300, algorithm: 'kruskal' });
  const spend = vi.spyOn(WorkLimit.prototype, 'spend');
  expect(essence(await opened(await pictureOf(maze, { pitch: 6, wall: 2 })))).toEqual(essence(maze));
  const corners = spend.mock.calls.reduce((sum, [step, count]) => sum + (step === 'corner' ? count : 0), 0);
  spend.mockRestore();
  expect(corners).toBeLessThan(2 * maze.grid.size);
});

test('of pictures of every kind, 85% are read, and none as another maze', {
  tags: 'long',
  timeout: COUNT * 60_000,
}, async () => {
  const read = [];
  for (const kind of PHOTO_KINDS) for (let i = 0; i < COUNT; i++) read.push(await isRead(kind, FIRST_SEED + i));
  if (process.env.PHOTOS) console.log(`${read.filter(Boolean).length} of ${read.length} were read.`);
  expect(read.filter(Boolean).length / read.length).toBeGreaterThanOrEqual(0.85);
});

function scribble() {
  const canvas = createCanvas(600, 600);
  const random = new Random(1);
  const context = Object.assign(canvas.getContext('2d'), { lineWidth: 3 });
  for (let i = 0; i < 40; i++) {
    context.beginPath();
    context.bezierCurveTo(...Array.from({ length: 6 }, () => random.between(20, 580)));
    context.stroke();
  }
  return canvas.toBuffer('image/png');
}

const asPhoto = async (maze) =>
  photoOf(
    await sharp(Buffer.from(writeMaze(maze, 'svg')))
      .resize(900)
      .png()
      .toBuffer(),
    { turn: 5 },
  );

test.each([
  ['a round maze', () => asPhoto(mazeOf({ shape: 'circle', rows: 8 })), /^Its lines are curved/],
  ['a hexagonal maze', () => asPhoto(mazeOf({ shape: 'hex' })), /^Its cells are hexagons/],
  ['a freehand drawing', scribble, /freehand/],
  ['a logo', markPng, /too few lines/],
  [
    'a maze that is cut off',
    async () =>
      sharp(await pictureOf(mazeOf(), { pitch: 30, margin: 1 }))
        .extract({ left: 0, top: 0, width: 350, height: 480 })
        .toBuffer(),
    /^Only part/,
  ],
])('%s is refused, with that cause alone', async (_, picture, cause) => {
  await expect(opened(await picture())).rejects.toThrow(cause);
});
