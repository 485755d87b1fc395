import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compactText, generate, InputError, readMaze, readPath, solidify, writeMaze } from '../../../src/index.js';
import { mazeToPixels } from '../../../src/maze/formats/image.js';
import { readPicture } from '../../../src/maze/formats/picture.js';
import { essence, fewestMoves, mazes, solidMazes, squareRecipes } from '../../support/mazes.js';

/** Each with its rows, columns and fewest moves. */
const SAMPLES = {
  course: [
    'Name: a test\nStart: 1 1\nMap Begin: 4\n0 1 0 0\n0 1 0 1 the middle row\n0 0 0 1\nMap End:\nEnd: 1 4\nThat is the end of it.',
    3,
    4,
    7,
  ],
  'wall list': ['3 4\n0 0\n0 3\n0 1\n1 1\n1 3', 3, 4, 7],
  packed: ['#####\nS   #\n### #\n#   #\n#E###', 5, 5, 8],
  ragged: ['A\n####\n#   B\n#####', 4, 5, 6],
  sized: ['3 4\nS#.E\n.#.#\n...#', 3, 4, 7],
  spaced: ['# # # #\n. . . #\n# # F #\n# # # #', 4, 4, 3],
  'spaced with blanks': ['# # # # #\nS       #\n# # #   #\n# E     #\n# # # # #', 5, 5, 7],
  commas: ['1,1,1,1\nm,0,0,1\n1,1,c,1\n1,1,1,1', 4, 4, 3],
  'blank cells': ['X,X,X,X\nS,,,X\nX,X,,X\nX,X,E,X', 4, 4, 4],
  digits: ['1011\n1001\n1101', 3, 4, 3],
  lists: ['maze = [[1,0,1,1],\n [1,0,0,1],\n [1,1,0,1],]', 3, 4, 3],
  'one-line lists': ['[[1,0,1,1],[1,0,0,1],[1,1,0,1]]', 3, 4, 3],
  strings: ['[\n"#S##",\n"#  #",\n"##E#"\n]', 3, 4, 3],
  blocks: ['█S██\n█  █\n██E█', 3, 4, 3],
  'pac-man': ['%%%%%%\n%P G %\n%%%% %\n%.   %\n%%%%%%', 5, 6, 8],
  posts: ['o---o---o---o\n| G         |\no---o---o   o\n| S         |\no---o---o---o', 2, 3, 5],
  'narrow posts': ['+  +--+--+\n|        |\n+--+--+  +\n|        |\n+  +--+--+', 2, 3, 5],
  num: [
    '0 0 0 1 1 1\n0 1 0 1 0 1\n0 2 1 0 0 1\n1 0 1 0 1 1\n1 1 0 1 1 1\n1 2 1 0 0 0\n2 0 0 1 1 0\n2 1 0 1 0 1\n2 2 1 1 0 0',
    3,
    3,
    4,
  ],
  octile: ['type octile\nheight 3\nwidth 4\nmap\n@.@@\nTSGW\n@O.@', 3, 4, 3],
};

const lines = (change) => (text) => text.split('\n').map(change).join('\n');
const cells = (line) =>
  /[,]/.test(line) ? line.split(',') : /^(\S+ )+\S+$/.test(line) && !/[#|]{2}/.test(line) ? line.split(' ') : [line];
const SAVINGS = {
  'as it is': (text) => text,
  'with CRLF': (text) => `${text}\n`.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'with a byte-order mark': (text) => Buffer.from(`\uFEFF${text}`),
  'in UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'in big-endian UTF-16 with no mark': (text) => Buffer.from(text, 'utf16le').swap16(),
  'in capitals': (text) => text.toUpperCase(),
  'in lower case': (text) => text.toLowerCase(),
  'with blank lines': (text) => `\n\n${text.replaceAll('\n', '\n\n')}\n  \n`,
  'under a title': (text) => `Homework 3: the maze, by class 4b\n\n${text}`,
  'under a title of one word': (text) => `Maze;;\n${text}`,
  'with trailing spaces': lines((line) => `${line}  `),
  'with empty trailing cells': lines((line) => `${line};;;`),
  'with each line quoted': lines((line) => (/[,"]/.test(line) ? line : `"${line}","",`)),
  'with tabs': lines((line) => cells(line).join('\t')),
  'as a spreadsheet with semicolons': lines((line) =>
    /[[\]]/.test(line)
      ? line
      : `${cells(line)
          .map((cell) => `"${cell.replaceAll('"', '')}"`)
          .join(';')};;`,
  ),
};

describe.each(Object.entries(SAMPLES))('a maze of the kind "%s"', (kind, [text, rows, cols, moves]) => {
  // Where blanks are floor and separators both, only whole lines can go into a spreadsheet's cells.
  const savings = Object.entries(SAVINGS).filter(
    ([name]) => !(/ragged|with blanks|strings|pac-man|packed/.test(kind) && /tabs|spreadsheet/.test(name)),
  );
  test.each(savings)('reads the same %s', (_name, save) => {
    const maze = readMaze(save(text));
    expect([maze.grid.rows, maze.grid.cols, fewestMoves(maze)]).toEqual([rows, cols, moves]);
    expect(essence(maze)).toEqual(essence(readMaze(text)));
  });
});

test('tabs may stand for runs of spaces', () => {
  const posts = 'o---o---o---o\n| G         |\no---o---o   o\n| S         |\no---o---o---o';
  for (const tabbed of [
    posts.replaceAll('G     ', 'G\t').replaceAll('S     ', 'S\t'),
    posts.replaceAll('   ', '\t'),
    posts.replaceAll(' ', '\t'),
  ]) {
    expect(essence(readMaze(tabbed))).toEqual(essence(readMaze(posts)));
  }
  expect(fewestMoves(readMaze('##########\nS\t #\n########E#'))).toBe(9);
});

test.each([
  ['Map Begin: 3\n0 0 0\n\n0 0\nMap End:', /Line 4: the row is too short. It has 2 squares.*3 columns/],
  ['Start: 1 2\nMap Begin: 2\n0 1\nMap End:', /Line 1: the start .* is in a wall/],
  ['Map Begin: 2\n0 1\nMap End:\nStart: 3 1', /Line 4: the start .* is off the map/],
  ['Start: 1 1\nStart: 1 2\nMap Begin: 2\n0 0\nMap End:', /Line 2: a second start. The first is on line 1/],
  ['Map Begin: 2\n0 0', /no "Map End:"/],
  ['#S#\n#.#\n#S#', /Line 3: a second start/],
  ['+---+---+\n| S   S |\n+---+---+', /Line 2: a second start/],
  ['+---+---+\n| S   G |\n+---+---+\n|       |', /Line 4: .*cut short/],
  ['2 3\n0 0\n1 2\n0 0', /Line 2: the start .* is in a wall/],
  ['2 3\n2 0\n1 2', /Line 2: the start .* is off the map/],
  ['##?##\nS...E\n#####', /Line 1: "\?" is not a wall/],
  ['1 1 1\n0 0\n1 1 1', /Line 2: the row is too short/],
  ['4 3\nS..\n.#E', /Line 1: the size is given as 4 × 3/],
  ['0 0 1 1 1 1\n0 1 1 1 0 1\n0 2 1 1 1 1\n0 3 1 1 1 1', /Line 2: .* disagree/],
  ['Map Begin: 30000000\n0\nMap End:', /limit is 25 million/],
  ['type octile\nheight 90000\nwidth 90000\nmap\n.', /limit is 25 million/],
  ['90000 90000\n0 0\n1 1', /limit is 25 million/],
  ['{"format":"mazebox-maze","version":1,"shape":"hex","rows":90000,"cols":90000,"passages":[]}', /too large/],
  ['{"format":"mazebox-maze","version":3}', /Update mazebox/],
  ['{"format":"mazebox-maze","version":1,"rows":2,"cols":2,"passages":[[0,3]]}', /not neighbours/],
])('%j is refused with its line and its cause', (text, error) => {
  expect(() => readMaze(text)).toThrow(error);
});

test.each([
  '',
  ' \n',
  'Dear class,\nplease see me.\nSam',
  'name,age\nSam,10\nMax,11',
  '5\n0 0 0\n1 2 0\n2 4 0\n0 1\n1 2',
  '{"name":"x"}',
  '<html>\n<p>###</p>',
  '1',
  '####\n####',
  '1.5,2.5\n3.5,4.5',
  '1 2 3\n4 5 6\n7 8 9',
  '# Notes\n\n## Monday\n\n- a\n- b',
])('%j is no maze', (text) => {
  expect(() => readMaze(text)).toThrow(/no maze|more than one square/);
});

test('the ends come from the flags, else the marks, else just enough gaps', () => {
  const ends = (text, options = {}) => (({ start, goals }) => [start, goals])(readMaze(text, options));
  expect(ends('#.#\n#.#\n#.#')).toEqual([1, [7]]);
  expect(ends('#.#\n#E#\n###')).toEqual([1, [4]]);
  expect(ends('#.#\n..#\n#.#')).toEqual([null, []]);
  expect(ends('#.#\n#.#\n#.#', { start: [3, 2] })).toEqual([7, [1]]);
  expect(ends('#S#\n#.#\n#E#', { end: [2, 2] })).toEqual([1, [4]]);
  expect(ends('010\n010\n010', { invert: true })).toEqual([1, [7]]);
  expect(() => ends('#S#\n#.#\n#E#', { start: [1, 1] })).toThrow('The start 1,1 is in a wall.');
});

test.each(['map', 'wall-list', 'grid', 'json'])('solid squares written as %s read back the same', (format) => {
  fc.assert(
    fc.property(solidMazes, (original) => {
      const maze = { ...original, goals: original.goals.slice(0, /map|wall/.test(format) ? 1 : 2) };
      expect(essence(readMaze(writeMaze(maze, format)))).toEqual(essence(maze));
    }),
    { numRuns: 300 },
  );
});

test('thin walls read back from posts, and from the solid formats with twice the moves', () => {
  fc.assert(
    fc.property(squareRecipes, (recipe) => {
      const maze = generate({ ...recipe, braid: 0.3 });
      expect(essence(readMaze(writeMaze(maze, 'posts')))).toEqual(essence(maze));
      for (const format of ['map', 'wall-list', 'grid'])
        expect(fewestMoves(readMaze(writeMaze(maze, format)))).toBe(2 * fewestMoves(maze));
      expect(essence(readPicture(mazeToPixels(maze)).maze)).toEqual(essence(solidify(maze)));
    }),
    { numRuns: 60 },
  );
});

test('any maze comes back whole from JSON and from its compact text', () => {
  fc.assert(
    fc.property(mazes, (maze) => {
      for (const text of [writeMaze({ ...maze, code: null }, 'json'), compactText(maze)])
        expect(essence(readMaze(text))).toEqual(essence(maze));
    }),
  );
});

test('JSON that was edited loses its code', () => {
  const json = JSON.parse(
    writeMaze(generate({ shape: 'square', rows: 3, cols: 3, algorithm: 'prim', seed: 1 }), 'json'),
  );
  expect(readMaze(JSON.stringify(json, null, 2)).code).toBe(json.code);
  expect(readMaze(JSON.stringify({ ...json, passages: json.passages.slice(1) })).code).toBeNull();
});

test('the adjacency list and matrix agree, and a large matrix is refused', () => {
  const maze = readMaze('S.\n#E');
  expect(writeMaze(maze, 'adjacency-list')).toBe('0: 1\n1: 0 3\n3: 1\n');
  expect(writeMaze(maze, 'adjacency-matrix')).toBe('rank,0,1,2,3\n0,0,1,0,0\n1,1,0,0,1\n2,0,0,0,0\n3,0,1,0,0\n');
  expect(() =>
    writeMaze(generate({ shape: 'square', rows: 51, cols: 50, algorithm: 'prim', seed: 1 }), 'adjacency-matrix'),
  ).toThrow(/2500 cells/);
});

test('a format that cannot hold a shape says so', () => {
  const maze = generate({ shape: 'hex', rows: 3, cols: 3, algorithm: 'prim', seed: 1 });
  for (const format of ['map', 'wall-list', 'grid', 'posts'])
    expect(() => writeMaze(maze, format)).toThrow(/only squares.*hex/);
  expect(writeMaze(maze, 'svg')).toMatch(/^<svg .*<\/svg>\n$/s);
});

test('a shaded picture is no maze', () => {
  const data = Uint8Array.from({ length: 64 * 64 * 3 }, (_, i) => (Math.floor(i / 3) % 64) * 4);
  expect(() => readPicture({ width: 64, height: 64, channels: 3, data })).toThrow(/no maze/);
});

test('whatever is done to a file, it gives a sound maze or a clean error', () => {
  const json = ['circle', 'hex'].map((shape) =>
    writeMaze(generate({ shape, rows: 3, cols: 3, algorithm: 'prim', seed: 1 }), 'json'),
  );
  const scraps = fc.oneof(
    fc.constantFrom(
      '',
      '\n',
      ' ',
      '\t',
      ',',
      '"',
      '[',
      ']',
      '{',
      '-',
      '|',
      'o',
      '0',
      '1',
      '9',
      'S',
      'null',
      '99999999999',
      '-1',
      '1e9',
      'ß',
    ),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const damaged = fc
    .tuple(
      fc.constantFrom(...Object.values(SAMPLES).map(([text]) => text), ...json),
      fc.array(fc.tuple(fc.nat(9999), fc.nat(6), scraps), { maxLength: 5 }),
    )
    .map(([text, edits]) =>
      edits.reduce(
        (now, [at, cut, scrap]) =>
          now.slice(0, at % (now.length + 1)) + scrap + now.slice((at % (now.length + 1)) + cut),
        text,
      ),
    );
  fc.assert(
    fc.property(fc.oneof({ arbitrary: damaged, weight: 9 }, { arbitrary: fc.uint8Array(), weight: 1 }), (content) => {
      try {
        const { grid, open, solid, start, goals } = readMaze(content);
        const isFloor = (cell) => cell >= 0 && cell < grid.size && !solid?.[cell];
        return (
          open.length === grid.size &&
          open.every((sides, cell) => (sides & ~grid.inner(cell)) === 0) &&
          [start ?? [], goals].flat().every(isFloor)
        );
      } catch (error) {
        if (error instanceof InputError) return true;
        throw error;
      }
    }),
    { numRuns: 20_000 },
  );
});

test.each(['NaN', '#REF!', 'n/a'])(
  'a first row with %s in a cell is an error, and is not taken for a title',
  (cell) => {
    expect(() => readMaze(`1,${cell},1,1\nS,0,0,E\n1,1,1,1\n`)).toThrow(/^Line 1: .* is more than one square/);
    expect(() => readPath(`${cell},1\n2,2\n2,3\n`, readMaze('####\nS..E\n').grid)).toThrow(/^Line 1: /);
  },
);
