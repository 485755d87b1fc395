import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { inRows, type Point, type ShapeKind, type Tiling } from './grid.js';
import { EAST, NORTH, SOUTH, WEST } from './square.js';

// A side of 1.5 gives a triangle about the area of a square cell. Sides are numbered as a square's, less one.
const HALF = 0.75;
const TALL = 1.299038105676658;

function tile(rows: number, cols: number): Tiling {
  if (cols < 2) throw new InputError(phrase('A triangle maze needs at least 2 columns.'));
  const ranks = inRows(rows, cols);
  const { rank, place } = ranks;
  const pointsUp = (cell: number): boolean => (Math.floor(cell / cols) + (cell % cols)) % 2 === 0;
  const lacks = (cell: number, side: number): boolean => side === (pointsUp(cell) ? NORTH : SOUTH);
  return {
    ...ranks,
    shape: 'triangle',
    sides: 4,
    width: (cols + 1) * HALF,
    height: rows * TALL,
    neighbour(cell: number, side: number): number {
      const [row, col] = place(cell);
      if (side === EAST || side === WEST) return rank(row, col + 2 - side);
      return lacks(cell, side) ? -1 : rank(row + side - 1, col);
    },
    centre(cell: number): Point {
      const [row, col] = place(cell);
      return [(col + 1) * HALF, (row + (pointsUp(cell) ? 2 : 1) / 3) * TALL];
    },
    edge(cell: number, side: number): Point[] {
      if (lacks(cell, side)) return [];
      const [row, col] = place(cell);
      const [upper, lower] = pointsUp(cell) ? [0, 1] : [1, 0];
      const corners = [
        [-upper, 0],
        [upper, 0],
        [lower, 1],
        [-lower, 1],
        [-upper, 0],
      ];
      return corners.slice(side, side + 2).map(([x, y]) => [(col + 1 + x) * HALF, (row + y) * TALL]);
    },
    doorSide(cell: number, end: 'top' | 'bottom'): number {
      const side = end === 'top' ? NORTH : SOUTH;
      // A row of a mask may have only points that way. Its leftmost triangle can still be entered from the side.
      return lacks(cell, side) ? WEST : side;
    },
    fewestMoves(from: number, to: number): number {
      const [fromRow, fromCol] = place(from);
      const [toRow, toCol] = place(to);
      return Math.abs(fromRow - toRow) + Math.abs(fromCol - toCol);
    },
    ahead: (_cell, side) => side,
  };
}

export const triangle: ShapeKind = {
  tile,
  fit: (width, height) => [Math.floor(height / TALL), Math.floor(width / HALF) - 1],
};
