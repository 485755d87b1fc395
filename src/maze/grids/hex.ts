import { distanceBetween, inRows, type Point, type ShapeKind, type Tiling } from './grid.js';

// Hexagons stand on a point, so no wall is horizontal. Odd rows are shifted to the right.
const RADIUS = 0.5773502691896258;
const PITCH = 1.5 * RADIUS;
const CORNERS: readonly Point[] = [
  [0, -RADIUS],
  [0.5, -RADIUS / 2],
  [0.5, RADIUS / 2],
  [0, RADIUS],
  [-0.5, RADIUS / 2],
  [-0.5, -RADIUS / 2],
  [0, -RADIUS],
];
const ROW_STEPS = [-1, 0, 1, 1, 0, -1];
const COL_STEPS = [
  [0, 1, 0, -1, -1, -1],
  [1, 1, 1, 0, -1, 0],
];

function tile(rows: number, cols: number): Tiling {
  const { rank, place, size } = inRows(rows, cols);
  const centre = (cell: number): Point => {
    const [row, col] = place(cell);
    return [col + 0.5 + (row % 2) / 2, RADIUS + row * PITCH];
  };
  return {
    shape: 'hex',
    rows,
    cols,
    size,
    sides: 6,
    width: cols + (rows > 1 ? 0.5 : 0),
    height: rows * PITCH + RADIUS / 2,
    rank,
    place,
    centre,
    neighbour(cell: number, side: number): number {
      const [row, col] = place(cell);
      return rank(row + ROW_STEPS[side], col + COL_STEPS[row % 2][side]);
    },
    edge(cell: number, side: number): Point[] {
      const [cx, cy] = centre(cell);
      return CORNERS.slice(side, side + 2).map(([x, y]) => [cx + x, cy + y]);
    },
    ahead: (_cell, side) => side,
    doorSide: (_cell, end) => (end === 'top' ? 5 : 2),
    fewestMoves: (from, to) => Math.ceil(distanceBetween(centre(from), centre(to)) - 1e-6),
  };
}

export const hex: ShapeKind = {
  tile,
  fit: (width, height) => [Math.floor((height - RADIUS / 2) / PITCH), Math.floor(width - 0.5)],
};
