import type { Grid, Point } from '../../grids/grid.js';
import { EAST, NORTH, SOUTH, WEST } from '../../grids/square.js';
import type { Door } from '../../maze.js';
import type { CellMap } from './corners.js';
import { type Plane, valueAt } from './plane.js';

/** A maze's grid, as it lies in a picture. */
export interface View {
  grid: Grid;
  map: CellMap;
  /** The ink that may be a wall's, which is one of the others: that with no colour, and all of it. */
  walls: Plane;
  plain: Plane;
  all: Plane;
  /** The darkness from which a pixel is part of a line. */
  least: number;
  /** How wide a usual wall looks, in cells. */
  wall: number;
}

export const SIDES = [NORTH, EAST, SOUTH, WEST];
/** Places across a cell that are close enough together to meet the strokes of a letter. */
export const FINE_SHARES = Array.from({ length: 16 }, (_, i) => 0.125 + i / 20);

export function toPicture({ map }: View, [x, y]: Point): Point {
  return [map.pixelAt(x, y, 0), map.pixelAt(x, y, 1)];
}

export function isInked({ map, least, walls }: View, point: Point, plane = walls): boolean {
  return valueAt(plane, map.pixelAt(point[0], point[1], 0), map.pixelAt(point[0], point[1], 1)) >= least;
}

/** A point that is a share of the way along a side, and some way out of the cell from it. */
export function pointAt({ cols }: Grid, door: Door, along: number, out: number): Point {
  const left = door[0] % cols;
  const top = Math.floor(door[0] / cols);
  const away = door[1] === EAST || door[1] === SOUTH ? 1 + out : -out;
  return door[1] === EAST || door[1] === WEST ? [left + away, top + along] : [left + along, top + away];
}

/** How many of a cell's points have ink. They lie at `shares` of the room between its walls, across and down. */
export function inkedPoints({ grid, map, walls, least, wall }: View, cell: number, shares: readonly number[]): number {
  const col = (cell % grid.cols) + 0.5;
  const row = Math.floor(cell / grid.cols) + 0.5;
  // Within one cell the map is as good as linear.
  const x = map.pixelAt(col, row, 0);
  const y = map.pixelAt(col, row, 1);
  const room = 4 * (1 - wall);
  const acrossX = room * (map.pixelAt(col + 0.25, row, 0) - x);
  const acrossY = room * (map.pixelAt(col + 0.25, row, 1) - y);
  const downX = room * (map.pixelAt(col, row + 0.25, 0) - x);
  const downY = room * (map.pixelAt(col, row + 0.25, 1) - y);
  let count = 0;
  for (let j = 0; j < shares.length; j++) {
    for (let i = 0; i < shares.length; i++) {
      const across = shares[i] - 0.5;
      const down = shares[j] - 0.5;
      if (valueAt(walls, x + across * acrossX + down * downX, y + across * acrossY + down * downY) >= least) count++;
    }
  }
  return count;
}

export function cellsAlong({ rows, cols }: Grid, side: number): number[] {
  if (side === NORTH || side === SOUTH)
    return Array.from({ length: cols }, (_, col) => (side === SOUTH ? (rows - 1) * cols : 0) + col);
  return Array.from({ length: rows }, (_, row) => row * cols + (side === EAST ? cols - 1 : 0));
}
