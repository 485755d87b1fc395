import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  checkPath,
  generate,
  Heap,
  mazeFromMatrix,
  openNeighbours,
  Queue,
  readMaze,
  readPath,
  SOLVERS,
  Stack,
  search,
  solve,
  withEnds,
} from '../../src/index.js';
import { essence, fewestMoves, mazes, recipes, solidMazes } from '../support/mazes.js';

const SHORTEST = ['bfs', 'astar', 'bidirectional', 'dead-end-filling'];

test.each(Object.keys(SOLVERS))(
  '%s finds a true path or says that there is none, and leaves the maze alone',
  (name) => {
    fc.assert(
      fc.property(mazes, (maze) => {
        const before = essence(maze);
        const fewest = fewestMoves(maze);
        const { outcome, path, visited, distance, predecessor } = solve(maze, name);
        expect(essence(maze)).toEqual(before);
        expect(new Set(visited).size).toBe(visited.length);
        if (name === 'wall-follower' && !path) return void expect(outcome).toBe('gave-up');
        expect(outcome).toBe(Number.isFinite(fewest) ? 'found' : 'no-path');
        if (!path) return;
        expect(checkPath(maze, path)).toEqual([]);
        if (SHORTEST.includes(name)) expect(path.length - 1).toBe(fewest);
        expect(path.map((cell) => distance[cell])).toEqual([...path.keys()]);
        const linked = (cell) =>
          distance[predecessor[cell]] === distance[cell] - 1 && openNeighbours(maze, cell).includes(predecessor[cell]);
        expect([...visited].filter((cell) => distance[cell] > 0 && !linked(cell))).toEqual([]);
      }),
      { numRuns: 300 },
    );
  },
);

test('a wall follower gets through every perfect maze, and an open room', () => {
  fc.assert(fc.property(recipes, (recipe) => solve(generate(recipe), 'wall-follower').outcome === 'found'));
  expect(solve(readMaze('.....\n.....\n..S..\n.....\n....E'), 'wall-follower').outcome).toBe('found');
});

test('a wall follower gives up on a goal on an island, which has a path', () => {
  const maze = readMaze(readFileSync('mazes/contest-16x16.txt'));
  expect([solve(maze, 'wall-follower').outcome, solve(maze).outcome]).toEqual(['gave-up', 'found']);
});

test('the one routine is depth-first with a stack and breadth-first with a queue', () => {
  const maze = withEnds(
    mazeFromMatrix([
      [0, 0, 0],
      [0, 0, 0],
      [0, 0, 0],
    ]),
    { start: [1, 1], end: [3, 3] },
  );
  expect([...search(maze, new Queue()).visited]).toEqual([0, 1, 3, 2, 4, 6, 5, 7, 8]);
  expect([...search(maze, new Stack()).visited]).toEqual([0, 3, 6, 7, 8]);
});

test.each([
  ['stack', () => new Stack(), (list) => list.pop()],
  ['queue', () => new Queue(), (list) => list.shift()],
  ['heap', () => new Heap((cell) => cell), (list) => list.sort((a, b) => a - b).shift()],
])('the %s behaves as a plain list would while it grows and wraps round', (_name, make, take) => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(999), { freq: 3 }), { size: 'large' }), (steps) => {
      const frontier = make();
      const list = [];
      for (const cell of [...steps, ...steps.map(() => null)]) {
        if (cell !== null) frontier.add(list[list.push(cell) - 1], 0);
        else if (list.length > 0) expect(frontier.take()).toBe(take(list));
      }
      expect(() => frontier.take()).toThrow(/empty/);
    }),
    { numRuns: 30 },
  );
});

test.each([
  [[0, 3, 6, 7, 8], []],
  [[3, 6, 7, 8], ['start']],
  [[0, 3, 6, 7], ['end']],
  [[0, 6, 7, 8], ['jump']],
  [[0, 1, 2, 3, 6, 7, 8], ['jump']],
  [[0, 1, 4, 7, 8], ['wall']],
  [[0, 1, 0, 3, 6, 7, 8], ['repeat']],
])('the path %j has the faults %j', (path, kinds) => {
  expect(checkPath(readMaze('S..\n.#.\n..E'), path).map(({ kind }) => kind)).toEqual(kinds);
});

test.each([
  '0 3 4',
  '[0, 3, 4]',
  '0\r\n3\r\n4\r\n',
  'row,col\n1,1\n2,1\n2,2',
  '(1, 1) (2, 1) (2, 2)',
  '1,1 2,1 2,2',
  '[[1,1],[2,1],[2,2]]',
  '{"moves":2,"path":[0,3,4]}',
])('a path may be written %j', (text) => {
  expect(readPath(text, readMaze('S..\n.#.\n..E').grid)).toEqual([0, 3, 4]);
});

test('a floor square leads to just the floor squares beside it', () => {
  fc.assert(
    fc.property(solidMazes, (maze) => {
      const { grid, solid } = maze;
      const cells = [...solid.keys()];
      const beside = (cell) =>
        cells.filter((other) => grid.fewestMoves(cell, other) === 1 && !solid[cell] && !solid[other]);
      expect(cells.map((cell) => openNeighbours(maze, cell).sort((a, b) => a - b))).toEqual(cells.map(beside));
    }),
  );
  expect(() =>
    mazeFromMatrix([
      [0, 1],
      [0, 2],
    ]),
  ).toThrow('Row 2 has a square that is neither');
  expect(() => mazeFromMatrix([[0, 256]])).toThrow('Row 1 has a square that is neither');
});
