import { startOf } from '../ends.js';
import { isOpen, type Maze } from '../maze.js';
import { refuseOwnMoves } from '../rules/rule.js';
import { flood } from '../solvers/search.js';

/** A maze with its cheese: what can be smelt and seen from each cell. Any number of runs can share one. */
export class Arena {
  readonly start: number;
  /** By rank: the moves to the nearest cheese, or -1 where the smell does not reach. */
  readonly smell: Int32Array;
  /** For each cell with cheese in a straight line, the side to look out of and how far away it is. */
  private readonly views = new Map<number, { side: number; range: number }>();
  private readonly hasView: Uint8Array;

  constructor(readonly maze: Maze) {
    const { grid } = maze;
    refuseOwnMoves(maze);
    this.start = startOf(maze);
    this.smell = flood(maze, maze.goals).distance;
    this.hasView = new Uint8Array(grid.size);
    for (const goal of maze.goals) {
      for (let first = 0; first < grid.sides; first++) {
        for (let cell = goal, side = first, range = 1; side >= 0 && isOpen(maze, cell, side); range++) {
          const next = grid.through(cell, side);
          if (this.smell[next] === 0) break;
          if (range < (this.views.get(next)?.range ?? Number.POSITIVE_INFINITY)) {
            this.views.set(next, { side: grid.back(cell, side), range });
          }
          this.hasView[next] = 1;
          [cell, side] = [next, grid.ahead(cell, side)];
        }
      }
    }
  }

  look(cell: number, range: number): number {
    const view = this.hasView[cell] ? this.views.get(cell) : undefined;
    return view && view.range <= range ? view.side : -1;
  }

  sniff(cell: number): number {
    const { maze, smell } = this;
    for (let side = 0; side < maze.grid.sides; side++) {
      if (isOpen(maze, cell, side) && smell[maze.grid.through(cell, side)] < smell[cell]) return side;
    }
    return -1;
  }
}
