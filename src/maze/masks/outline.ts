import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import type { Tiling } from '../grids/grid.js';

/** A silhouette. `x` and `y` run from 0 to 1 over it. */
export interface Outline {
  /** Height over width. */
  aspect: number;
  covers(x: number, y: number): boolean;
  /** The word that it spells, if it is one. */
  word?: string;
  /** Its strokes are so thin that it can be read only if they are tinted. */
  isThin?: boolean;
}

const MAX_PIECES = 100;

/** The dark part of a picture of grey levels, without its margins. */
export function pictureOutline(width: number, height: number, grey: Uint8Array): Outline {
  let left = width;
  let right = -1;
  let top = height;
  let bottom = -1;
  for (let i = 0; i < width * height; i++) {
    if (grey[i] >= 128) continue;
    left = Math.min(left, i % width);
    right = Math.max(right, i % width);
    bottom = Math.floor(i / width);
    top = Math.min(top, bottom);
  }
  if (right < 0) throw new InputError(phrase('The mask has nothing dark in it. The maze fills the dark part.'));
  const across = right - left + 1;
  const down = bottom - top + 1;
  return {
    aspect: down / across,
    covers: (x, y) => grey[(top + Math.floor(y * down)) * width + left + Math.floor(x * across)] < 128,
  };
}

/** Joins separate pieces by the shortest bridges, one cell wide. */
export function joinPieces(tiling: Tiling, mask: Uint8Array): void {
  const joined = new Uint8Array(tiling.size);
  const piece = [mask.indexOf(1)];
  const spread = (cells: number[], enter: (next: number, from: number) => boolean): void => {
    for (const cell of cells) {
      for (let side = 0; side < tiling.sides; side++) {
        const next = tiling.neighbour(cell, side);
        if (next >= 0 && enter(next, cell)) cells.push(next);
      }
    }
  };
  joined[piece[0]] = 1;
  for (let pieces = 1; pieces <= MAX_PIECES; pieces++) {
    spread(piece, (next) => mask[next] === 1 && joined[next] === 0 && ++joined[next] > 0);
    const cameFrom = new Int32Array(tiling.size).fill(-1);
    let island = -1;
    spread([...piece], (next, from) => {
      if (island >= 0 || joined[next] || cameFrom[next] >= 0) return false;
      cameFrom[next] = from;
      if (mask[next]) island = next;
      return true;
    });
    if (island < 0) return;
    for (let cell = island; !joined[cell]; cell = cameFrom[cell]) mask[cell] = 1;
  }
  throw new InputError(
    phrase('The mask falls into more than {limit} separate pieces. Use a bolder, simpler picture.', {
      limit: MAX_PIECES,
    }),
  );
}

export function coversCell(outline: Outline, tiling: Tiling, cell: number): boolean {
  const [x, y] = tiling.centre(cell);
  return outline.covers(x / tiling.width, y / tiling.height);
}

/** The cells of a tiling that lie under an outline, in one piece. */
export function maskFrom(outline: Outline, tiling: Tiling): Uint8Array {
  const mask = new Uint8Array(tiling.size);
  let kept = 0;
  for (let cell = 0; cell < tiling.size; cell++) {
    mask[cell] = Number(coversCell(outline, tiling, cell));
    kept += mask[cell];
  }
  if (kept < 4)
    throw new InputError(phrase('The mask covers too few cells. Use more rows and columns, or a bolder picture.'));
  joinPieces(tiling, mask);
  return mask;
}
