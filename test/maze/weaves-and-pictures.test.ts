import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  generate,
  openNeighbours,
  PICTURES,
  pathLines,
  pictureOutline,
  readMaze,
  solve,
  THEMES,
  themesInSeason,
  writeMaze,
} from '../../src/index.js';
import { toggleSide } from '../../src/maze/maze.js';
import {
  centreRecipes,
  essence,
  expectPerfect,
  revealRecipes,
  silhouetteRecipes,
  weaveRecipes,
} from '../support/mazes.js';

const jsonOf = (maze) => JSON.parse(writeMaze(maze, 'json'));
const tunnelsOf = ({ passages, cols }) => passages.filter(([from, to]) => ![1, cols].includes(to - from));

test('in a weave’s JSON a tunnel is one passage, under a cell whose own passage runs straight across it', () => {
  fc.assert(
    fc.property(weaveRecipes, fc.constantFrom(0, 0.5), (recipe, braid) => {
      const maze = generate({ ...recipe, braid });
      const json = jsonOf(maze);
      expect(json.centres).toHaveLength(recipe.rows * recipe.cols);
      for (const [from, to] of tunnelsOf(json)) {
        expect([2, 2 * json.cols]).toContain(to - from);
        const bridge = (from + to) / 2;
        const across = to - from === 2 ? json.cols : 1;
        expect(json.passages.filter((passage) => passage.includes(bridge))).toEqual([
          [bridge - across, bridge],
          [bridge, bridge + across],
        ]);
      }
      const read = readMaze(JSON.stringify({ ...json, code: null }));
      expect([essence(read), read.grid.bridges]).toEqual([essence(maze), maze.grid.bridges]);
    }),
  );
});

test.each(['backtracker', 'kruskal', 'decoy'])('%s weaves, and its trace builds the same maze', (algorithm) => {
  const trace = [];
  const maze = generate({ shape: 'weave', rows: 20, cols: 20, algorithm, seed: 1 }, { trace });
  expect(tunnelsOf(jsonOf(maze)).length).toBeGreaterThan(5);
  const open = new Uint8Array(maze.grid.size);
  for (let i = 0; i < trace.length; i += 2) toggleSide(maze.grid, open, trace[i], trace[i + 1]);
  expect(open).toEqual(maze.open);
});

test('a path is drawn in pieces where it goes under a bridge', () => {
  const cross = { format: 'mazebox-maze', version: 1, shape: 'weave', rows: 3, cols: 3, start: 3, goals: [5] };
  const maze = readMaze(
    JSON.stringify({
      ...cross,
      passages: [
        [3, 5],
        [1, 4],
        [4, 7],
      ],
    }),
  );
  expect(pathLines(maze.grid, solve(maze).path)).toEqual([
    [
      [0.5, 1.5],
      [1, 1.5],
    ],
    [
      [2, 1.5],
      [2.5, 1.5],
    ],
  ]);
  for (const [passages, fault] of [
    [
      [
        [3, 5],
        [1, 7],
      ],
      /crosses another tunnel/,
    ],
    [
      [
        [3, 5],
        [3, 4],
      ],
      /not neighbours/,
    ],
    [[[0, 4]], /not neighbours/],
  ])
    expect(() => readMaze(JSON.stringify({ ...cross, passages }))).toThrow(fault);
  expect(() => readMaze(JSON.stringify({ ...cross, shape: 'square', passages: [[3, 5]] }))).toThrow(/not neighbours/);
});

test('a maze into the middle has one door, and its goal is the nearest cell to the centre', () => {
  fc.assert(
    fc.property(centreRecipes, (recipe) => {
      const { grid, goals, doors, start } = generate(recipe);
      const away = (cell) => Math.hypot(grid.centre(cell)[0] - grid.width / 2, grid.centre(cell)[1] - grid.height / 2);
      expect(doors).toEqual([[start, expect.any(Number)]]);
      expect(away(goals[0])).toBeCloseTo(Math.min(...Array.from({ length: grid.size }, (_, cell) => away(cell))));
    }),
  );
});

test('a silhouette is a perfect maze with both doors, and keeps its picture and theme in JSON', () => {
  fc.assert(
    fc.property(silhouetteRecipes, (recipe) => {
      const maze = generate({ ...recipe, theme: 'dog' });
      expectPerfect(maze);
      expect(maze.grid.centre(maze.start)[1]).toBeLessThan(maze.grid.centre(maze.goals[0])[1]);
      const read = readMaze(JSON.stringify({ ...jsonOf(maze), code: null }));
      expect([essence(read), read.silhouette, read.theme]).toEqual([essence(maze), recipe.silhouette, 'dog']);
    }),
    { numRuns: 60 },
  );
});

/** How much of the picture the solution covers, and how much of the solution is in the picture. */
function overlapOf(maze) {
  const dark = jsonOf(maze).picture.join('');
  const { path } = solve(maze);
  const both = path.filter((cell) => dark[cell] === '1').length;
  return { covered: both / dark.replaceAll('0', '').length, inside: both / path.length };
}

test('a hidden picture is a perfect maze whose solution covers 85% of the picture, and little else', () => {
  fc.assert(
    fc.property(revealRecipes, (recipe) => {
      const maze = generate(recipe);
      expectPerfect(maze);
      expect(overlapOf(maze).covered).toBeGreaterThanOrEqual(0.85);
      expect(overlapOf(maze).inside).toBeGreaterThanOrEqual(0.7);
    }),
    { numRuns: 60 },
  );
});

test('a hidden picture has as many walls, bends and forks as the maze round it', () => {
  const [light, dark] = [0, 1].map(() => ({ cells: 0, walls: 0, straight: 0, forks: 0 }));
  for (const [seed, reveal] of Object.keys(PICTURES).entries()) {
    const maze = generate({ shape: 'square', rows: 40, cols: 30, algorithm: 'decoy', reveal, margin: 4, seed });
    for (const [cell, open] of maze.open.entries()) {
      const tally = maze.picture[cell] ? dark : light;
      const ways = openNeighbours(maze, cell).length;
      tally.cells++;
      tally.walls += 4 - ways;
      tally.straight += Number(open === 0b0101 || open === 0b1010);
      tally.forks += Number(ways > 2);
    }
  }
  for (const [what, within] of [
    ['walls', 0.1],
    ['straight', 0.05],
    ['forks', 0.05],
  ])
    expect(Math.abs(dark[what] / dark.cells - light[what] / light.cells), what).toBeLessThan(within);
});

test.each([
  ['two blobs apart', (x, y) => Math.hypot(x - 15, y - 50) < 15 || Math.hypot(x - 85, y - 30) < 15],
  ['a thin ring', (x, y) => Math.abs(Math.hypot(x - 50, y - 50) - 45) < 1.5],
  ['a comb', (x, y) => y < 15 || x % 25 < 10],
])('a picture of your own can be hidden: %s', (_name, isDark) => {
  const grey = Uint8Array.from({ length: 10_000 }, (_, i) => (isDark(i % 100, Math.floor(i / 100)) ? 0 : 255));
  for (let seed = 0; seed < 5; seed++) {
    const recipe = { shape: 'square', rows: 32, cols: 32, algorithm: 'decoy', seed };
    const maze = generate(recipe, { hidden: pictureOutline(100, 100, grey) });
    expectPerfect(maze);
    expect([maze.code, overlapOf(maze).covered >= 0.85]).toEqual([null, true]);
  }
});

test.each([
  [{ reveal: 'cat', shape: 'hex' }, /needs a square maze/],
  [{ reveal: 'cat', algorithm: 'prim' }, /decoy generator/],
  [{ reveal: 'cat', silhouette: 'cat' }, /only one of/],
  [{ reveal: 'cat', rows: 5 }, /too small for this picture/],
  [{ reveal: 'cat', rows: 300, cols: 300 }, /40000 cells/],
  [{ silhouette: 'fish', goal: 'centre' }, /ends at the edge/],
  [{ silhouette: 'fish', shape: 'circle' }, /circle maze cannot/],
  [{ silhouette: 'fish', rows: 3 }, /too few cells/],
])('%j is refused with the reason', (more, reason) => {
  expect(() => generate({ shape: 'square', rows: 20, cols: 20, algorithm: 'decoy', seed: 1, ...more })).toThrow(reason);
});

test('every month has a theme, which the south has half a year later unless it belongs to a date', () => {
  for (let month = 1; month <= 12; month++) expect(themesInSeason(month, false)).not.toEqual([]);
  expect([themesInSeason(1, false), themesInSeason(7, true)]).toEqual(Array(2).fill(['penguin', 'snowman', 'cat']));
  expect([10, 4].map((month) => themesInSeason(month, true).includes('ghost'))).toEqual([true, false]);
  expect(new Set(Object.values(THEMES).map(({ story }) => story)).size).toBe(52);
});
