import { rowOf } from '../../paper/dots.js';
import { type Piece, piece } from '../job.js';
import { usedBytes } from './bands.js';
import type { Dialect } from './dialect.js';
import { STAR_ANSWERS } from './star-status.js';

/** `1B 2A 72`, a letter, and a number in digits if it takes one. */
function raster(letter: string, value?: number): number[] {
  return [...Buffer.from(`\x1b*r${letter}${value === undefined ? '' : `${value}\0`}`)];
}

/** The TSP100's graphic mode. */
export const starGraphic: Dialect = {
  // Automatic status off, raster mode, a page with no set length, and no cut at its end unless one is sent.
  opening: ({ cutter }) =>
    Uint8Array.from([0x1b, 0x1e, 0x61, 0, ...raster('A'), ...raster('P', 0), ...(cutter ? [] : raster('E', 1))]),
  rows: (dots, top, bottom) =>
    Array.from({ length: bottom - top }, (_, i): Piece => {
      const row = rowOf(dots, top + i);
      return piece({ printed: 1 }, [0x62, usedBytes(row), 0], row.subarray(0, usedBytes(row)));
    }),
  feed: (rows) => [piece({ fed: rows }, raster('Y', rows))],
  closing: ({ cutter }) => Uint8Array.from([...(cutter ? [0x1b, 0x0c, 0] : []), ...raster('B')]),
  enlarges: () => false,
  ...STAR_ANSWERS,
};
