import { goalEstimate, startOf } from '../ends.js';
import type { Grid } from '../grids/grid.js';
import type { Maze } from '../maze.js';
import { firstSide } from '../sides.js';
import type { Frontier } from './frontier.js';
import { Heap } from './heap.js';
import { Queue } from './queue.js';
import { Notes, type Solution, type Solver } from './solution.js';
import { Stack } from './stack.js';

// A search keeps one byte a cell, which stays in the processor's cache where arrays of distances would not.
// The low bits are the side that leads back to the cell's predecessor.
const WAY_BACK = 7;
const SOURCE = 7;
const FOUND = 8;
const VISITED = 16;
const GOAL = 32;

/** Spells out the distances and predecessors, and only if they are asked for. */
function solutionFrom(grid: Grid, state: Uint8Array, visited: Int32Array, goal: number): Solution {
  const before = (cell: number): number =>
    (state[cell] & WAY_BACK) === SOURCE ? -1 : grid.through(cell, state[cell] & WAY_BACK);
  const path: number[] = [];
  for (let cell = goal; cell >= 0; cell = before(cell)) path.push(cell);
  let notes: Notes | undefined;
  const spelt = (): Notes => {
    if (notes) return notes;
    notes = new Notes(grid.size);
    for (let i = 0; i < visited.length; i++) notes.reach(visited[i], before(visited[i]));
    for (let cell = 0; goal >= 0 && cell < grid.size; cell++)
      if ((state[cell] & (FOUND | VISITED)) === FOUND) notes.reach(cell, before(cell));
    return notes;
  };
  return {
    outcome: goal < 0 ? 'no-path' : 'found',
    path: goal < 0 ? null : path.reverse(),
    visited,
    get distance(): Int32Array {
      return spelt().distance;
    },
    get predecessor(): Int32Array {
      return spelt().predecessor;
    },
  };
}

function explore(
  { grid, open }: Maze,
  frontier: Frontier,
  sources: readonly number[],
  goals: readonly number[],
): Solution {
  const state = new Uint8Array(grid.size);
  const order = new Int32Array(grid.size);
  const moves = frontier.ordersByDistance ? new Int32Array(grid.size) : null;
  for (const goal of goals) state[goal] = GOAL;
  for (const source of sources) {
    state[source] |= FOUND | SOURCE;
    frontier.add(source, 0);
  }
  let count = 0;
  let reached = -1;
  while (frontier.size > 0) {
    const cell = frontier.take();
    const here = state[cell];
    if (here & VISITED) continue;
    state[cell] = here | VISITED;
    order[count++] = cell;
    if (here & GOAL) {
      reached = cell;
      break;
    }
    const further = moves === null ? 0 : moves[cell] + 1;
    for (let sides = open[cell] & ~(1 << (here & WAY_BACK)); sides; sides &= sides - 1) {
      const side = firstSide(sides);
      const next = grid.through(cell, side);
      // Only with a heap can a cell be found again by a shorter way.
      if (state[next] & FOUND && (moves === null || moves[next] <= further)) continue;
      state[next] = (state[next] & GOAL) | FOUND | grid.back(cell, side);
      if (moves !== null) moves[next] = further;
      frontier.add(next, further);
    }
  }
  return solutionFrom(grid, state, order.subarray(0, count), reached);
}

/** Depth-first when handed a Stack, breadth-first with a Queue, and A* with a Heap. */
export function search(maze: Maze, frontier: Frontier): Solution {
  return explore(maze, frontier, [startOf(maze)], maze.goals);
}

/** Every cell that can be reached from the sources, with its distance from the nearest. */
export function flood(maze: Maze, sources: readonly number[]): Pick<Solution, 'visited' | 'distance' | 'predecessor'> {
  return explore(maze, new Queue(), sources, []);
}

export const depthFirst: Solver = {
  title: 'Depth-first',
  frontier: 'stack',
  solve: (maze) => search(maze, new Stack()),
};
export const breadthFirst: Solver = {
  title: 'Breadth-first',
  frontier: 'queue',
  solve: (maze) => search(maze, new Queue()),
};
export const aStar: Solver = {
  title: 'A*',
  frontier: 'heap',
  solve: (maze) => search(maze, new Heap(goalEstimate(maze))),
};
