import { InputError } from '../errors.js';
import type { Grid } from './grids/grid.js';
import { createGrid } from './grids/index.js';
import { EAST, NORTH, SOUTH, WEST } from './grids/square.js';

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
}

/** A maze of thin walls, all of them standing unless `open` says otherwise. */
export function walledMaze(grid: Grid, open: Uint8Array = new Uint8Array(grid.size)): Maze {
  return { grid, open, solid: null, start: null, goals: [], doors: [], code: null, label: null };
}

/** A maze of solid squares, from a 1 for each wall and a 0 for each floor in reading order. */
export function solidMaze(rows: number, cols: number, solid: Uint8Array): Maze {
  const grid = createGrid('square', rows, cols);
  const open = new Uint8Array(grid.size);
  // No branch depends on the maze: a processor cannot predict those.
  for (let row = 0; row < rows; row++) {
    const above = row > 0 ? cols : 0;
    const below = row < rows - 1 ? cols : 0;
    const inner = (above ? 1 << NORTH : 0) | (1 << EAST) | (below ? 1 << SOUTH : 0) | (1 << WEST);
    const last = (row + 1) * cols - 1;
    let left = 1;
    let here = solid[row * cols];
    for (let cell = row * cols; cell <= last; cell++) {
      const right = cell < last ? solid[cell + 1] : 1;
      const walls = solid[cell - above] | (right << 1) | (solid[cell + below] << 2) | (left << 3);
      open[cell] = ~walls & inner & (here - 1);
      left = here;
      here = right;
    }
  }
  return { ...walledMaze(grid, open), solid };
}

/** A maze of solid squares, from rows of 1 (wall) and 0 (floor). */
export function mazeFromMatrix(matrix: readonly (readonly number[])[]): Maze {
  const cols = matrix[0]?.length ?? 0;
  const solid = new Uint8Array(createGrid('square', matrix.length, cols).size);
  for (let row = 0; row < matrix.length; row++) {
    const squares = matrix[row];
    if (squares.length !== cols) throw new InputError(`Row ${row + 1} has ${squares.length} squares, not ${cols}.`);
    let all = 0;
    for (let col = 0, cell = row * cols; col < cols; col++, cell++) {
      solid[cell] = squares[col];
      all |= squares[col];
    }
    if (all & ~1) throw new InputError(`Row ${row + 1} has a square that is neither 1 (wall) nor 0 (floor).`);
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
