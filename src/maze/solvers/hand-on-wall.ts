import type { Grid } from '../grids/grid.js';
import { firstSide } from '../sides.js';

/**
 * Keeps the left hand on the wall. Given each cell in turn with its open sides, it says which side to
 * leave by, or -1 once it is back where it began and would only go round again.
 */
export function handOnWall(grid: Grid): (cell: number, exits: number) => number {
  let behind = -1;
  let firstMove = -1;
  return (cell, exits) => {
    if (exits === 0) return -1;
    let side = behind;
    const walls = ~exits & ((1 << grid.sides) - 1);
    if (firstMove < 0) {
      const wall = [...Array(grid.sides).keys()].find((at) => walls & (1 << at) && grid.edge(cell, at).length > 0);
      // In the open there is no wall to touch yet, so walk on until there is one.
      if (wall === undefined) return firstSide(exits);
      side = wall;
    }
    do side = (side + 1) % grid.sides;
    while (!(exits & (1 << side)));
    if (cell * 8 + side === firstMove) return -1;
    if (firstMove < 0) firstMove = cell * 8 + side;
    behind = grid.back(cell, side);
    return side;
  };
}
