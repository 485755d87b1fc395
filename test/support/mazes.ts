import fc from 'fast-check';
import { expect } from 'vitest';
import { GENERATORS, generate, openNeighbours, PICTURES, SILHOUETTES } from '../../src/index.js';
import { distanceBetween } from '../../src/maze/grids/grid.js';
import { solidMaze } from '../../src/maze/maze.js';

const anyGrid = Object.keys(GENERATORS).filter((name) => !GENERATORS[name].rectangleOnly);
const seed = fc.nat(2 ** 19 - 1);
const side = (min, max) => fc.integer({ min, max });

export const squareRecipes = fc
  .record({
    shape: fc.constant('square'),
    rows: side(1, 12),
    cols: side(1, 12),
    algorithm: fc.constantFrom(...Object.keys(GENERATORS)),
    seed,
  })
  .filter(({ rows, cols }) => rows * cols > 1);

const picture = fc.constantFrom(...Object.keys(PICTURES));
const shortSeed = fc.nat(2 ** 16 - 1);

export const weaveRecipes = fc.record({
  shape: fc.constant('weave'),
  rows: side(2, 12),
  cols: side(2, 12),
  algorithm: fc.constantFrom(...anyGrid),
  seed: shortSeed,
});

export const centreRecipes = fc.record({
  shape: fc.constantFrom('square', 'hex', 'triangle', 'circle', 'weave'),
  goal: fc.constant('centre'),
  rows: side(3, 9),
  cols: side(3, 9),
  algorithm: fc.constantFrom(...anyGrid),
  seed: shortSeed,
});

export const silhouetteRecipes = fc.record({
  shape: fc.constantFrom('square', 'hex', 'triangle', 'weave'),
  silhouette: picture,
  rows: side(20, 30),
  cols: side(20, 30),
  algorithm: fc.constantFrom(...anyGrid),
  seed: shortSeed,
});

export const revealRecipes = fc.record({
  shape: fc.constant('square'),
  reveal: fc.oneof(picture, fc.constantFrom(...'ABCDEFGHIJKLMNOPQRSTUVWXYZ')),
  rows: side(24, 36),
  cols: side(16, 30),
  algorithm: fc.constant('decoy'),
  seed: shortSeed,
});

export const recipes = fc.oneof(
  squareRecipes,
  weaveRecipes,
  centreRecipes,
  fc.record({
    shape: fc.constantFrom('hex', 'triangle', 'circle'),
    rows: side(2, 9),
    cols: side(2, 9),
    algorithm: fc.constantFrom(...anyGrid),
    seed,
  }),
  fc.record({
    shape: fc.constantFrom('square', 'hex', 'triangle'),
    mask: fc.constantFrom(...Object.keys(SILHOUETTES)),
    rows: side(8, 16),
    cols: side(8, 16),
    algorithm: fc.constantFrom(...anyGrid),
    seed,
  }),
);

/** Random squares, with or without a path. */
export const solidMazes = fc.tuple(side(2, 10), side(2, 10)).chain(([rows, cols]) =>
  fc
    .tuple(
      fc.array(fc.constantFrom(0, 0, 1), { minLength: rows * cols, maxLength: rows * cols }),
      fc.uniqueArray(fc.nat(rows * cols - 1), { minLength: 2, maxLength: 3 }),
    )
    .map(([squares, [start, ...goals]]) => ({
      ...solidMaze(
        rows,
        cols,
        Uint8Array.from(squares, (wall, cell) => ([start, ...goals].includes(cell) ? 0 : wall)),
      ),
      start,
      goals: goals.sort((a, b) => a - b),
    })),
);

export const mazes = fc.oneof(
  solidMazes,
  fc.tuple(recipes, fc.constantFrom(0, 0.5, 1)).map(([recipe, braid]) => generate({ ...recipe, braid })),
);

/** Distances by the plainest method there is, to check the engine against. */
export function distancesFrom(maze, start) {
  const distances = new Map([[start, 0]]);
  for (const [cell, distance] of distances)
    for (const next of openNeighbours(maze, cell)) if (!distances.has(next)) distances.set(next, distance + 1);
  return distances;
}

/** Infinity if there is no path. */
export function fewestMoves(maze) {
  const distances = distancesFrom(maze, maze.start);
  return Math.min(...maze.goals.map((goal) => distances.get(goal) ?? Number.POSITIVE_INFINITY));
}

/** All that makes two mazes the same. */
export function essence({ grid, open, solid, start, goals }) {
  return {
    shape: grid.shape,
    rows: grid.rows,
    cols: grid.cols,
    open: open.join(),
    solid: solid?.join(''),
    start,
    goals,
  };
}

/** For each move of a path, its way across and down. */
export function movesOf({ grid }, path) {
  return path.slice(1).map((cell, i) => grid.centre(cell).map((at, axis) => at - grid.centre(path[i])[axis]));
}

export const arrowFor = ([across, down]) =>
  across ? (across > 0 ? 'ArrowRight' : 'ArrowLeft') : down > 0 ? 'ArrowDown' : 'ArrowUp';

/** Every cell can be reached, in one way only. */
export function expectPerfect(maze) {
  const sides = [...maze.open.keys()].reduce((sum, cell) => sum + openNeighbours(maze, cell).length, 0);
  expect([distancesFrom(maze, maze.start).size, sides / 2]).toEqual([maze.grid.size, maze.grid.size - 1]);
}

/** Whether a cell lies in the room round a goal in the middle. */
export function isInRoom({ grid, goals }, cell) {
  const span = Math.min(grid.width, grid.height);
  return distanceBetween(grid.centre(cell), grid.centre(goals[0])) <= (span >= 22 ? 2.9 : span >= 10 ? 1.55 : 0);
}
