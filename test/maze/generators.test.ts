import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GENERATORS, generate, openNeighbours, pictureOutline, Random } from '../../src/index.js';
import { createGrid } from '../../src/maze/grids/index.js';
import { distancesFrom, expectPerfect, recipes } from '../support/mazes.js';

test.each(Object.keys(GENERATORS))('%s makes a tree of every size from 1×2 up', (algorithm) => {
  for (let rows = 1; rows <= 9; rows++) {
    for (let cols = rows > 1 ? 1 : 2; cols <= 9; cols++)
      expectPerfect(generate({ shape: 'square', rows, cols, algorithm, seed: rows * cols }));
  }
});

test('every shape and mask gives a perfect maze, with its entrance above its exit', () => {
  fc.assert(
    fc.property(recipes, (recipe) => {
      const maze = generate(recipe);
      expectPerfect(maze);
      expect(maze.goals).not.toContain(maze.start);
      expect(maze.grid.centre(maze.start)[1]).toBeLessThanOrEqual(maze.grid.centre(maze.goals[0])[1]);
    }),
    { numRuns: 400 },
  );
});

test('braiding keeps a maze connected, and in full leaves no dead end', () => {
  fc.assert(
    fc.property(recipes, (recipe) => {
      const maze = generate({ ...recipe, braid: 1 });
      expect(distancesFrom(maze, 0).size).toBe(maze.grid.size);
      for (const cell of maze.open.keys())
        if (openNeighbours(maze, cell).length === 1) expect(maze.open[cell]).toBe(maze.grid.inner(cell));
    }),
  );
});

test.each([
  ['wilson', true],
  ['aldous-broder', true],
  ['backtracker', false],
  ['prim', false],
])('%s is uniform over the 192 mazes of 3×3: %s', (algorithm, uniform) => {
  const counts = new Map();
  for (let seed = 0; seed < 192 * 60; seed++) {
    const key = generate({ shape: 'square', rows: 3, cols: 3, algorithm, seed }).open.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce(
    (sum, count) => sum + (count - 60) ** 2 / 60,
    (192 - counts.size) * 60,
  );
  // With 191 degrees of freedom, a fair generator passes 257 once in a thousand times.
  expect(chiSquared < 257).toBe(uniform);
});

test('neighbours share an edge, in every shape', () => {
  for (const shape of ['square', 'hex', 'triangle', 'circle']) {
    const grid = createGrid(shape, 7, 6);
    for (let cell = 0; cell < grid.size; cell++) {
      for (let side = 0; side < grid.sides; side++) {
        const next = grid.neighbour(cell, side);
        if (next < 0) continue;
        expect(grid.neighbour(next, grid.back(cell, side))).toBe(cell);
        expect(grid.edge(next, grid.back(cell, side)).at(-1)).toEqual(
          grid.edge(cell, side)[0].map((at) => expect.closeTo(at, 2)),
        );
      }
    }
  }
});

test('a generator that needs a rectangle says so', () => {
  expect(() => generate({ shape: 'hex', rows: 4, cols: 4, algorithm: 'eller', seed: 1 })).toThrow(
    /eller makes only square mazes.*wilson/,
  );
});

test('a mask in pieces is joined up, and one of dust or of nothing is refused', () => {
  const recipe = { shape: 'square', rows: 40, cols: 40, algorithm: 'wilson', seed: 1 };
  const picture = (dark) =>
    pictureOutline(
      40,
      40,
      Uint8Array.from({ length: 1600 }, (_, i) => (dark(i % 40, Math.floor(i / 40)) ? 0 : 255)),
    );
  const maze = generate(recipe, { outline: picture((x, y) => (x < 10 && y < 10) || (x >= 30 && y >= 30)) });
  expectPerfect(maze);
  expect([maze.grid.size, maze.code]).toEqual([200 + 41, null]);
  expect(() => generate(recipe, { outline: picture((x, y) => x % 3 === 0 && y % 3 === 0) })).toThrow(/separate pieces/);
  expect(() => picture(() => false)).toThrow(/nothing dark/);
});

test('weights decide how often each is picked', () => {
  const random = new Random(1);
  const picks = Array.from({ length: 8000 }, () => random.weighted([0, 1, 3], (weight) => weight));
  expect(picks).not.toContain(0);
  expect(picks.filter((pick) => pick === 3).length / 8000).toBeCloseTo(0.75, 1);
});
