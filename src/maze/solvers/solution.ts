import type { Maze } from '../maze.js';

export interface Solution {
  /** `gave-up` says nothing about whether there is a path. */
  outcome: 'found' | 'no-path' | 'gave-up';
  /** Ranks from the start to the exit. */
  path: number[] | null;
  /** The cells visited, in order, each once. */
  visited: Int32Array;
  /** By rank: the moves from the start along the predecessors, or -1 for a cell not reached. */
  distance: Int32Array;
  /** By rank: the cell it was reached from, or -1. */
  predecessor: Int32Array;
}

/** An entry in the table of solvers. */
export interface Solver {
  title: string;
  /** The data structure that holds its frontier, if it has one. */
  frontier?: 'stack' | 'queue' | 'heap';
  /** It promises a shortest path. */
  findsShortest?: true;
  solve(maze: Maze): Solution;
}

/** The cells that a solver has visited, with their distances and predecessors. */
export class VisitLog {
  readonly distance: Int32Array;
  readonly predecessor: Int32Array;
  private readonly order: Int32Array;
  private count = 0;

  constructor(size: number) {
    this.distance = new Int32Array(size).fill(-1);
    this.predecessor = new Int32Array(size).fill(-1);
    this.order = new Int32Array(size);
  }

  /** `from` is -1 for a cell where the search begins. */
  reach(cell: number, from: number): void {
    this.predecessor[cell] = from;
    this.distance[cell] = from < 0 ? 0 : this.distance[from] + 1;
  }

  visit(cell: number): void {
    this.order[this.count++] = cell;
  }

  /** For a solver that walks: records a step to a new cell. Returns false if the cell was visited before. */
  enter(cell: number, from: number): boolean {
    if (this.distance[cell] >= 0) return false;
    this.reach(cell, from);
    this.visit(cell);
    return true;
  }

  found(goal: number): Solution {
    const path = new Array<number>(this.distance[goal] + 1);
    for (let i = path.length - 1, cell = goal; i >= 0; i--, cell = this.predecessor[cell]) path[i] = cell;
    return { ...this.ended('found'), path };
  }

  ended(outcome: Solution['outcome']): Solution {
    const { distance, predecessor } = this;
    return { outcome, path: null, visited: this.order.subarray(0, this.count), distance, predecessor };
  }
}
