import { expect, test } from 'vitest';
import { cellSize, chooseMaze, LABELS, levelOf, PICTURES, Random, rate, readMaze } from '../../src/index.js';
import { parseDifficulty } from '../../src/maze/difficulty/labels.js';

const choose = (difficulty, seed, more = {}) =>
  chooseMaze(
    { difficulty, cell: cellSize(difficulty, 12, 48), minCell: 12, maxHeight: 1100, widthAt: () => 360, ...more },
    new Random(seed),
  );

test('a difficulty gives its cell size and its label', () => {
  expect([0, 0.5, 0.82, 1].map((d) => [cellSize(d, 12, 48), LABELS[levelOf(d)]])).toEqual([
    [48, 'TRIVIAL'],
    [30, 'EXTRA MEDIUM'],
    [18, 'EXPERT'],
    [12, 'HURT ME'],
  ]);
  expect(['hurt-me', 'Easy peasy', '0.12345', 0].map(parseDifficulty)).toEqual([1, 0.182, 0.123, 0]);
  for (const bad of ['', '1.2', 'hard', '-0.1']) expect(() => parseDifficulty(bad)).toThrow(/not a difficulty/);
});

test.each(['square', 'hex', 'triangle', 'weave'])(
  'every %s maze measures as its label says, and HURT ME is 40 times TRIVIAL',
  (shape) => {
    const efforts = LABELS.map((label, level) => {
      const { maze } = choose(level / 11, level, { shape });
      expect([maze.label, rate(maze).label]).toEqual([label, label]);
      return rate(maze).effort;
    });
    expect(efforts[11] / efforts[0]).toBeGreaterThan(40);
  },
);

test('TRIVIAL has wrong turns, and some chance in its height', () => {
  const mazes = Array.from({ length: 20 }, (_, seed) => choose(0, seed).maze);
  expect(Math.min(...mazes.map((maze) => rate(maze).wrongTurns))).toBeGreaterThanOrEqual(2);
  expect(new Set(mazes.map(({ grid }) => grid.rows)).size).toBeGreaterThan(1);
});

test.each([0.69, 0.78, 0.87, 0.96])('at difficulty %f there is no giveaway', (difficulty) => {
  for (let seed = 0; seed < 3; seed++) {
    const rating = rate(choose(difficulty, seed).maze);
    expect(rating.borderShare).toBeLessThanOrEqual(0.2);
    expect(rating.lastStraight).toBeLessThanOrEqual(3);
    expect(rating.temptations).toBeGreaterThanOrEqual(3);
  }
});

/** The paper that each hard label may take, in dots, and the effort that it must reach: the middle of its band. */
const HARD = { CHALLENGING: [968, 586], EXPERT: [1007, 850], PAINFUL: [900, 1232], 'HURT ME': [816, 1787] };

test.each(Object.keys(HARD))('%s misleads from either end, with its whole effort and on little paper', (label) => {
  const [most, least] = HARD[label];
  for (const more of [{}, { shape: 'hex' }, { shape: 'weave' }, { goal: 'centre' }]) {
    const choices = [1, 2, 3].map((seed) => choose(parseDifficulty(label), seed, more));
    for (const { maze } of choices) {
      const reversed = { ...maze, start: maze.goals[0], goals: [maze.start] };
      expect(maze.label).toBe(label);
      expect(Math.min(rate(maze).wrongShare, rate(reversed).wrongShare)).toBeGreaterThanOrEqual(0.6);
    }
    const middle = (values) => values.sort((a, b) => a - b)[1];
    expect(middle(choices.map(({ maze }) => rate(maze).effort))).toBeGreaterThanOrEqual(least);
    expect(middle(choices.map(({ maze, cell }) => maze.grid.height * cell))).toBeLessThanOrEqual(most);
  }
});

test('the share of wrong turnings is that of the end where it is less', () => {
  // The branch at the start costs nothing to someone who comes from the exit and stops there.
  expect(rate(readMaze('......S...E')).wrongShare).toBe(0);
  expect(rate(readMaze('S.....E\n###.###\n###.###\n###.###\n###.###')).wrongShare).toBeGreaterThan(0.05);
});

test.each(Object.keys(PICTURES))('a %s can be TRIVIAL, and anything up to EXTRA MEDIUM', (silhouette) => {
  // A cactus in so few cells would lose its arms.
  for (const level of [Number(silhouette === 'cactus'), 2, 6])
    expect(choose(level / 11, level, { silhouette }).maze).toMatchObject({ silhouette, label: LABELS[level] });
});

test('a shape that cannot be as hard as asked gets the label that it earns', () => {
  const { maze, typical } = choose(1, 1, { shape: 'circle' });
  expect([typical, maze.label]).toEqual([false, rate(maze).label]);
  expect(maze.label).not.toBe('HURT ME');
});

test('turns cost effort, and a deep dead end costs more than a shallow one', () => {
  const effort = (...rows) => rate(readMaze(rows.join('\n'))).effort;
  expect(effort('S.##', '#..#', '##..', '###E')).toBeGreaterThan(effort('S.....E'));
  const shallow = effort('#########', '####.####', '####S####', '####.####', '####....E');
  const away = effort('.....####', '####.####', '####S####', '####.####', '####....E');
  const toward = effort('#########', '#########', '####S....', '####.####', '####....E');
  expect([shallow < away, shallow < toward]).toEqual([true, true]);
  expect(rate(readMaze('S#E'))).toBeNull();
});

test('the statistics are those of the maze', () => {
  expect(rate(readMaze('S....\n.#.#.\n...#E\n.####'))).toMatchObject({
    cells: 13,
    moves: 6,
    turns: 1,
    deadEnds: 2,
    junctions: 2,
    loops: 1,
    longestStraight: 4,
    lastStraight: 2,
  });
});
