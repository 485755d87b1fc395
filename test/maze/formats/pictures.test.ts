/** @module-tag drawings */

import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import {
  generate,
  InputError,
  mazeFromCode,
  Random,
  readMaze,
  solidify,
  solve,
  writeMaze,
} from '../../../src/index.js';
import { dotsToPng } from '../../../src/paper/png.js';
import { anyDrawing, opened, pictureOf } from '../../support/drawings.js';
import { folderWith, mazebox } from '../../support/mazebox.js';
import { essence, isInRoom } from '../../support/mazes.js';
import { printed } from '../../support/paper.js';

const square = (rows, cols, more = {}) =>
  generate({ shape: 'square', rows, cols, algorithm: 'wilson', seed: 1, ...more });
const svgOf = (maze, path = undefined) => Buffer.from(writeMaze(maze, 'svg', path));

test.each([
  [false, 0.9],
  [true, 0.4],
])(
  'a drawing in any style (rough: %s) gives its maze or a refusal, and never another maze',
  { tags: 'long' },
  async (rough, least) => {
    const count = 40;
    let read = 0;
    for (let seed = 0; seed < count; seed++) {
      const { maze, style } = anyDrawing(seed, rough);
      const found = await opened(await pictureOf(maze, style)).catch((error) => error);
      if (found instanceof InputError) continue;
      // An end that was not made out is asked for.
      const ends = { start: found.start ?? maze.start, goals: found.goals.length > 0 ? found.goals : maze.goals };
      expect(essence({ ...found, ...ends }), `seed ${seed}`).toEqual(essence(maze));
      read += Number(found.start !== null && found.goals.length > 0);
    }
    expect(read / count).toBeGreaterThan(least);
  },
);

test.each([
  [5, 5, { pitch: 200, wall: 1, margin: 0.2 }],
  [5, 5, { pitch: 90, wall: 30, margin: 1, quality: 70 }],
  [200, 200, { pitch: 5, wall: 1 }],
  [200, 200, { pitch: 12, wall: 2, margin: 6, turn: 2, title: true, quality: 80 }],
  [
    12,
    9,
    {
      pitch: 60,
      wall: 4,
      margin: 3,
      turn: -9,
      askew: 0.25,
      shade: 0.5,
      noise: 10,
      blur: 1.2,
      quality: 75,
      title: true,
    },
  ],
  [10, 10, { pitch: 24, ink: '#fff', paper: '#111', margin: 1 }],
  [10, 10, { pitch: 24, ink: '#fff', paper: 'transparent', margin: 1 }],
  [10, 10, { pitch: 24, ink: '#c01010', margin: 1 }],
  [10, 10, { pitch: 24, wall: 8, margin: 1 }],
])('%i × %i cells drawn as %j are read', { tags: 'long' }, async (rows, cols, style) => {
  const maze = square(rows, cols);
  expect(essence(await opened(await pictureOf(maze, style)))).toEqual(essence(maze));
});

test('a green arrow makes the lower door the start', async () => {
  const maze = square(8, 8);
  const upwards = { ...maze, start: maze.goals[0], goals: [maze.start] };
  const picture = await sharp(await pictureOf(maze, { pitch: 30, margin: 2, ends: 'coloured arrows' }))
    .flip()
    .toBuffer();
  const flipped = (cell) => (7 - Math.floor(cell / 8)) * 8 + (cell % 8);
  expect(await opened(picture)).toMatchObject({ start: flipped(upwards.goals[0]), goals: [flipped(upwards.start)] });
});

test.each([
  '--difficulty 0',
  '--difficulty 0.4 --draft',
  '--difficulty 1',
  // Its outer wall takes a step in the last corner, which is no door.
  '--code 85SS-903J-5G8D --draft',
  '--difficulty 0.9 --paper 80',
  '--difficulty 0.5',
  '--difficulty 0.1 --goal centre',
  '--reveal heart',
  '--difficulty 0.7 --length 600',
])('our own receipt with %s reads back, and so does its SVG', { tags: 'long' }, async (flags) => {
  const [{ code, dots }] = await printed(
    `maze ${flags}${flags.includes('--code') ? '' : ' --seed 1'}`,
    '[receipt]\nheading = "Library"\nsite = "https://example.org"',
  );
  const maze = mazeFromCode(code);
  for (const picture of [dotsToPng(dots), svgOf(maze), ...(maze.picture ? [] : [svgOf(maze, solve(maze).path)])])
    expect(essence(await opened(picture))).toEqual(essence(maze));
});

test('a large prize in a room puts only that room in doubt', { tags: 'long' }, async () => {
  const [{ code, dots }] = await printed('maze --seed 1 --difficulty 0.8 --goal centre');
  const maze = mazeFromCode(code);
  const outsideRoom = ({ open }) => open.filter((_, cell) => !isInRoom(maze, cell));
  await expect(opened(dotsToPng(dots))).rejects.toThrow('in doubt');
  expect(outsideRoom(await opened(dotsToPng(dots), { doubtful: true }))).toEqual(outsideRoom(maze));
});

test.each([
  { shape: 'hex' },
  { shape: 'circle' },
  { shape: 'triangle' },
  { shape: 'weave' },
  { silhouette: 'house' },
  { mask: 'heart' },
])('a maze with %j is refused, crisp or not, but for our own SVG', { tags: 'long' }, async (kind) => {
  const svg = svgOf(square(16, 16, kind));
  expect((await opened(svg)).open).toEqual(square(16, 16, kind).open);
  for (const picture of [
    await sharp(svg).png().toBuffer(),
    await sharp(svg).threshold().png().toBuffer(),
    await sharp(svg).jpeg().toBuffer(),
  ])
    await expect(opened(picture)).rejects.toThrow(/square cells|in doubt|Only part/);
});

test('a wall that is half there is named, and --pixels reads whatever the picture shows', async () => {
  const maze = square(6, 6);
  const cell = maze.open.findIndex((sides, at) => at > 6 && sides & 0b10);
  const stub = {
    left: 40 * ((cell % 6) + 1),
    top: 40 * Math.floor(cell / 6),
    input: { create: { width: 2, height: 22, channels: 3, background: '#000' } },
  };
  const input = await sharp(await pictureOf(maze, { pitch: 40 }))
    .composite([stub])
    .png()
    .toBuffer();
  expect(await mazebox('solve -', { input })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(`6 × 6 cells, with 1 wall in doubt, the first at 2,${(cell % 6) + 2}.*--pixels`),
  });
  expect((await mazebox('solve - --json --pixels --start 5,5 --end 6,6', { input })).json()).toMatchObject([
    { rows: 121 },
  ]);
});

test('a picture of squares is read as squares, and needs the option only where it could be a logo', async () => {
  const random = new Random(1);
  const cave = Array.from({ length: 90 }, (_, y) =>
    Array.from({ length: 120 }, (_each, x) => Number(Math.sin(x / 7) + Math.cos(y / 5) > 0.9)),
  );
  const scatter = Array.from({ length: 80 }, () => Array.from({ length: 80 }, () => Number(random.chance(0.3))));
  const mazes = [
    solidify(square(20, 15)),
    ...[cave, scatter].map((rows) => readMaze(rows.map((row) => row.join('')).join('\n'))),
    ...['small-room.txt', 'large-zigzag.txt', 'course-40x40.map'].map((name) =>
      readMaze(readFileSync(`mazes/${name}`)),
    ),
  ];
  for (const maze of mazes) {
    const { rows, cols } = maze.grid;
    for (const scale of [1, 3, 8]) {
      const width = cols * scale;
      const height = rows * scale;
      const grey = Uint8Array.from({ length: width * height }, (_, i) =>
        maze.solid[Math.floor(i / width / scale) * cols + Math.floor((i % width) / scale)] ? 0 : 255,
      );
      const picture = await sharp(grey, { raw: { width, height, channels: 1 } })
        .png()
        .toBuffer();
      const pixels = scale === 1 && cols === cave[0].length;
      expect(essence(await opened(picture, { pixels })).solid).toBe(essence(maze).solid);
    }
  }
});

test.each(['pt', 'mm', 'in'])('an SVG whose size is in %s is read', async (unit) => {
  const maze = square(7, 9);
  const svg = writeMaze(maze, 'svg').replace(
    / width="[^"]*" height="[^"]*"/,
    ` width="200${unit}" height="200${unit}"`,
  );
  expect(svg).toMatch(RegExp(`<svg[^>]*200${unit}`));
  expect(essence(await opened(Buffer.from(svg)))).toEqual(essence(maze));
});

test('an SVG that is too long even when it is scaled is refused by its size', async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="90000000"/>';
  await expect(opened(Buffer.from(svg))).rejects.toThrow('the limit is 25 million');
});

test("an outer wall that the picture's edge cuts through is still a wall", async () => {
  const maze = square(7, 9);
  const whole = sharp(await pictureOf(maze, { pitch: 16, wall: 3 }));
  const cut = await whole.extract({ left: 1, top: 1, width: 9 * 16, height: 7 * 16 }).toBuffer();
  expect(essence(await opened(cut))).toEqual(essence(maze));
});

test.each([10, 25])(
  'blocks of an uneven size in a margin of %i pixels keep dark for wall, and run from gap to gap',
  async (margin) => {
    const maze = solidify(square(7, 7));
    const grey = sharp(
      maze.solid.map((wall) => (wall ? 0 : 255)),
      { raw: { width: 15, height: 15, channels: 1 } },
    );
    const sides = { top: margin, bottom: margin, left: margin, right: margin };
    const picture = await grey
      .resize(369, 369, { kernel: 'nearest' })
      .extend({ ...sides, background: '#fff' })
      .png()
      .toBuffer();
    const found = await opened(picture);
    expect([found.solid, found.start, found.goals]).toEqual([maze.solid, maze.start - 15, [maze.goals[0] + 15]]);
  },
);

test.each([
  'small-room.txt',
  'small-maze.txt',
  'large-maze.txt',
  'course-10x10.map',
  'course-40x40.map',
  'wall-list.dat',
])('our own SVG of the solid squares in %s reads back, solved or not', { tags: 'long' }, async (name) => {
  const maze = readMaze(readFileSync(`mazes/${name}`));
  for (const path of [undefined, solve(maze).path])
    expect(essence(await opened(svgOf(maze, path)))).toEqual(essence(maze));
});

test('any solid squares, drawn and resized, give their maze or a refusal', { tags: 'long' }, async () => {
  let read = 0;
  for (let seed = 0; seed < 30; seed++) {
    const random = new Random(seed);
    const rows = random.between(5, 40);
    const cols = random.between(5, 40);
    const share = random.between(15, 50) / 100;
    const signs = Array.from({ length: rows * cols - 2 }, () => (random.chance(share) ? '#' : '.'));
    const maze = readMaze(`S${signs.join('')}E`.replace(RegExp(`.{${cols}}`, 'g'), '$&\n'));
    const picture = sharp(svgOf(maze)).resize(cols * random.between(12, 40));
    const found = await opened(await picture.jpeg().toBuffer()).catch((error) => error);
    if (found instanceof InputError) continue;
    expect(essence(found), `seed ${seed}`).toEqual(essence(maze));
    read++;
  }
  expect(read).toBeGreaterThan(15);
});

test('convert draws the way over the original picture, or afresh if asked', async () => {
  const maze = square(8, 10);
  const cwd = folderWith({
    'scan.png': await pictureOf(maze, { pitch: 30, margin: 3, paper: '#f4e9c8', title: true }),
  });
  await mazebox('convert scan.png --solution -o over.png', { cwd });
  await mazebox('convert scan.png --solution --redraw -o new.png', { cwd });
  const { data, info } = await sharp(`${cwd}/over.png`).raw().toBuffer({ resolveWithObject: true });
  const colourOf = (cell) => {
    const [x, y] = maze.grid.centre(cell).map((at) => Math.floor(91 + 30 * at));
    return data.toString('hex', 3 * (y * info.width + x), 3 * (y * info.width + x + 1));
  };
  const { path } = solve(maze);
  expect([...maze.open.keys()].map(colourOf)).toEqual(
    [...maze.open.keys()].map((cell) => (path.includes(cell) ? '2f6fde' : 'f4e9c8')),
  );
  expect(essence(await opened(readFileSync(`${cwd}/new.png`)))).toEqual(essence(solidify(maze)));
});

test('an SVG loads no file and no address that it names', async () => {
  const asked = [];
  const server = createServer((request, response) => response.end(String(asked.push(request.url))));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close());
  const cwd = folderWith({ 'maze.png': await pictureOf(square(6, 6)) });
  const images = [
    'maze.png',
    `${cwd}/maze.png`,
    `file://${cwd}/maze.png`,
    `http://127.0.0.1:${server.address().port}/maze.png`,
  ];
  const svg = (hrefs) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="98" height="98">${hrefs.map((href) => `<image width="98" height="98" href="${href}"/>`).join('')}</svg>`;
  writeFileSync(`${cwd}/outer.svg`, svg(images));
  writeFileSync(`${cwd}/inner.svg`, svg([`data:image/png;base64,${readFileSync(`${cwd}/maze.png`, 'base64')}`]));
  const statuses = [await mazebox('solve outer.svg', { cwd }), await mazebox('solve inner.svg', { cwd })].map(
    ({ status }) => status,
  );
  expect([statuses, asked]).toEqual([[2, 0], []]);
});
