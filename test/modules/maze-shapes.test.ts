import { expect, test } from 'vitest';
import mazeModule from '../../modules/maze/index.js';
import { decodeCode, LABELS, mazeFromCode, PICTURES, readMaze, solve, THEMES } from '../../src/index.js';
import { isBlack } from '../../src/paper/dots.js';
import { daemonWith, spawnDaemonWith } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { essence } from '../support/mazes.js';
import { composed as compose } from '../support/modules.js';
import { expectCool, inkOf, mockBytes, printed, sheetOf } from '../support/paper.js';
import { markPng } from '../support/pictures.js';

const composed = (...request) => compose(mazeModule, ...request);

test('silhouettes alone give silhouettes at every level, and the easy ones have the label that was drawn', () => {
  const shapes = {
    square: 0,
    hex: 0,
    triangle: 0,
    circle: 0,
    silhouette: 1,
    weave: 0,
    reveal: 0,
    centre: 0,
    crayon: 0,
    letters: 0,
    collect: 0,
    jump: 0,
  };
  for (const [level, label] of LABELS.entries()) {
    const { code, label: got } = composed({ shapes, difficulty: [label, label] }, level);
    expect(Object.keys(PICTURES)).toContain(decodeCode(code).silhouette);
    if (level <= 6) expect(got).toBe(label);
  }
});

test('a mask that names a new picture is still a word, and an old name gives the drawn picture', () => {
  const recipes = [{ mask: 'fish' }, { mask: 'Cat' }, { silhouette: 'fish' }].map((options) => {
    const { code } = composed({ ...options, difficulty: 0.4 });
    return code && decodeCode(code).silhouette;
  });
  expect(recipes).toEqual([null, 'cat', 'fish']);
});

test('a hidden name or initial has a code, and a word has its picture in the maze that is kept', () => {
  expect(['Heart', 'q'].map((reveal) => decodeCode(composed({ reveal }).code).reveal)).toEqual(['heart', 'Q']);
  for (const reveal of ['CAT', 'Я']) {
    const { code, mazeText, answer } = composed({ reveal });
    const maze = readMaze(mazeText);
    const covered = solve(maze).path.filter((cell) => maze.picture[cell]).length / maze.picture.filter(Boolean).length;
    expect([code, covered > 0.85, answer]).toEqual([null, true, { maze: mazeText, solution: true }]);
  }
});

test('the theme changes by chance, by the season or not at all, and never changes the maze', () => {
  const themes = (theme, today = undefined) =>
    new Set(
      [...Array(52).keys()].map(
        (seed) => decodeCode(composed({ theme, difficulty: 0 }, seed, today).code).theme ?? 'mouse',
      ),
    );
  expect(themes('any')).toEqual(new Set(Object.keys(THEMES)));
  expect(themes('bee')).toEqual(new Set(['bee']));
  expect(themes('seasons', '2027-10-31')).toEqual(new Set(['hedgehog', 'ghost', 'squirrel', 'duck', 'spider', 'fox']));
  expect(themes('seasons-south', '2027-07-01')).toEqual(new Set(['penguin', 'snowman', 'cat']));
  const mazes = ['any', 'mouse', 'seasons'].map((theme) => essence(mazeFromCode(composed({ theme }).code)));
  expect(mazes).toEqual(Array(3).fill(mazes[0]));
});

test('each theme prints its own pair and story within the heat limits, and its code prints the same again', async () => {
  const daemon = await spawnDaemonWith('', ['--printer', 'mock:out']);
  for (const theme of Object.keys(THEMES)) {
    const { code } = await daemon.print({ theme, difficulty: 0, seed: 1 });
    await daemon.print({ code });
  }
  const sheets = mockBytes(`${daemon.cwd}/out`).map((bytes) => sheetOf(bytes));
  for (const dots of sheets) expectCool(dots);
  const inks = sheets.map(inkOf);
  expect(inks.filter((_, i) => i % 2)).toEqual(inks.filter((_, i) => i % 2 === 0));
  expect(new Set(inks).size).toBe(Object.keys(THEMES).length);
});

/** Each half of a move, from a cell's centre to its side, and whether ink lies across it. */
function halfMoves({ grid, open, doors }) {
  const ways = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ];
  return [...open.keys()].flatMap((cell) =>
    ways.map(([across, down], side) => ({
      walled: !((open[cell] >> side) & 1) && !doors.some((door) => door[0] === cell && door[1] === side),
      points: Array.from({ length: 24 }, (_, i) => [
        grid.centre(cell)[0] + (across * i) / 48 - grid.width / 2,
        grid.centre(cell)[1] + (down * i) / 48,
      ]),
    })),
  );
}

test.each(['0', '0.5 --draft', '1', '0.9 --paper 80'])(
  'a weave at difficulty %s has ink across every closed way and under every bridge, and none across an open one',
  { tags: 'long' },
  async (flags) => {
    const [{ maze: facts, dots }] = await printed(`maze --seed 1 --shape weave --difficulty ${flags}`);
    const maze = mazeFromCode(facts.code);
    const moves = halfMoves(maze);
    const tilt = Math.PI / 180;
    const misread = (some, top) =>
      some.filter(({ walled, points }) => {
        const isInk = ([x, y]) =>
          isBlack(
            dots,
            Math.floor(dots.width / 2 + facts.cell * (x + (y - maze.grid.height / 2) * tilt)),
            Math.floor(top + facts.cell * (y - x * tilt)),
          );
        return points.some(isInk) !== walled;
      }).length;
    const tops = Array.from({ length: 300 }, (_, top) => [misread(moves.slice(0, 160), top), top]);
    const likely = tops.filter(([count]) => count === 0).map(([, top]) => top);
    expect(maze.grid.bridges.some(Boolean)).toBe(true);
    expect(Math.min(...likely.map((top) => misread(moves, top)))).toBe(0);
    expectCool(dots);
  },
);

test.each(['--shape weave', '--reveal cat', '--goal centre', '--shape circle', '--silhouette pumpkin'])(
  'with %s, the answer key is the same maze with more solid ink',
  { tags: 'long' },
  async (flags) => {
    const [puzzle] = await printed(`maze --seed 1 --difficulty 0.64 ${flags}`);
    const [key] = await printed([
      'maze',
      ...Object.entries(puzzle.answer).flatMap(([name, value]) => ['--option', `${name}=${value}`]),
    ]);
    expect(key.maze).toMatchObject({ code: puzzle.code, solution: true });
    const solidBytes = ({ dots }) => dots.data.filter((byte) => byte === 255).length;
    expect(solidBytes(key)).toBeGreaterThan(solidBytes(puzzle));
    expectCool(key.dots);
  },
);

test('only the command line can hide a picture file', async () => {
  const files = { 'mark.png': await markPng() };
  const { json } = await mazebox('generate --reveal mark.png --seed 1 --format json', { cwd: folderWith(files) });
  expect(json()[0]).toMatchObject({ code: null, picture: expect.arrayContaining([expect.stringMatching(/^0+1+/)]) });
  expect((await printed('maze --reveal mark.png --seed 1', '', files))[0].maze).toMatchObject({
    code: null,
    rows: json()[0].rows,
  });
  expect(await (await daemonWith('', [], files)).press({ reveal: 'mark.png' })).toMatchObject({
    status: 400,
    message: expect.stringContaining('cannot be a hidden picture'),
  });
});
