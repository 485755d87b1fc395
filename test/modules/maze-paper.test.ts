import { expect, test } from 'vitest';
import { blockRows } from '../../modules/maze/block-letters.js';
import mazeModule from '../../modules/maze/index.js';
import { hasScreen } from '../../src/config/phones.js';
import { LABELS, mazeFromCode, openNeighbours, readMaze, solve } from '../../src/index.js';
import { isBlack } from '../../src/paper/dots.js';
import { mazebox } from '../support/mazebox.js';
import { composed } from '../support/modules.js';
import { expectCool, printed } from '../support/paper.js';

const receipt = (options, more = {}, seed = 1) => composed(mazeModule, options, seed, undefined, more);
const wordsOn = ({ blocks }) => blocks.flatMap(({ type, text }) => (type === 'text' ? text : [])).join('\n');

test.each([
  [384, 4],
  [576, 6],
])(
  'on %i dots, crayon = true gives only TRIVIAL crayon mazes, %i cells wide, with a few real choices',
  (width, cols) => {
    for (let seed = 0; seed < 12; seed++) {
      const paper = { width, dotsPerMm: 8, grain: 1 };
      const maze = mazeFromCode(receipt({ crayon: true, difficulty: 'hurt me', shape: 'hex' }, { paper }, seed).code);
      const forks = solve(maze).path.filter((cell, i) => openNeighbours(maze, cell).length > (i ? 2 : 1));
      expect([maze.crayon, maze.label, maze.grid.cols]).toEqual([true, 'TRIVIAL', cols]);
      expect(forks.length).toSatisfy((count) => count >= 3 && count <= 5);
    }
  },
);

test.each(['', ' --draft', ' --paper 80'])(
  "a crayon maze's way is clear paper, 9 mm wide, from end to end%s",
  async (flags) => {
    const [{ maze: facts, dots, code }] = await printed(`--crayon --seed 1${flags}`);
    const maze = mazeFromCode(code);
    const { grid } = maze;
    const tilt = Math.PI / 180;
    const disc = Array.from({ length: 36 }, (_, i) =>
      [Math.cos, Math.sin].map((of) => (flags === ' --draft' ? 34.5 : 35.5) * of(i / 5.73)),
    );
    const way = solve(maze).path.map((cell) => grid.centre(cell));
    const stops = way.flatMap((to, i) => [to, to.map((at, axis) => (at + way[Math.max(0, i - 1)][axis]) / 2)]);
    const isClear = (left, top) =>
      stops.every(([across, down]) => {
        const x = (across - grid.width / 2) * facts.cell;
        const y = (down - grid.height / 2) * facts.cell;
        return disc.every(
          ([dx, dy]) => !isBlack(dots, Math.floor(left + x + y * tilt + dx), Math.floor(top + y - x * tilt + dy)),
        );
      });
    const tops = Array.from({ length: 200 }, (_, i) => (grid.height * facts.cell) / 2 + 100 + i / 2);
    expect(tops.some((top) => [-2, -1, 0, 1, 2].some((off) => isClear(dots.width / 2 + off, top)))).toBe(true);
    expectCool(dots);
    expect((await printed(`--code ${code}${flags}`))[0].dots).toEqual(dots);
  },
);

test('the paper gives only the advice that is true of its box', () => {
  const on = (box, options = {}, site = undefined) => wordsOn(receipt({ difficulty: 0, ...options }, { box, site }));
  expect(on({})).not.toMatch(/screen|button|phone/);
  expect(on({ hasScreen: true })).toMatch(/!\nType the code on the screen to play\.$/);
  expect(on({ hasButton: true })).toMatch(/!\nStuck\? Hold the button for the answer\.$/);
  expect(on({}, {}, 'https://example.org/')).toMatch(/!\nScan it to play on a phone\.$/);
  for (const options of [{ solution: true }, { mini_key: true }])
    expect(on({ hasButton: true }, options)).not.toMatch(/button/);
  expect(on({ hasScreen: true }, { mask: 'Zoë' })).not.toMatch(/code/);
  const installed = (phones) => hasScreen({ state: '/var/lib/mazebox', server: { phones } });
  expect([installed('screen'), hasScreen({ state: '/home/pi/state', server: { phones: 'none' } })]).toEqual([
    true,
    true,
  ]);
});

test('--mini-key adds a small key under the very same receipt, with its start at the foot', async () => {
  const [[plain], [keyed]] = await Promise.all(
    ['', ' --mini-key'].map((flag) => printed(`maze --seed 1 --difficulty 0.9${flag}`)),
  );
  const same = plain.dots.data.findLastIndex(Boolean);
  expect(keyed.dots.data.subarray(0, same)).toEqual(plain.dots.data.subarray(0, same));
  expect(keyed.mm - plain.mm).toSatisfy((mm) => mm > 10 && mm < 40);
  // Nothing but the dot at the start is solid.
  const block = [...Array(25).keys()];
  const solidRows = [...Array(keyed.dots.height).keys()].filter(
    (y) =>
      y > same / 48 &&
      [...Array(384).keys()].some((x) => block.every((i) => isBlack(keyed.dots, x + (i % 5), y + Math.floor(i / 5)))),
  );
  expect(keyed.dots.data.findLastIndex(Boolean) / 48 - Math.min(...solidRows)).toSatisfy(
    (rows) => rows > 0 && rows < 20,
  );
});

test.each([
  ['cat', "It's a cat!"],
  ['M', '“M”'],
  ['Zoë', '“ZOË”'],
])('the key of a hidden %s says what it is, and the puzzle does not', (reveal, says) => {
  expect([wordsOn(receipt({ reveal, solution: true })), wordsOn(receipt({ reveal }))]).toEqual([
    `ANSWER KEY\n${says}`,
    'Colour the way to see a picture!',
  ]);
});

test('every built-in hidden picture and initial takes a third of its maze or more', { tags: 'long' }, () => {
  for (const reveal of [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'fish', 'balloon']) {
    const { picture } = mazeFromCode(receipt({ reveal, difficulty: 0.64 }).code);
    expect(picture.filter(Boolean).length / picture.length, reveal).toBeGreaterThanOrEqual(1 / 3);
  }
});

test('new triangle mazes have their doors in the top and bottom walls', () => {
  for (let seed = 0; seed < 24; seed++) {
    const { doors } = mazeFromCode(receipt({ shape: 'triangle', difficulty: (seed % 4) / 11 }, {}, seed).code);
    expect(doors.map(([, side]) => side)).toEqual([0, 2]);
  }
});

test.for(['Al', 'Zoë', 'Дарья', 'Alexander', 'Wilhelmina'])(
  '%s comes in about 30 cm, within three labels of any that is asked for',
  { tags: 'long' },
  (mask) => {
    for (const [level, difficulty] of LABELS.entries()) {
      const { maze, mazeText, label, warnings } = receipt({ mask, difficulty });
      const reach = mask.length < 3 && level > 9 ? 4 : 3;
      expect(Math.abs(LABELS.indexOf(label) - level), difficulty).toBeLessThanOrEqual(reach);
      expect((maze.rows * maze.cell) / 8).toBeLessThanOrEqual(265);
      expect([warnings.length, solve(readMaze(mazeText)).outcome]).toEqual([Number(label !== difficulty), 'found']);
    }
  },
);

test('each block letter is one piece, and no two Latin ones are alike', () => {
  const latin = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  for (const letter of [...latin, ...'0123456789АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЬЭЮЯ']) {
    const cells = blockRows(letter).flatMap((row, y) => row.flatMap((isOn, x) => (isOn ? 10 * y + x : [])));
    const piece = new Set(cells.slice(0, 1));
    for (const cell of piece)
      for (const step of [-10, -1, 1, 10]) if (cells.includes(cell + step)) piece.add(cell + step);
    expect(piece.size, letter).toBe(cells.length);
  }
  expect(new Set(latin.map((letter) => String(blockRows(letter)))).size).toBe(26);
});

test.each([
  'print --reveal heart --difficulty trivial --printer mock:out',
  'generate --reveal heart --difficulty trivial -o set.pdf',
])('"%s" says that the label cannot be reached', async (command) => {
  expect(await mazebox(command)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(
      /^No such maze on this paper is TRIVIAL\. This one measures [A-Z ]+, and is labelled so\.\n$/,
    ),
  });
});
