export const SIZES = [4, 6, 9] as const;
export type Size = (typeof SIZES)[number];

/** Cells are numbered in reading order. */
export interface Board {
  size: Size;
  /** A box's width and height, in cells. */
  box: readonly [across: number, down: number];
  rows: number[][];
  cols: number[][];
  boxes: number[][];
  /** The rows, the columns and the boxes. */
  units: number[][];
  /** For each cell, the others that share a unit with it. */
  peers: number[][];
  /** Where a box meets a row or a column: the cells in both, and those in only one. */
  crossings: { shared: number[]; restOfBox: number[]; restOfLine: number[] }[];
}

const BOXES = { 4: [2, 2], 6: [3, 2], 9: [3, 3] } as const;

export function boardOf(size: Size): Board {
  const [across, down] = BOXES[size];
  const cells = [...Array(size * size).keys()];
  const groups = (groupOf: (row: number, col: number) => number): number[][] =>
    Array.from({ length: size }, (_, group) =>
      cells.filter((cell) => groupOf(Math.floor(cell / size), cell % size) === group),
    );
  const rows = groups((row) => row);
  const cols = groups((_row, col) => col);
  const boxes = groups((row, col) => Math.floor(row / down) * down + Math.floor(col / across));
  const units = [...rows, ...cols, ...boxes];
  const peers = cells.map((cell) =>
    [...new Set(units.filter((unit) => unit.includes(cell)).flat())].filter((other) => other !== cell),
  );
  const crossings = boxes
    .flatMap((box) =>
      [...rows, ...cols].map((line) => ({
        shared: box.filter((cell) => line.includes(cell)),
        restOfBox: box.filter((cell) => !line.includes(cell)),
        restOfLine: line.filter((cell) => !box.includes(cell)),
      })),
    )
    .filter(({ shared }) => shared.length > 0);
  return { size, box: [across, down], rows, cols, boxes, units, peers, crossings };
}
