import type { Grid, Place, Point, ShapeKind } from './grid.js';

export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;

const CORNERS: readonly Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
];

/** Works out neighbours by arithmetic, so a grid of millions of squares takes no memory. */
export class SquareGrid implements Grid {
  readonly shape = 'square';
  readonly sides = 4;
  readonly mask = null;
  readonly size: number;
  readonly width: number;
  readonly height: number;
  private readonly steps: Int32Array;

  constructor(
    readonly rows: number,
    readonly cols: number,
  ) {
    this.size = rows * cols;
    this.width = cols;
    this.height = rows;
    this.steps = Int32Array.of(-cols, 1, cols, -1);
  }

  inner(cell: number): number {
    const col = cell % this.cols;
    return (
      (cell >= this.cols ? 1 << NORTH : 0) |
      (col < this.cols - 1 ? 1 << EAST : 0) |
      (cell < this.size - this.cols ? 1 << SOUTH : 0) |
      (col > 0 ? 1 << WEST : 0)
    );
  }

  neighbour(cell: number, side: number): number {
    return this.inner(cell) & (1 << side) ? this.through(cell, side) : -1;
  }

  through(cell: number, side: number): number {
    return cell + this.steps[side];
  }

  back(_cell: number, side: number): number {
    return side ^ 2;
  }

  ahead(_cell: number, side: number): number {
    return side;
  }

  centre(cell: number): Point {
    return [(cell % this.cols) + 0.5, Math.floor(cell / this.cols) + 0.5];
  }

  edge(cell: number, side: number): Point[] {
    const [row, col] = this.place(cell);
    return CORNERS.slice(side, side + 2).map(([x, y]) => [col + x, row + y]);
  }

  doorSide(_cell: number, end: 'top' | 'bottom'): number {
    return end === 'top' ? NORTH : SOUTH;
  }

  rank(row: number, col: number): number {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols ? row * this.cols + col : -1;
  }

  place(cell: number): Place {
    return [Math.floor(cell / this.cols), cell % this.cols];
  }

  fewestMoves(from: number, to: number): number {
    const { cols } = this;
    return Math.abs(Math.floor(from / cols) - Math.floor(to / cols)) + Math.abs((from % cols) - (to % cols));
  }
}

export const square: ShapeKind = {
  tile: (rows, cols) => new SquareGrid(rows, cols),
  fit: (width, height) => [Math.floor(height), Math.floor(width)],
};
