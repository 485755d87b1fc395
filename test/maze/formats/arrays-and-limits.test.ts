import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate, InputError, readMaze, solve, writeMaze } from '../../../src/index.js';
import { FORMATS } from '../../../src/maze/formats/index.js';
import { opened, pictureOf } from '../../support/drawings.js';
import { folderWith, launch, mazebox } from '../../support/mazebox.js';
import { essence, squareRecipes } from '../../support/mazes.js';

const contest = generate({ shape: 'square', rows: 16, cols: 16, algorithm: 'wilson', seed: 1 });
const CONTEST_ENDS = { start: 240, goals: [119, 120, 135, 136] };
const rowsOf = ({ grid, solid }) =>
  solid
    .join('')
    .match(new RegExp(`.{${grid.cols}}`, 'g'))
    .join(' ');

test('a .maz has a byte a cell from the bottom left, column by column, and reads back with the contest’s ends', () => {
  // All is open but the outer wall, and a wall east of the start.
  const bytes = Uint8Array.from(
    { length: 256 },
    (_, i) => (i % 16 === 15) + 2 * (i >= 240 || i === 0) + 4 * (i % 16 === 0) + 8 * (i <= 16),
  );
  const maze = readMaze(bytes);
  expect([maze.start, maze.goals, maze.open[240], maze.open[0], maze.open[241]]).toEqual([
    240,
    CONTEST_ENDS.goals,
    0b0001,
    0b0110,
    0b0011,
  ]);
  expect(Buffer.from(writeMaze(maze, 'maz'))).toEqual(Buffer.from(bytes));
  expect(essence(readMaze(bytes.map((byte) => byte | 0x80)))).toEqual(essence(maze));
  expect(essence(readMaze(writeMaze(contest, 'maz')))).toEqual(essence({ ...contest, ...CONTEST_ENDS }));
  expect(() => readMaze(bytes.with(16, 4))).toThrow(/cell 1 0 and a neighbour disagree/);
  expect(() => writeMaze(generate({ shape: 'square', rows: 5, cols: 5, algorithm: 'prim', seed: 1 }), 'maz')).toThrow(
    /16 × 16/,
  );
});

test("pyamaze's CSV reads back from the last cell to the first, and its faults are named", async () => {
  fc.assert(
    fc.property(squareRecipes, (recipe) => {
      const maze = generate(recipe);
      expect(essence(readMaze(writeMaze(maze, 'pyamaze')))).toEqual(
        essence({ ...maze, start: maze.grid.size - 1, goals: [0] }),
      );
    }),
  );
  const text = '  cell  ,E,W,N,S\n"(1, 1)",1,0,0,1\n"(2, 1)",0,0,1,0\n"(1, 2)",0,1,0,1\n"(2, 2)",0,0,1,0\n';
  expect([solve(readMaze(text)).path, writeMaze(readMaze(text), 'pyamaze')]).toEqual([[3, 1, 0], text]);
  expect(() => readMaze(text.replace('0,1,0,1', '0,0,0,1'))).toThrow(/Line 4: cell \(1, 2\).*line 2 disagree/);
  expect(() => readMaze(text.replace('"(2, 1)",0,0,1,0\n', ''))).toThrow(/3 cells.*cut short/);
  expect((await mazebox('convert contest-16x16 --format pyamaze')).stderr).toContain('ends of its own');
  expect((await mazebox('convert contest-16x16 --format maz')).stderr).toBe('');
});

test('contest text with no marks gets the contest’s ends, if it is 16 × 16 and the centre can be reached', () => {
  const bare = (maze, doors = []) => readMaze(writeMaze({ ...maze, start: null, goals: [], doors }, 'posts'));
  expect(bare(contest)).toMatchObject(CONTEST_ENDS);
  expect(bare(contest, contest.doors)).toMatchObject({ start: contest.start, goals: contest.goals });
  expect(bare({ ...contest, open: new Uint8Array(256) }).start).toBeNull();
  expect(bare(generate({ shape: 'square', rows: 8, cols: 8, algorithm: 'prim', seed: 1 })).start).toBeNull();
});

test.each([
  ['#####\n\n#####', '11111 00000 11111'],
  ['## ##\n   \n\n#####\n#####', '11011 00000 00000 11111 11111'],
  ['# ###\n\n#   #\n\n### #', '10111 10001 11101'],
  ['# ###\n#   #\n\n### #', '10111 10001 11101'],
  ['#.###\n\n###.#\n#####', '10111 11101 11111'],
])(
  'in %j an empty line is a corridor only between walls, with spaces for floor and no double spacing',
  (text, rows) => {
    expect(rowsOf(readMaze(text))).toBe(rows);
  },
);

const ROWS = [
  [1, 0, 1, 1],
  [1, 0, 0, 1],
  [1, 1, 0, 1],
];
const spelt = (one, zero, between, line = (text) => text) =>
  ROWS.map((row, i) => line(row.map((wall) => (wall ? one : zero)).join(between), i));

test.each([
  `[${spelt('1.', '0.', ' ', (text) => `[${text}]`).join('\n ')}]`,
  `array([${spelt('1.', '0.', ', ', (text) => `[${text}]`).join(',\n       ')}], dtype=float32)`,
  `maze = [${spelt('np.float64(1.0)', 'np.float64(0.0)', ', ', (text) => `[${text}]`)}]`,
  `[${spelt(' True', 'False', ' ', (text) => `[${text}]`).join('\n ')}]`,
  JSON.stringify(ROWS.map((row) => row.map(Boolean))),
  `[${spelt("'#'", "' '", ' ', (text) => `[${text}]`).join('\n ')}]`,
  JSON.stringify(ROWS, null, 2),
  JSON.stringify(
    ROWS.map((row) => row.map(Boolean)),
    null,
    '\t',
  ),
  `(${spelt(1, 0, ', ', (text) => `(${text})`).join(',\n ')})`,
  `[${spelt('True', 'False', ', ', (text) => `(${text})`)}]`,
  `maze = [${spelt(1, 0, ' ').join('; ')}];`,
  spelt('TRUE', 'FALSE', ';').join('\r\n'),
  spelt('1.000000000000000000e+00', '0.000000000000000000e+00', ' ').join('\n'),
  spelt('1.0e+00', '-0.0e+00', ',').join('\n'),
  [',0,1,2,3', ...spelt('1.0', '0.0', ',', (text, i) => `${i},${text}`)].join('\n'),
  ['0,1,2,3', ...spelt(1, 0, ',')].join('\n'),
  ['   0  1  2  3', ...spelt(1, 0, '  ', (text, i) => `${i}  ${text}`)].join('\n'),
  ['"","V1","V2","V3","V4"', ...spelt(1, 0, ',', (text, i) => `"${i + 1}",${text}`)].join('\n'),
  spelt(1, 0, ',', (text, i) => `${i},${text}`).join('\n'),
])('the array %j is three rows of four', (text) => {
  expect(rowsOf(readMaze(text))).toBe('1011 1001 1101');
});

test('a last column of quoted spaces is kept', () => {
  expect(rowsOf(readMaze("[['#', ' ', ' '], [' ', '#', ' ']]"))).toBe('100 010');
});

test.each([
  ['[[1. 0. 1.]\n [1. 0.5 1.]]', /Line 2: "0.5" is neither/],
  ['[[1 0 1 ... 1 0 1]\n [1 0 0 ... 0 0 1]\n ...\n [1 1 1 ... 1 0 1]]', /Line 1: .*"\.\.\." for its middle/],
  [JSON.stringify([[...'# ##'], [...'#  #'], [...'## #']], null, 2), /is not a wall/],
])('the array %j is refused', (text, reason) => {
  expect(() => readMaze(text)).toThrow(reason);
});

test('any bytes give a maze or a clear error', async () => {
  const small = generate({ shape: 'square', rows: 5, cols: 6, algorithm: 'prim', seed: 1 });
  const written = Object.keys(FORMATS).filter((name) => FORMATS[name].write);
  const samples = [
    ...written.map((name) => Buffer.from(writeMaze(name === 'maz' ? contest : small, name))),
    ...[{ shape: 'weave' }, { shape: 'circle' }, { reveal: 'A', rows: 10, cols: 10 }].map((kind) =>
      Buffer.from(
        writeMaze(generate({ shape: 'square', rows: 5, cols: 5, algorithm: 'decoy', seed: 2, ...kind }), 'json'),
      ),
    ),
    ...readdirSync('mazes').map((name) => readFileSync(`mazes/${name}`)),
    ...[
      'type octile\nheight 2\nwidth 2\nmap\n.@\n..',
      '0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0',
      ',0,1,2\n0,1.,0.,1.\n1,1.,0.,1.',
    ].map((text) => Buffer.from(text)),
    await pictureOf(small),
    await pictureOf(small, { quality: 60 }),
  ];
  const scraps = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc
      .constantFrom('\n', '[', ']', '"', ',', '-1', '99999', '1e9', 'null', '{}', '.', 'S')
      .map((text) => Buffer.from(text)),
  );
  const edits = fc.array(fc.tuple(fc.nat(100_000), fc.nat(12), scraps), { minLength: 1, maxLength: 4 });
  const spoilt = fc
    .tuple(fc.constantFrom(...samples), edits)
    .map(([sample, changes]) =>
      changes.reduce(
        (bytes, [at, cut, scrap]) =>
          Buffer.concat([
            bytes.subarray(0, at % (bytes.length + 1)),
            scrap,
            bytes.subarray((at % (bytes.length + 1)) + cut),
          ]),
        sample,
      ),
    );
  await fc.assert(
    fc.asyncProperty(
      fc.oneof({ arbitrary: spoilt, weight: 9 }, { arbitrary: fc.uint8Array({ size: 'large' }), weight: 1 }),
      async (bytes) => {
        const found = await opened(bytes).catch((error) => error);
        if (found instanceof Error)
          expect([found.name, found.message]).toEqual([InputError.name, expect.stringMatching(/^[^\n]{15,500}[.?]$/)]);
        else expect(found.open).toHaveLength(found.grid.size);
      },
    ),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 800) },
  );
});

const JSON_HEAD = '{"format":"mazebox-maze","version":1,"rows":4,"cols":4,"passages":';

test.each([
  ['', '0,', /a line or a row may have 1 million/],
  ['', 'The quick brown fox. ', /a line or a row may have 1 million/],
  ['', 'The quick brown fox.\n', /no rows of walls and floor/],
  ['Name,Surname,Grade\n', 'Ann,Example,4\n', /no rows of walls and floor/],
  ['', '12 345 67890\n', /neither a grid of 0 and 1 nor a wall list/],
  ['', '0\n', /5 million lines/],
  ['', '[0],', /5 million lines or rows/],
  [JSON_HEAD, '[', /nested more than 16 deep/],
  [`${JSON_HEAD}[`, '[0,1],', /far more than a maze of 4 × 4/],
  ['<svg xmlns="http://www.w3.org/2000/svg">', '<g/>', /170000 elements/],
  ['{"name":[', '{},', /JSON without/],
])('60 MB of %j and then %j are refused in a small heap', { tags: 'long' }, async (head, unit, reason) => {
  const input = head + unit.repeat(60e6 / unit.length);
  expect(
    await mazebox('solve big', { cwd: folderWith({ big: input }), env: { NODE_OPTIONS: '--max-old-space-size=160' } }),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(reason),
  });
});

test.each([
  ['wall-list', 400, 400],
  ['pyamaze', 300, 300],
  ['grid', 60_000, 5],
])('a long file of short lines in %s still reads whole', (format, rows, cols) => {
  const maze = generate({ shape: 'square', rows: Math.min(rows, 5000), cols, algorithm: 'binary-tree', seed: 1 });
  const text = writeMaze(maze, format).repeat(Math.ceil(rows / 5000));
  expect(text.length).toBeGreaterThan(1e6);
  const { grid } = readMaze(format === 'grid' ? text.replace(/[SE]/g, '.') : text);
  expect(grid.rows).toBeGreaterThanOrEqual(rows);
});

test('a large SVG is written in a modest heap, and the refusal of a larger one advises what works', async () => {
  const env = { NODE_OPTIONS: '--max-old-space-size=250' };
  expect(await mazebox('generate --rows 2000 --cols 2000 --algorithm eller -o big.svg', { env })).toMatchObject({
    status: 0,
  });
  const advice = (side) => {
    const { grid } = generate({ shape: 'square', rows: side, cols: side, algorithm: 'binary-tree', seed: 1 });
    return () => writeMaze({ ...contest, grid }, 'svg');
  };
  expect(advice(2499)).toThrow(/Use png/);
  expect(advice(2500)).toThrow(/Use posts/);
});

test.each(['SIGINT', 'SIGTERM'])('a %s while a file is being written leaves nothing behind', async (signal) => {
  const run = launch('generate --rows 50 --cols 50 --count 100000 -o many.json'.split(' '));
  await expect.poll(() => readdirSync(run.cwd).join()).toContain('.part');
  run.child.kill(signal);
  await run.ended;
  expect([run.child.signalCode, readdirSync(run.cwd)]).toEqual([signal, []]);
});
