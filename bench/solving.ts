import assert from 'node:assert';
import createPlanner from 'l1-path-finder';
import { type GeneratorName, generate, mazeFromMatrix, solidify, solve, withEnds } from 'mazebox';
import ndarray from 'ndarray';
import createGraph from 'ngraph.graph';
import { nba } from 'ngraph.path';
import PathFinding from 'pathfinding';
import { Path } from 'rot-js';
import { ratio, time } from './measure.js';

/** From a plain matrix to a path of ranks, from the top left floor square to the bottom right one. */
type Solver = (matrix: number[][]) => number[];

const mazebox: Solver = (matrix) =>
  solve(withEnds(mazeFromMatrix(matrix), { start: [2, 2], end: [matrix.length - 1, matrix.length - 1] })).path ?? [];

const PEERS: Record<string, Solver> = {
  'PathFinding.js'(matrix: number[][]): number[] {
    const side = matrix.length;
    return new PathFinding.BreadthFirstFinder()
      .findPath(1, 1, side - 2, side - 2, new PathFinding.Grid(matrix))
      .map(([x, y]) => y * side + x);
  },
  'ngraph.path'(matrix: number[][]): number[] {
    const side = matrix.length;
    const graph = createGraph();
    for (let row = 0; row < side - 1; row++) {
      for (let col = 0, cell = row * side; col < side - 1; col++, cell++) {
        if (!matrix[row][col] && !matrix[row][col + 1]) graph.addLink(cell, cell + 1);
        if (!matrix[row][col] && !matrix[row + 1][col]) graph.addLink(cell, cell + side);
      }
    }
    return nba(graph)
      .find(side + 1, side * side - side - 2)
      .map(({ id }) => Number(id))
      .reverse();
  },
  'rot-js'(matrix: number[][]): number[] {
    const side = matrix.length;
    const path: number[] = [];
    new Path.Dijkstra(side - 2, side - 2, (x, y) => matrix[y]?.[x] === 0, { topology: 4 }).compute(1, 1, (x, y) =>
      path.push(y * side + x),
    );
    return path;
  },
  'l1-path-finder'(matrix: number[][]): number[] {
    const side = matrix.length;
    const squares = new Uint8Array(side * side);
    for (const [row, values] of matrix.entries()) squares.set(values, row * side);
    const corners: number[] = [];
    createPlanner(ndarray(squares, [side, side])).search(side - 2, side - 2, 1, 1, corners);
    const path = [corners[0] * side + corners[1]];
    for (let i = 2; i < corners.length; i += 2) {
      const step = Math.sign(corners[i] - corners[i - 2]) * side + Math.sign(corners[i + 1] - corners[i - 1]);
      while (path[path.length - 1] !== corners[i] * side + corners[i + 1]) path.push(path[path.length - 1] + step);
    }
    return path.reverse();
  },
};

/** Each cell once, with nothing kept but where it was reached from. */
const floor: Solver = (matrix) => {
  const side = matrix.length;
  const from = new Int32Array(side * side);
  for (let row = 0; row < side; row++)
    for (let col = 0, values = matrix[row]; col < side; col++) from[row * side + col] = -values[col];
  const queue = new Int32Array(side * side);
  const goal = side * side - side - 2;
  const steps = [-side, 1, side, -1];
  queue[0] = side + 1;
  from[side + 1] = -1;
  for (let head = 0, tail = 1; queue[head] !== goal; head++) {
    for (let i = 0; i < 4; i++) {
      const next = queue[head] + steps[i];
      if (from[next] !== 0) continue;
      from[next] = queue[head];
      queue[tail++] = next;
    }
  }
  const path = [];
  for (let cell = goal; cell > 0; cell = from[cell]) path.push(cell);
  return path.reverse();
};

function problem(side: number, algorithm: GeneratorName): (solver: Solver, runs: number) => Promise<number> {
  const { solid } = solidify({
    ...generate({ shape: 'square', rows: side >> 1, cols: side >> 1, algorithm, seed: 1 }),
    doors: [],
  });
  const matrix = Array.from({ length: side }, (_, row) => Array.from(solid.subarray(row * side, (row + 1) * side)));
  const wanted = floor(matrix);
  assert(wanted.every((cell, i) => !solid[cell] && (i === 0 || [1, side].includes(Math.abs(cell - wanted[i - 1])))));
  // A perfect maze has one path, so all must give the very same.
  return (solver, runs) =>
    time(
      runs,
      () => solver(matrix),
      (path) => assert.deepStrictEqual(path, wanted),
    );
}

/** A backtracker's maze is a few long corridors, and Kruskal's branches all the time, which is the harder to search. */
export async function solving(): Promise<void> {
  for (const algorithm of ['backtracker', 'kruskal'] as const) {
    const [usual, tenfold] = [problem(1001, algorithm), problem(3165, algorithm)];
    const [ours, oursTenfold] = [await usual(mazebox, 21), await tenfold(mazebox, 7)];
    const bare = await usual(floor, 21);
    ratio(`${algorithm}, 1001×1001: a bare search / mazebox`, bare, ours, 'ms');
    for (const [name, peer] of Object.entries(PEERS)) {
      const first = name === 'PathFinding.js';
      ratio(`${name} / mazebox`, await usual(peer, first ? 7 : 1), ours, 'ms', { atLeast: first ? 40 : 1 });
    }
    ratio('ten times the cells', oursTenfold, ours, 'ms');
    ratio('ten times the cells, for the bare search', await tenfold(floor, 7), bare, 'ms');
    ratio('3165×3165: PathFinding.js / mazebox', await tenfold(PEERS['PathFinding.js'], 1), oursTenfold, 'ms');
  }
}
