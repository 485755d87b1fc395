import type { Random } from '../../base/random.js';
import type { Grid } from '../grids/grid.js';
import { NORTH } from '../grids/square.js';
import { type Maze, walledMaze } from '../maze.js';

// Finds a jumping maze by local search, as Neller and others do in "Rook Jumping Maze Design Considerations": change one
// number, and keep the change unless it makes the maze worse. Codes depend on every step.

const MAX_CHANGES = 60_000;
/** The chance of keeping a change that makes the maze a little worse, which gets the search out of a dip. */
const YIELDING = 0.004;
const A_LITTLE = 4;

/** For a cell, a number and a side: where that jump lands, or -1. */
type Landings = (cell: number, number: number, side: number) => number;

function landingsOn({ rows, cols }: Grid): Landings {
  return (cell, number, side) => {
    const row = Math.floor(cell / cols) + (side === 0 ? -number : side === 2 ? number : 0);
    const col = (cell % cols) + (side === 1 ? number : side === 3 ? -number : 0);
    return number > 0 && row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : -1;
  };
}

/** Counts how far a table of jumps, with four for each cell, is from a good maze of some length. A good one has 0. */
function faultCounter(size: number, start: number, goal: number, jumps: number): (table: Int8Array) => number {
  const distance = new Int8Array(size);
  const ways = new Int8Array(size);
  const queue = new Int8Array(size);
  const escapes = new Uint8Array(size);
  return (table) => {
    distance.fill(-1);
    distance[start] = 0;
    ways[start] = 1;
    queue[0] = start;
    let found = 1;
    let firstMoves = 0;
    let lastMoves = 0;
    let pairs = 0;
    for (let head = 0; head < found; head++) {
      const cell = queue[head];
      for (let side = 0; side < 4; side++) {
        const next = table[4 * cell + side];
        if (next < 0) continue;
        if (cell === start) firstMoves++;
        // Two cells with the same number, each a jump from the other.
        if (next > cell && table[4 * next + (side ^ 2)] === cell) pairs++;
        if (distance[next] < 0) {
          distance[next] = distance[cell] + 1;
          ways[next] = 0;
          queue[found++] = next;
        }
        if (distance[next] === distance[cell] + 1) ways[next] = Math.min(2, ways[next] + ways[cell]);
      }
    }
    escapes.fill(0);
    escapes[goal] = 1;
    let trapped = size - 1;
    for (let before = size; trapped < before; ) {
      before = trapped;
      for (let at = 0; at < table.length; at++) {
        if (table[at] < 0 || escapes[at >> 2] || !escapes[table[at]]) continue;
        escapes[at >> 2] = 1;
        trapped--;
      }
    }
    for (const next of table) if (next === goal) lastMoves++;
    const length = distance[goal] < 0 ? 3 * jumps : 2 * Math.abs(distance[goal] - jumps) + ways[goal] - 1;
    const forced = 2 * Number(firstMoves < 2) + 2 * Number(lastMoves < 2);
    return length + forced + trapped + Math.max(0, size - found - (size >> 3)) + Math.max(0, pairs - (size >> 3));
  };
}

/** How far a maze that was searched for is from a good one. The search may have ended before it found one. */
export function jumpFlaws({ grid, start, goals }: Maze, numbers: readonly number[], jumps: number): number {
  const land = landingsOn(grid);
  const table = Int8Array.from({ length: 4 * grid.size }, (_, at) => land(at >> 2, numbers[at >> 2], at & 3));
  return faultCounter(grid.size, start ?? 0, goals[0], jumps)(table);
}

/** A maze whose one shortest solution has some number of jumps, or the nearest found. */
export function jumpMaze(grid: Grid, jumps: number, random: Random): Maze {
  const { rows, cols, size } = grid;
  const land = landingsOn(grid);
  const start = random.pick([0, cols - 1]);
  const goal = random.between(cols * (rows >> 1), size - 1);
  const numbers = Array<number>(size).fill(0);
  const table = new Int8Array(4 * size).fill(-1);
  const put = (cell: number, number: number): void => {
    numbers[cell] = number;
    for (let side = 0; side < 4; side++) table[4 * cell + side] = land(cell, number, side);
  };
  const change = (cell: number): void => {
    const [row, col] = grid.place(cell);
    if (cell !== goal) put(cell, random.between(1, Math.max(row, col, rows - 1 - row, cols - 1 - col)));
  };
  for (let cell = 0; cell < size; cell++) change(cell);
  const faultsOf = faultCounter(size, start, goal, jumps);
  let faults = faultsOf(table);
  let best = { faults, numbers: [...numbers] };
  for (let changes = 0; changes < MAX_CHANGES && faults > 0; changes++) {
    const cell = random.below(size);
    const old = numbers[cell];
    change(cell);
    const now = numbers[cell] === old ? faults : faultsOf(table);
    if (now <= faults || (now <= faults + A_LITTLE && random.chance(YIELDING))) faults = now;
    else put(cell, old);
    if (faults < best.faults) best = { faults, numbers: [...numbers] };
  }
  return {
    ...walledMaze(grid),
    start,
    goals: [goal],
    doors: [[start, NORTH]],
    rule: { name: 'jump', numbers: best.numbers },
  };
}
