import assert from 'node:assert';
import createPlanner from 'l1-path-finder';
import { flood, type GeneratorName, generate, mazeFromMatrix, solidify, solve, withEnds } from 'mazebox';
import ndarray from 'ndarray';
import createGraph from 'ngraph.graph';
import { nba } from 'ngraph.path';
import PathFinding from 'pathfinding';
import { Path } from 'rot-js';
import { inTurn, ratio, time } from './measure.js';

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

function matrixOf(side: number, algorithm: GeneratorName): number[][] {
  const thin = generate({ shape: 'square', rows: side >> 1, cols: side >> 1, algorithm, seed: 1 });
  const { solid } = solidify({ ...thin, doors: [] });
  return Array.from({ length: side }, (_, row) => Array.from(solid.subarray(row * side, (row + 1) * side)));
}

function problem(matrix: number[][]): (solver: Solver, runs: number) => Promise<number> {
  const side = matrix.length;
  const wanted = floor(matrix);
  const isFloor = (cell: number): boolean => matrix[Math.floor(cell / side)][cell % side] === 0;
  assert(wanted.every((cell, i) => isFloor(cell) && (i === 0 || [1, side].includes(Math.abs(cell - wanted[i - 1])))));
  // A perfect maze has one path, so all must give the very same.
  return (solver, runs) =>
    time(
      runs,
      () => solver(matrix),
      (path) => assert.deepStrictEqual(path, wanted),
    );
}

/** How much of a maze lies nearer than the exit is luck, so sizes are compared on a search of all of it. */
function timeWhole(matrix: number[][]): Promise<number> {
  const side = matrix.length;
  return time(
    7,
    () => flood(mazeFromMatrix(matrix), [side + 1]).visited,
    (visited) => assert.equal(visited.length, 2 * (side >> 1) ** 2 - 1),
  );
}

/** A backtracker's maze is a few long corridors, and Kruskal's branches all the time, which is the harder to search. */
export async function solving(): Promise<void> {
  for (const algorithm of ['backtracker', 'kruskal'] as const) {
    const matrix = matrixOf(1001, algorithm);
    const large = matrixOf(3165, algorithm);
    const usual = problem(matrix);
    const tenfold = problem(large);
    // Before the peers, whose garbage would be collected on mazebox's clock.
    const sizes = await inTurn(
      3,
      () => timeWhole(large),
      () => timeWhole(matrix),
    );
    const oursTenfold = await tenfold(mazebox, 7);
    const { 'PathFinding.js': pathFinding, ...others } = PEERS;
    const [ours, theirs] = await inTurn(
      5,
      () => usual(mazebox, 9),
      () => usual(pathFinding, 3),
    );
    ratio(`${algorithm}, 1001×1001: a bare search / mazebox`, await usual(floor, 21), ours, 'ms');
    ratio('PathFinding.js / mazebox', theirs, ours, 'ms', { atLeast: 20, aim: 40 });
    for (const [name, peer] of Object.entries(others))
      ratio(`${name} / mazebox`, await usual(peer, 1), ours, 'ms', { atLeast: 1 });
    ratio('3165×3165: PathFinding.js / mazebox', await tenfold(pathFinding, 1), oursTenfold, 'ms');
    ratio('ten times the cells, searching all of them', ...sizes, 'ms');
  }
}
