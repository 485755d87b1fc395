import type { Random } from '../../base/random.js';
import { type Grid, sideTowards } from '../grids/grid.js';
import { toggleSide } from '../maze.js';
import { firstSide } from '../sides.js';

/** The state of a maze while a generator carves it. */
export class Carving {
  readonly open: Uint8Array;

  /** `trace` receives a cell and a side for each wall that is removed or added. */
  constructor(
    readonly grid: Grid,
    readonly random: Random,
    readonly ends: readonly [start: number, goal: number],
    private readonly trace?: number[],
  ) {
    this.open = new Uint8Array(grid.size);
  }

  /** Opens a closed side, or closes an open one. Returns the cell across it. */
  toggle(cell: number, side: number): number {
    toggleSide(this.grid, this.open, cell, side);
    this.trace?.push(cell, side);
    return this.grid.through(cell, side);
  }

  /** Opens a passage along some cells. */
  follow(path: readonly number[]): void {
    for (let i = 1; i < path.length; i++) this.toggle(path[i - 1], sideTowards(this.grid, path[i - 1], path[i]));
  }

  /** The sides whose neighbours have no passage yet. */
  untouched(cell: number): number {
    const { grid, open } = this;
    let sides = 0;
    for (let left = grid.inner(cell); left; left &= left - 1) {
      const side = firstSide(left);
      if (open[grid.through(cell, side)] === 0) sides |= 1 << side;
    }
    return sides;
  }

  /** The sides whose neighbours have a passage. */
  touched(cell: number): number {
    return this.grid.inner(cell) & ~this.untouched(cell);
  }
}

/** An entry in the table of generators. Printed codes depend on every random number that `carve` takes. */
export interface Generator {
  title: string;
  /** Works on a plain rectangle of squares only. */
  rectangleOnly?: true;
  carve(carving: Carving): void;
}
