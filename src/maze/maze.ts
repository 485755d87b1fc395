import { InputError } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import type { PictureName } from './art/pictures.js';
import type { ThemeName } from './art/themes.js';
import type { Grid } from './grids/grid.js';
import { createGrid } from './grids/index.js';
import { EAST, NORTH, SOUTH, WEST } from './grids/square.js';
import type { Rule } from './rules/rule.js';

/** A gap in the outer wall of a maze of thin walls. */
export type Door = readonly [cell: number, side: number];

export interface Maze {
  readonly grid: Grid;
  /** For each cell, the set of sides that lead to a neighbour: bit n is side n. */
  readonly open: Uint8Array;
  /** For a maze of solid squares, 1 for each square that is a wall. Null for a maze of thin walls. */
  readonly solid: Uint8Array | null;
  readonly start: number | null;
  readonly goals: readonly number[];
  readonly doors: readonly Door[];
  readonly code: string | null;
  readonly label: string | null;
  readonly rule?: Rule;
  /** Defaults to the mouse and the cheese. */
  readonly theme?: ThemeName;
  /** The picture that is drawn round it. */
  readonly silhouette?: PictureName;
  /** That picture is the one with a way in and a way out of its own. */
  readonly doorways?: true;
  /** For a maze whose solution draws a picture, 1 for each cell where that is dark. */
  readonly picture?: Uint8Array;
  /** For a word in block letters, 1 for each cell of a letter. They are tinted, and the passages that join them are not. */
  readonly letters?: Uint8Array;
  /** Its passages are drawn round and fat, for a small child. */
  readonly crayon?: true;
}

/** A maze of thin walls, all of them standing unless `open` says otherwise. */
export function walledMaze(grid: Grid, open: Uint8Array = new Uint8Array(grid.size)): Maze {
  return { grid, open, solid: null, start: null, goals: [], doors: [], code: null, label: null };
}

/** The low bit of each byte of a word. */
const FOUR_ONES = 0x01010101;

/** A maze of solid squares, from a 1 for each wall and a 0 for each floor in reading order. */
export function solidMaze(rows: number, cols: number, solid: Uint8Array): Maze {
  const grid = createGrid('square', rows, cols);
  const { size } = grid;
  const open = new Uint8Array(size);
  const squares = new DataView(solid.buffer, solid.byteOffset, size);
  const sides = new DataView(open.buffer);
  // Four squares at a time, and with no branch that depends on the maze, which a processor could not predict.
  let cell = cols;
  for (; cell + cols + 4 <= size; cell += 4) {
    const here = squares.getInt32(cell, true);
    const walls =
      (squares.getInt32(cell - cols, true) << NORTH) |
      (squares.getInt32(cell + 1, true) << EAST) |
      (squares.getInt32(cell + cols, true) << SOUTH) |
      (squares.getInt32(cell - 1, true) << WEST);
    sides.setInt32(cell, ~walls & Math.imul(here ^ FOUR_ONES, 15), true);
  }
  // The loop above skips the first and last rows, and is wrong at each end of the others. This redoes those cells.
  const mend = (at: number): void => {
    open[at] = 0;
    for (let side = 0; side < 4; side++) if (!solid[at] && solid[grid.neighbour(at, side)] === 0) open[at] |= 1 << side;
  };
  for (; cell < size; cell++) mend(cell);
  for (let col = 0; col < cols; col++) mend(col);
  for (let first = 0; first < size; first += cols) for (const at of [first, first + cols - 1]) mend(at);
  return { ...walledMaze(grid, open), solid };
}

/** A maze of solid squares, from rows of 1 (wall) and 0 (floor). */
export function mazeFromMatrix(matrix: readonly (readonly number[])[]): Maze {
  const cols = matrix[0]?.length ?? 0;
  const solid = new Uint8Array(createGrid('square', matrix.length, cols).size);
  for (let row = 0; row < matrix.length; row++) {
    const squares = matrix[row];
    if (squares.length !== cols)
      throw new InputError(
        phrase('Row {row} has {count} squares, not {cols}.', { row: row + 1, count: squares.length, cols }),
      );
    // Checked before they are bytes, in which 256 would pass for 0.
    let all = 0;
    for (let col = 0, cell = row * cols; col < cols; col++, cell++) {
      solid[cell] = squares[col];
      all |= squares[col];
    }
    if (all & ~1)
      throw new InputError(phrase('Row {row} has a square that is neither 1 (wall) nor 0 (floor).', { row: row + 1 }));
  }
  return solidMaze(matrix.length, cols, solid);
}

/** Opens a side that is closed, or closes one that is open, for both cells that share it. */
export function toggleSide(grid: Grid, open: Uint8Array, cell: number, side: number): void {
  open[cell] ^= 1 << side;
  open[grid.through(cell, side)] ^= 1 << grid.back(cell, side);
}

export function isOpen(maze: Maze, cell: number, side: number): boolean {
  return ((maze.open[cell] >> side) & 1) === 1;
}

/** Whether a thin wall stands on this side: it is neither a passage nor a door. */
export function hasWall(maze: Maze, cell: number, side: number): boolean {
  return !isOpen(maze, cell, side) && !maze.doors.some((door) => door[0] === cell && door[1] === side);
}

export function openNeighbours(maze: Maze, cell: number): number[] {
  const cells: number[] = [];
  for (let side = 0; side < maze.grid.sides; side++) {
    if (isOpen(maze, cell, side)) cells.push(maze.grid.through(cell, side));
  }
  return cells;
}

/** A cell as people count it: `row,column` from 1. */
export function placeName(grid: Grid, cell: number): string {
  const [row, col] = grid.place(cell);
  return `${row + 1},${col + 1}`;
}
