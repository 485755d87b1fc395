import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { checkSize } from '../limits.js';
import { circle } from './circle.js';
import type { Grid, ShapeKind, Tiling } from './grid.js';
import { hex } from './hex.js';
import { SquareGrid, square } from './square.js';
import { tabulate } from './tabulate.js';
import { triangle } from './triangle.js';
import { weave } from './weave.js';

/** Maze codes store a place in this table: add at the end only. */
export const SHAPES = { square, hex, triangle, circle, weave } satisfies Record<string, ShapeKind>;
export type Shape = keyof typeof SHAPES;

/** Every grid but the plain rectangle keeps a table of neighbours. */
const MAX_TABULATED = 4_000_000;

export function createGrid(shape: Shape, rows: number, cols: number, maskOf?: (tiling: Tiling) => Uint8Array): Grid {
  if (!Number.isInteger(rows) || !Number.isInteger(cols) || rows < 1 || cols < 1) {
    throw new InputError(
      phrase('A maze cannot be {rows} × {cols}: rows and columns are whole numbers from 1.', { rows, cols }),
    );
  }
  if (maskOf && shape === 'circle')
    throw new InputError(phrase('A circle maze cannot take a mask. Use square, hex or triangle.'));
  const tiling = SHAPES[shape].tile(rows, cols);
  if (tiling instanceof SquareGrid && !maskOf) {
    checkSize(rows, cols);
    return tiling;
  }
  if (tiling.size > MAX_TABULATED) checkSize(tiling.rows, tiling.cols, MAX_TABULATED);
  return tabulate(tiling, maskOf?.(tiling) ?? null);
}
