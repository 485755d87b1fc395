import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judgeRule, jumpsFrom } from '../../bench/judge-rules.js';
import {
  Arena,
  checkPath,
  LABELS,
  mazeFromCode,
  openNeighbours,
  RULES,
  rate,
  readMaze,
  riddleAt,
  riddleNumbers,
  solve,
  spellsRudeWord,
  withEnds,
  writeMaze,
} from '../../src/index.js';
import { mazeInOwnSvg } from '../../src/maze/formats/svg.js';
import { allWays, ruledMaze, shortestJumps } from '../support/rules.js';

const levelsOf = (rule) => [...LABELS.keys()].slice(RULES[rule].levels[0], RULES[rule].levels[1] + 1);

function forAll(rule, check, more = fc.constant({})) {
  fc.assert(
    fc.property(fc.constantFrom(...levelsOf(rule)), fc.nat(), more, (level, seed, options) => {
      const maze = ruledMaze(rule, level, seed, options);
      expect([maze.label, rate(maze).label]).toEqual([LABELS[level], LABELS[level]]);
      for (const again of [
        mazeFromCode(maze.code),
        readMaze(writeMaze({ ...maze, code: null }, 'json')),
        mazeInOwnSvg(writeMaze(maze, 'svg')),
      ])
        expect([again.rule, again.open]).toEqual([maze.rule, maze.open]);
      expect(checkPath(maze, solve(maze, 'dfs').path)).toEqual([]);
      check(maze, level);
    }),
    { numRuns: 30 },
  );
}

const LANGUAGES = ['en', 'es', 'fr', 'de'];

test.each(LANGUAGES)('%s has 52 riddles, with different, short and polite answers', (language) => {
  const answers = riddleNumbers(language).map((number) => riddleAt(number).answer);
  expect(new Set(answers).size).toBe(52);
  expect(answers.filter((answer) => !/^\p{Lu}{3,8}$/u.test(answer) || spellsRudeWord(answer))).toEqual([]);
});

test('the way spells the answer, and no false trail spells it or anything rude', () => {
  const spelt = (maze, way) => way.map((cell) => maze.rule.letters[cell] ?? '').join('');
  const trails = (maze, way) => [
    way,
    ...openNeighbours(maze, way.at(-1)).flatMap((next) => (way.includes(next) ? [] : trails(maze, [...way, next]))),
  ];
  forAll(
    'letters',
    (maze) => {
      const { answer, letters } = maze.rule;
      const { path } = solve(maze);
      const last = path.findLast((cell) => letters[cell]);
      expect(spelt(maze, path)).toBe(answer);
      expect(Object.keys(letters).length).toBeGreaterThanOrEqual(2 * answer.length);
      expect(Object.values(letters).join('')).not.toContain(answer);
      const texts = trails(maze, [maze.start])
        .filter((way) => !way.includes(last))
        .map((way) => spelt(maze, way));
      expect(texts.filter((text) => text === answer || spellsRudeWord(text))).toEqual([]);
    },
    fc.record({ riddle: fc.constantFrom(...LANGUAGES.flatMap((language) => riddleNumbers(language))) }),
  );
});

test('one way alone gathers all two to five things, and it is not the shortest', () => {
  forAll('collect', (maze) => {
    const ways = allWays(maze);
    const shortest = ways.reduce((best, way) => (way.length < best.length ? way : best));
    expect(maze.rule.items.length).toSatisfy((count) => count >= 2 && count <= 5);
    expect(ways.filter((way) => maze.rule.items.every((item) => way.includes(item)))).toEqual([solve(maze).path]);
    expect(solve(maze).path.length).toBeGreaterThan(shortest.length);
    expect(checkPath(maze, shortest)).toMatchObject([{ kind: 'rule' }]);
  });
});

test('a jumping maze has one shortest solution, a choice at each end, and no trap', () => {
  forAll('jump', (maze, level) => {
    const cells = [...maze.open.keys()];
    const { path } = solve(maze);
    expect(shortestJumps(maze)).toEqual([path]);
    expect(jumpsFrom(maze, maze.start).length).toBeGreaterThan(1);
    expect(cells.filter((cell) => jumpsFrom(maze, cell).includes(maze.goals[0])).length).toBeGreaterThan(1);
    expect(cells.filter((cell) => shortestJumps(maze, cell).length === 0)).toEqual([]);
    expect(path.length - 1).toBeGreaterThanOrEqual(level === 11 ? 14 : 5);
    expect(checkPath(maze, path.toSpliced(1, 1))).toMatchObject([{ kind: 'rule', step: 1 }]);
  });
});

test('the longest answer fits the smallest letter maze, although some seeds give too short a way', () => {
  const riddle = { answer: 'STRAWBERRY', words: ['STRAWBERRY', 'LEMON'] };
  for (let seed = 0; seed < 10; seed++)
    expect(ruledMaze('letters', 1, seed, { riddle }).rule.answer).toBe('STRAWBERRY');
});

test('the way through a letter maze is neither a long straight line nor mostly the border', () => {
  forAll('letters', (maze) => {
    expect(rate(maze).longestStraight).toBeLessThanOrEqual(7);
    expect(rate(maze).borderShare).toBeLessThanOrEqual(0.6);
  });
});

test.each(['letters', 'collect', 'jump'])(
  'for a solver of another kind, each label of %s is harder than the last',
  (rule) => {
    const medians = levelsOf(rule).map((level) => {
      const means = Array.from({ length: 11 }, (_, seed) => judgeRule(ruledMaze(rule, level, seed)));
      return means.sort((a, b) => a - b)[5];
    });
    expect(medians).toEqual(medians.toSorted((a, b) => a - b));
  },
);

describe.each(['letters', 'collect', 'jump'])('a %s maze', (rule) => {
  const maze = ruledMaze(rule, 5, 1);

  test('is never taken for a plain one', () => {
    for (const format of ['posts', 'grid', 'map', 'adjacency-list'])
      expect(() => writeMaze(maze, format)).toThrow(/cannot hold/);
    expect(() => withEnds(maze, { start: [2, 2] })).toThrow(/cannot be moved/);
    expect(JSON.parse(writeMaze(maze, 'json')).version).toBe(2);
    if (rule === 'letters') return;
    for (const use of [
      () => new Arena(maze),
      ...['astar', 'tremaux', 'bidirectional'].map((name) => () => solve(maze, name)),
    ])
      expect(use).toThrow(/can follow its rule/);
  });

  test('is refused when its rule is damaged, and loses its code when that is edited', () => {
    const fields = JSON.parse(writeMaze(maze, 'json'));
    const withRule = (more) => readMaze(JSON.stringify({ ...fields, rule: { ...fields.rule, ...more } }));
    for (const more of [{ name: 'swim' }, { letters: { 9999: 'A' }, items: [-1], numbers: [1] }])
      expect(() => withRule(more)).toThrow(/"rule"/);
    expect(withRule({ answer: 'XY', items: [3], numbers: Array(maze.grid.size).fill(1) }).code).toBeNull();
  });
});
