import { writeFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { describe, expect, test } from 'vitest';
import mazeModule from '../../modules/maze/index.js';
import { cellSize, LABELS, mazeFromCode, readMaze, solve } from '../../src/index.js';
import { isBlack } from '../../src/paper/dots.js';
import { daemonWith, spawnDaemon, spawnDaemonWith } from '../support/daemon.js';
import { folderWithButton } from '../support/gpio.js';
import { mazebox } from '../support/mazebox.js';
import { composed } from '../support/modules.js';
import { expectCool, expectMaze, mockBytes, printed, readWalls, sheetOf } from '../support/paper.js';

test.each([
  [58, 384],
  [80, 576],
])(
  'on %i mm paper, presses of the button print exactly the mazes that their codes name, for all twelve labels',
  { tags: 'long' },
  async (paper, dots) => {
    const toml =
      '[presses]\nper_hour = 0\n[modules.eight-ball]\nweight = 0\n[modules.maze.shapes]\nhex = 0\ntriangle = 0\ncircle = 0\nsilhouette = 0';
    const { cwd, hold } = folderWithButton('2.2', { 'mazebox.toml': toml });
    const daemon = await spawnDaemon(['--printer', 'mock:out', '--paper', paper], { cwd });
    for (const [level, label] of LABELS.entries()) {
      const band = [level - 0.49, level + 0.49].map((edge) => Math.min(1, Math.max(0, edge / 11)).toFixed(3));
      writeFileSync(`${cwd}/mazebox.toml`, `${toml}\n[modules.maze]\ndifficulty = [${band}]`);
      await daemon.reload();
      await expect.poll(() => daemon.log().split('was reloaded').length).toBe(level + 2);
      hold(80);
      await expect.poll(async () => (await daemon.get('receipts')).length).toBe(level + 1);
      const receipt = await daemon.endOf((await daemon.get('receipts'))[0]);
      const { code, cell, difficulty } = receipt.maze;
      const bytes = mockBytes(`${cwd}/out`)[level];
      expect(receipt).toMatchObject({
        source: 'button',
        state: 'printed',
        bytes: bytes.length,
        width: dots,
        maze: { label, cell: Math.max(cellSize(difficulty, 12, 48), paper === 80 ? 18 : 0) },
      });
      expect(receipt.mm).toBeLessThan(paper === 80 ? 235 : 200);
      expect(expectMaze(sheetOf(bytes, { dots }), mazeFromCode(code), cell)).toBeGreaterThan(0.85);
    }
  },
);

describe.each(['', ' --draft', ' --paper 80'])('with the flags "%s"', { tags: 'long' }, (flags) => {
  test.each([
    '--shape square',
    '--shape hex',
    '--shape triangle',
    '--shape circle',
    '--shape hex --goal centre',
    '--reveal heart',
    '--silhouette dinosaur',
    '--mask ghost',
    '--mask star --shape hex',
  ])('%s reads back from the dots', async (shape) => {
    // In draft, the walls of the smallest hexagons are too short for this reader to tell from their corners.
    for (const difficulty of [0.15, /hex.* --draft/.test(shape + flags) ? 0.3 : 1]) {
      const [{ maze, dots }] = await printed(`maze --seed 3 --difficulty ${difficulty} ${shape}${flags}`);
      expect(expectMaze(dots, mazeFromCode(maze.code), maze.cell, { draft: flags === ' --draft' })).toBeGreaterThan(
        /mask|silhouette/.test(shape) ? 0.45 : 0.8,
      );
    }
  });
});

test.each([
  '--length 1000 --difficulty 0.9',
  '--length 3000 --difficulty 0.3 --draft',
  '--length 500 --difficulty 0.7 --shape hex',
])('a scroll with %s keeps the full width, and reads back', { tags: 'long' }, async (flags) => {
  const [{ maze, dots, mm }] = await printed(`maze --seed 1 ${flags}`);
  expect(expectMaze(dots, mazeFromCode(maze.code), maze.cell, { shear: true })).toBeGreaterThan(0.9);
  expect(mm - Number(flags.split(' ')[1])).toSatisfy((more) => more > 0 && more < 65);
});

test.each([0, 30, 45])('turned %i°, the maze shrinks to fit and reads back', async (angle) => {
  const [{ maze, dots }] = await printed('maze --seed 1 --difficulty 0.4', `[modules.maze]\nangle = ${angle}`);
  expectMaze(dots, mazeFromCode(maze.code), maze.cell, { angle });
});

test('a code from wide paper prints on narrow, and generate gives the maze that print does', async () => {
  const [wide] = await printed('maze --seed 5 --difficulty 1 --paper 80');
  expect((await mazebox('generate --seed 5 --difficulty 1 --paper 80 --format json')).json()[0].code).toBe(
    wide.maze.code,
  );
  const [{ maze, dots }] = await printed(`maze --code ${wide.maze.code.toLowerCase()}`);
  expect(maze).toMatchObject({ code: wide.maze.code, label: 'HURT ME' });
  expectMaze(dots, mazeFromCode(maze.code), maze.cell);
});

test('the maze of the day changes with the date, a single difficulty or a shape, and with nothing else', () => {
  const codeOf = (options, today = '2027-03-01', width = 384, seed = 1) =>
    composed(mazeModule, { ...options, daily: true }, seed, today, { paper: { width, dotsPerMm: 8, grain: 1 } }).code;
  const usual = codeOf({});
  const idle = [
    { min_cell: 20, max_cell: 30 },
    { angle: 30 },
    { difficulty: [0.05, 1] },
    { shapes: { square: 0 } },
    { mask: 'cat' },
    { algorithm: 'prim' },
    { length: 900 },
  ];
  expect([codeOf({}, undefined, 576, 2), ...idle.map((options) => codeOf(options))]).toEqual(Array(8).fill(usual));
  expect(new Set([usual, codeOf({}, '2027-03-02'), codeOf({ difficulty: 0 }), codeOf({ shape: 'hex' })]).size).toBe(4);
  expect(usual).toBe('87BE-BDEK-V0VH');
});

test("the maze of the day keeps within the owner's range", () => {
  const labels = Array.from(
    { length: 20 },
    (_, day) =>
      composed(mazeModule, { daily: true, difficulty: ['trivial', 'easy-peasy'] }, 1, `2027-03-${day + 10}`).label,
  );
  expect(new Set(labels)).toEqual(new Set(['TRIVIAL', 'NO SWEAT', 'EASY-PEASY']));
});

test('an answer key has ink in each cell of the path, and in no other', async () => {
  const [{ maze: facts, dots }] = await printed('maze --seed 2 --difficulty 0.5 --solution');
  const maze = mazeFromCode(facts.code);
  const { isInked } = readWalls(dots, maze.grid, facts.cell);
  const beaded = [...maze.open.keys()].filter((cell) =>
    [-0.04, 0.04].some((off) => isInked(maze.grid.centre(cell).map((at) => at + off))),
  );
  expect(beaded).toEqual(solve(maze).path.sort((a, b) => a - b));
  expectCool((await printed('maze --seed 2 --difficulty 1 --solution'))[0].dots);
});

test.each(['', ' --draft'])('the QR code opens that very maze, and the receipt stays under 20 cm%s', async (flags) => {
  const [{ maze, dots, mm }] = await printed(
    `maze --seed 1 --difficulty 0.865${flags}`,
    '[receipt]\nsite = "https://example.org/mazes/"',
  );
  const rows = 220;
  const rgba = Uint8ClampedArray.from({ length: 384 * rows * 4 }, (_, i) =>
    isBlack(dots, (i >> 2) % 384, dots.height - 26 - rows + Math.floor(i / 1536)) ? 0 : 255,
  );
  expect(jsQR(rgba, 384, rows).data).toBe(`https://example.org/mazes/#${maze.code}`);
  expect(mm).toBeLessThan(200);
});

test('solid squares are hatched', async () => {
  const [{ maze, dots }] = await printed('--file course-10x10');
  const greyOf = (row, col) => {
    const [left, top] = [
      (384 - 10 * maze.cell) / 2 + (col + 0.25) * maze.cell,
      dots.height - 24 - (9.75 - row) * maze.cell,
    ].map(Math.round);
    return [...Array(256).keys()].filter((i) => isBlack(dots, left + (i % 16), top + (i >> 4))).length / 256;
  };
  expect([greyOf(0, 1), greyOf(1, 1)]).toEqual([0, expect.toSatisfy((grey) => grey > 0.2 && grey < 0.5)]);
});

test("a child's name has no code, and its maze can still be had from the journal", async () => {
  const daemon = await spawnDaemonWith('', ['--printer', 'mock:out']);
  const { id, maze } = await daemon.print({ mask: 'Zoë', difficulty: 0.6 });
  const kept = readMaze(await (await fetch(`${daemon.url}/api/receipts/${id}/maze`)).text());
  expect(maze.code).toBeNull();
  expectMaze(sheetOf(mockBytes(`${daemon.cwd}/out`)[0]), kept, maze.cell, { shear: true });
});

test('the button gives other shapes by their weights, and a difficulty alone gives a square', async () => {
  const toml =
    '[modules.eight-ball]\nweight = 0\n[modules.maze]\ndifficulty = [0, 0.3]\nshapes = { square = 0, hex = 1, triangle = 1, circle = 0, silhouette = 0 }';
  expect(new Set((await printed('--seed 1 --count 8', toml)).map(({ maze }) => maze.shape))).toEqual(
    new Set(['hex', 'triangle']),
  );
  expect((await printed('--seed 1 --difficulty 0.2', toml))[0].maze.shape).toBe('square');
});

test('a maze that cannot fit is refused by the size that it claims, before it is built', async () => {
  const daemon = await daemonWith('');
  const json = (fields) => JSON.stringify({ format: 'mazebox-maze', version: 1, passages: [], ...fields });
  // Each text is also faulty further on, which would be the complaint if it were read that far.
  for (const [body, message] of [
    [{ maze: '5000 5000\n0 0\n4999 4999\n0 0\n' }, /5000 columns, and this paper has room for 125/],
    [{ maze: '99999 100\n0 0\n5 5\n0 0\n' }, /99999 rows, which need more than 3 m/],
    [{ maze: `SS${'#'.repeat(4998)}\n${'#\n'.repeat(4999)}` }, /5000 columns/],
    [{ maze: json({ shape: 'hex', rows: 1999, cols: 1999, start: -1 }) }, /1999 columns/],
    [{ code: '0000-K7QA-DQ3W' }, /1000 rings, and this paper has room for 37/],
    [{ maze: `S${`${'E'.repeat(99)}#\n#`.repeat(99)}` }, /9801 ends/],
  ])
    expect(await daemon.press(body)).toMatchObject({ status: 400, message: expect.stringMatching(message) });
});
