import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Arena, experiment, MICE, openNeighbours, Run, readMaze } from '../../src/index.js';
import { talliesToCsv } from '../../src/maze/mice/tally-csv.js';
import { distancesFrom, fewestMoves, mazes } from '../support/mazes.js';

const corridor = new Arena(readMaze('S.........E'));

function walk(maze, mouse, limit = 100_000) {
  const run = new Run(new Arena(maze), mouse, 1, limit);
  const cells = [run.cell];
  while (run.state === 'running') {
    run.advance(1);
    if (run.time === cells.length) cells.push(run.cell);
  }
  return { run, cells };
}

test.each([
  ['clueless', 100],
  ['short-sighted', 66],
])('along an 11-cell corridor the %s mouse averages %i units', (mouse, theory) => {
  const { mean, deviation, found, min } = experiment(corridor, mouse, { runs: 20_000, seed: 1 });
  expect([found, min]).toEqual([20_000, 10]);
  expect(Math.abs(mean - theory)).toBeLessThan((4 * deviation) / Math.sqrt(found));
});

test.each([
  ['beam-me-up', 1],
  ['long-sighted', 10],
  ['nosy', 10],
  ['systematic', 10],
  ['wall-follower', 10],
  ['flood-fill', 10],
])('there the %s mouse always takes %i', (mouse, units) => {
  expect(experiment(corridor, mouse, { runs: 5, seed: 1 })).toMatchObject({
    found: 5,
    min: units,
    max: units,
    median: units,
    deviation: 0,
  });
});

test('no mouse sees round a corner or through a wall', () => {
  const arena = new Arena(readMaze('S.#.\n#.#.\n#E..\n#.##'));
  expect([0, 1, 3, 5, 7, 11].map((cell) => arena.look(cell, 99))).toEqual([-1, 2, -1, 2, -1, 3]);
  expect([7, 8, 9].map((cell) => corridor.look(cell, 2))).toEqual([-1, 1, 1]);
  expect(new Arena(readMaze('S#E\n...')).look(0, 99)).toBe(-1);
});

test.each(Object.keys(MICE).slice(1))(
  'the %s mouse makes one open move a unit, and eats only cheese that it can reach',
  (mouse) => {
    fc.assert(
      fc.property(mazes, (maze) => {
        const { run, cells } = walk(maze, mouse, 3000);
        expect(cells.slice(1).every((cell, i) => openNeighbours(maze, cells[i]).includes(cell))).toBe(true);
        expect(cells.findIndex((cell) => maze.goals.includes(cell))).toBe(run.state === 'fed' ? run.time : -1);
        if (['nosy', 'systematic', 'flood-fill'].includes(mouse))
          expect(run.state === 'fed').toBe(Number.isFinite(fewestMoves(maze)));
        if (mouse === 'nosy' && run.state === 'fed') expect(run.time).toBe(fewestMoves(maze));
        if (mouse === 'systematic') expect(run.time).toBeLessThanOrEqual(2 * (new Set(cells).size - 1));
      }),
    );
  },
);

test('each move of the flood-fill mouse is downhill on a full flood of the walls that it has met', () => {
  fc.assert(
    fc.property(mazes, (maze) => {
      const { grid } = maze;
      const { cells } = walk(maze, 'flood-fill');
      const known = { ...maze, open: maze.open.map((_, cell) => grid.inner(cell)) };
      for (const [i, cell] of cells.slice(0, -1).entries()) {
        for (let side = 0; side < grid.sides; side++) {
          if (grid.neighbour(cell, side) >= 0 && !(maze.open[cell] & (1 << side)))
            known.open[grid.through(cell, side)] &= ~(1 << grid.back(cell, side));
        }
        known.open[cell] = maze.open[cell];
        const toCheese = (from) => Math.min(...maze.goals.map((goal) => distancesFrom(known, from).get(goal) ?? 1e9));
        expect(toCheese(cells[i + 1])).toBe(toCheese(cell) - 1);
      }
    }),
    { numRuns: 40 },
  );
});

test('a run is the same in single steps and in one go', () => {
  const run = new Run(corridor, 'clueless', 1);
  run.advance(1e9);
  expect(walk(corridor.maze, 'clueless').run.time).toBe(run.time);
});

test('mice that give up are counted apart, and left out of the figures', () => {
  const some = experiment(corridor, 'clueless', { runs: 200, seed: 1, limit: 60 });
  expect([some.found > 0, some.gaveUp > 0, some.found + some.gaveUp, some.max]).toEqual([true, true, 200, 60]);
  const none = experiment(new Arena(readMaze('S.#E')), 'clueless', { runs: 3, seed: 1, limit: 50 });
  expect(talliesToCsv([none])).toBe(
    'mouse,runs,found,mean,median,min,max,deviation,gaveUp,limit\nclueless,3,0,,,,,,3,50\n',
  );
});

test('a mouse that is run only once in an experiment does take the same time with any seed', () => {
  const names = Object.keys(MICE).filter((name) => MICE[name].sameEveryTime);
  fc.assert(
    fc.property(mazes, fc.constantFrom(...names), fc.nat(), (maze, mouse, seed) => {
      const arena = new Arena(maze);
      fc.pre(arena.smell[arena.start] >= 0);
      const run = new Run(arena, mouse, seed);
      run.advance(Number.POSITIVE_INFINITY);
      expect(experiment(arena, mouse, { runs: 3, seed: 0 })).toMatchObject({ found: 3, min: run.time, max: run.time });
    }),
  );
});
