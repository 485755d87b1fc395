export type Point = readonly [x: number, y: number];
export type Place = readonly [row: number, col: number];

/** The geometry of a shape's cells. Lengths are in cells, y grows downwards and sides count clockwise. */
export interface Tiling {
  readonly shape: string;
  readonly rows: number;
  readonly cols: number;
  /** The number of cells. Their ranks run from 0. */
  readonly size: number;
  /** The most sides that a cell has. */
  readonly sides: number;
  readonly width: number;
  readonly height: number;
  /** The cell across a side, or -1. */
  neighbour(cell: number, side: number): number;
  /** After leaving `cell` by `side`, the side of the next cell that lies straight on, or -1. */
  ahead(cell: number, side: number): number;
  centre(cell: number): Point;
  /** The line of a side, clockwise. Empty for a side that this cell lacks. */
  edge(cell: number, side: number): Point[];
  /** The side on which this cell could have a door to the top or the bottom, or -1. */
  doorSide(cell: number, end: 'top' | 'bottom'): number;
  /** The cell at a row and column counted from 0, or -1. */
  rank(row: number, col: number): number;
  place(cell: number): Place;
  /** A lower bound on the moves between two cells. */
  fewestMoves(from: number, to: number): number;
}

export interface Grid extends Tiling {
  /** For a masked grid, 1 for each cell of the whole tiling that is kept. Only those have ranks. */
  readonly mask: Uint8Array | null;
  /** In a weave, for each cell, the set of its sides through which a tunnel runs under it. */
  readonly bridges?: Uint8Array;
  /** As `neighbour`, for a side that is known to have one. */
  through(cell: number, side: number): number;
  /** The same side as the neighbour numbers it. */
  back(cell: number, side: number): number;
  /** The set of sides that have a neighbour. */
  inner(cell: number): number;
}

/** An entry in the table of shapes. */
export interface ShapeKind {
  tile(rows: number, cols: number): Tiling;
  /** The most rows and columns that fit in a width and a height. */
  fit(width: number, height: number): Place;
}

/** Ranks in reading order, for shapes whose rows are all of one length. */
export function inRows(rows: number, cols: number): Pick<Tiling, 'rows' | 'cols' | 'size' | 'rank' | 'place'> {
  return {
    rows,
    cols,
    size: rows * cols,
    rank: (row, col) => (row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : -1),
    place: (cell) => [Math.floor(cell / cols), cell % cols],
  };
}

export function distanceBetween([ax, ay]: Point, [bx, by]: Point): number {
  return Math.sqrt((ax - bx) * (ax - bx) + (ay - by) * (ay - by));
}

/** The side of `from` that touches `to`, or -1. */
export function sideTowards(grid: Tiling, from: number, to: number): number {
  for (let side = 0; side < grid.sides; side++) if (grid.neighbour(from, side) === to) return side;
  return -1;
}

/** A plain rectangle of squares, where a rank is `row * cols + col`. */
export function isRectangle(grid: Grid): boolean {
  return grid.shape === 'square' && !grid.mask;
}

/** Its cells are squares, with or without a mask or bridges. */
export function hasSquares({ shape }: Tiling): boolean {
  return shape === 'square' || shape === 'weave';
}

/** The cell under a point, or -1. */
export function cellAt(grid: Grid, point: Point): number {
  if (hasSquares(grid)) return grid.rank(Math.floor(point[1]), Math.floor(point[0]));
  let nearest = -1;
  let least = 0.9;
  for (let cell = 0; cell < grid.size; cell++) {
    const distance = distanceBetween(grid.centre(cell), point);
    if (distance < least) {
      nearest = cell;
      least = distance;
    }
  }
  return nearest;
}
