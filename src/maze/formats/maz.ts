import { InputError } from '../../base/errors.js';
import { msg } from '../../base/i18n.js';
import { phrase } from '../../base/phrase.js';
import { isRectangle } from '../grids/grid.js';
import { createGrid } from '../grids/index.js';
import { type Maze, walledMaze } from '../maze.js';
import { contestEnds, CONTEST_SIDE as SIDE } from './contest.js';
import type { Format } from './format.js';

// A byte a cell, column by column from the bottom left. Its low bits are the walls, in the order of our sides.

const WALLS = 0b1111;

function cellAt(index: number): number {
  return (SIDE - 1 - (index % SIDE)) * SIDE + Math.floor(index / SIDE);
}

export function readMazBytes(bytes: Uint8Array): Maze | null {
  if (bytes.length !== SIDE * SIDE) return null;
  const grid = createGrid('square', SIDE, SIDE);
  const open = new Uint8Array(grid.size);
  for (const [index, byte] of bytes.entries()) open[cellAt(index)] = ~byte & grid.inner(cellAt(index));
  const disagrees = (cell: number): boolean =>
    [0, 1, 2, 3].some(
      (side) => open[cell] & (1 << side) && !(open[grid.through(cell, side)] & (1 << grid.back(cell, side))),
    );
  const odd = bytes.findIndex((_, index) => disagrees(cellAt(index)));
  // Some programs keep notes in the high bits. A file is taken for .maz if its walls agree and the outer wall is whole.
  const isWalled = bytes.every((byte, index) => ((byte | grid.inner(cellAt(index))) & WALLS) === WALLS);
  const isPlain = bytes.every((byte) => byte <= WALLS) && new Set(bytes).size > 4;
  if (odd < 0 && (isPlain || (isWalled && open.some(Boolean))))
    return { ...walledMaze(grid, open), ...contestEnds(grid) };
  if (!isPlain) return null;
  throw new InputError(
    phrase('The .maz file is faulty: cell {x} {y} and a neighbour disagree about the wall between them.', {
      x: Math.floor(odd / SIDE),
      y: odd % SIDE,
    }),
  );
}

function write({ grid, open, solid }: Maze): string {
  if (!isRectangle(grid) || solid || grid.rows !== SIDE || grid.cols !== SIDE)
    throw new InputError(phrase('A .maz file holds only 16 × 16 square cells with thin walls. Use posts or json.'));
  return String.fromCharCode(...open.map((_, index) => ~open[cellAt(index)] & WALLS));
}

export const maz: Format = { title: msg('Micromouse .maz'), extension: 'maz', write, ends: contestEnds };
