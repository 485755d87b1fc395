import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mazeFromCode, openNeighbours, PICTURES, solve, storyOf, themesFor } from '../../src/index.js';
import { SCENES } from '../../src/maze/art/scenes.js';
import { spriteRows } from '../../src/maze/art/sprites.js';
import { figureRoom } from '../../src/maze/drawing/themed-ends.js';
import { generateFromSeed } from '../../src/maze/generate.js';
import { distancesFrom, isInRoom } from '../support/mazes.js';

const story = (maze) => storyOf(maze, (line) => line);

test.each(Object.keys(PICTURES))('the %s is entered and left at its own doorways, at every size', (silhouette) => {
  const { picture, doorways } = SCENES[silhouette];
  for (const cols of [11, 15, 19, 29]) {
    const rows = Math.ceil((cols * picture.height) / 100);
    const recipe = { shape: 'square', rows, cols, algorithm: 'prim', silhouette, theme: themesFor(silhouette)[0] };
    const maze = generateFromSeed(recipe, cols);
    const [top, bottom] = maze.doors.map(([cell]) => (100 * maze.grid.centre(cell)[0]) / cols);
    expect(Math.max(Math.abs(top - doorways.top), Math.abs(bottom - doorways.bottom))).toBeLessThanOrEqual(100 / cols);
    expect(story(mazeFromCode(maze.code))).toEqual([SCENES[silhouette].story]);
  }
});

test.each(Object.keys(PICTURES))('a hidden %s is drawn by its way at every size', (reveal) => {
  const sprite = spriteRows(reveal);
  for (let width = sprite[0].length; width <= 28; width++) {
    const rows = Math.ceil((width * sprite.length) / sprite[0].length) + 2;
    const maze = generateFromSeed(
      { shape: 'square', rows, cols: width + 2, algorithm: 'decoy', reveal, sprite: true },
      width,
    );
    const covered = solve(maze).path.filter((cell) => maze.picture[cell]).length;
    expect(covered / maze.picture.filter(Boolean).length).toBeGreaterThanOrEqual(0.85);
  }
});

test('an old code, or another pair, gets a line that cannot disagree with its picture', () => {
  const recipe = { shape: 'square', rows: 20, cols: 15, algorithm: 'prim', silhouette: 'snowman', theme: 'snowman' };
  for (const maze of [mazeFromCode('A2FS-QBBX-G9B6'), generateFromSeed(recipe, 1)])
    expect(story(maze)).toEqual(['Find the way through the picture!']);
  expect(story(mazeFromCode('8VHZ-VCYE-NH52'))[1]).toMatch(/to the middle/);
  expect(story(generateFromSeed({ shape: 'weave', rows: 9, cols: 9, algorithm: 'prim' }, 1))[1]).toMatch(/bridge/);
});

test('a goal in the middle has a room with one entrance, and every cell can still be reached', () => {
  const recipes = fc.record({
    shape: fc.constantFrom('square', 'hex', 'triangle', 'circle'),
    rows: fc.integer({ min: 13, max: 21 }),
    algorithm: fc.constantFrom('backtracker', 'prim', 'decoy'),
  });
  fc.assert(
    fc.property(recipes, fc.nat(), (recipe, seed) => {
      const maze = generateFromSeed({ ...recipe, cols: recipe.shape === 'triangle' ? 30 : 14, goal: 'centre' }, seed);
      const { grid, goals, start } = maze;
      const entrances = [...maze.open.keys()]
        .filter((cell) => isInRoom(maze, cell))
        .flatMap((cell) => openNeighbours(maze, cell))
        .filter((cell) => !isInRoom(maze, cell));
      expect([entrances.length, distancesFrom(maze, start).size]).toEqual([1, grid.size]);
      expect(figureRoom(maze, goals[0])).toBeGreaterThan(2 * figureRoom(maze, start));
      expect(mazeFromCode(maze.code).open).toEqual(maze.open);
    }),
    { numRuns: 40 },
  );
});
