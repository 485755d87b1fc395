import { goalEstimate, startOf } from '../ends.js';
import type { Grid } from '../grids/grid.js';
import type { Maze } from '../maze.js';
import { hasOwnMoves, refuseOwnMoves } from '../rules/rule.js';
import { firstSide } from '../sides.js';
import type { Frontier } from './frontier.js';
import { Heap } from './heap.js';
import { Queue } from './queue.js';
import { type Solution, type Solver, VisitLog } from './solution.js';
import { Stack } from './stack.js';
import { searchTrails } from './trail-search.js';

// A search keeps one byte a cell, which stays in the processor's cache where arrays of distances would not.
// The low bits are the side that leads back to the cell's predecessor.
const WAY_BACK = 7;
const SOURCE = 7;
const FOUND = 8;
const VISITED = 16;
const GOAL = 32;

/**
 * Computes the distances and predecessors lazily. It is a class because getters in an object literal would keep its
 * arrays alive until the next full garbage collection.
 */
class Explored implements Solution {
  readonly outcome: Solution['outcome'];
  readonly path: number[] | null;
  readonly #grid: Grid;
  readonly #state: Uint8Array;
  #log: VisitLog | undefined;

  constructor(
    grid: Grid,
    state: Uint8Array,
    readonly visited: Int32Array,
    goal: number,
  ) {
    this.#grid = grid;
    this.#state = state;
    const path: number[] = [];
    for (let cell = goal; cell >= 0; cell = this.#before(cell)) path.push(cell);
    this.outcome = goal < 0 ? 'no-path' : 'found';
    this.path = goal < 0 ? null : path.reverse();
  }

  get distance(): Int32Array {
    return this.#spelt().distance;
  }

  get predecessor(): Int32Array {
    return this.#spelt().predecessor;
  }

  #before(cell: number): number {
    const side = this.#state[cell] & WAY_BACK;
    return side === SOURCE ? -1 : this.#grid.through(cell, side);
  }

  #spelt(): VisitLog {
    if (this.#log) return this.#log;
    const { visited, path } = this;
    const log = new VisitLog(this.#grid.size);
    for (let i = 0; i < visited.length; i++) log.reach(visited[i], this.#before(visited[i]));
    for (let cell = 0; path && cell < this.#grid.size; cell++)
      if ((this.#state[cell] & (FOUND | VISITED)) === FOUND) log.reach(cell, this.#before(cell));
    this.#log = log;
    return log;
  }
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
  return new Explored(grid, state, order.subarray(0, count), reached);
}

/** Depth-first when handed a Stack, breadth-first with a Queue, and A* with a Heap. */
export function search(maze: Maze, frontier: Frontier): Solution {
  if (frontier.ordersByDistance) refuseOwnMoves(maze);
  if (hasOwnMoves(maze)) return searchTrails(maze, frontier, [startOf(maze)]);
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
  findsShortest: true,
  solve: (maze) => search(maze, new Queue()),
};
export const aStar: Solver = {
  title: 'A*',
  frontier: 'heap',
  findsShortest: true,
  solve: (maze) => search(maze, new Heap(goalEstimate(maze))),
};
