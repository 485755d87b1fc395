import { blankDots, type Dots } from '../../paper/dots.js';
import { type Piece, piece } from '../job.js';
import type { Profile } from '../profiles.js';
import { bandsOf } from './bands.js';
import type { Dialect } from './dialect.js';
import { STAR_ANSWERS } from './star-status.js';

const INITIALISE = [0x1b, 0x40];

function rows(dots: Dots, top: number, bottom: number, profile: Profile): Piece[] {
  return bandsOf(dots, top, bottom, profile, false).map(({ across, rows: count, data }) =>
    piece({ printed: count }, [0x1b, 0x1d, 0x53, 1, across, 0, count, 0, 0], data),
  );
}

/** The language of the mC-Print and the TSP100IV. */
export const starprnt: Dialect = {
  opening: () => Uint8Array.from(INITIALISE),
  rows,
  feed: (count, profile) => rows(blankDots(8, count), 0, count, profile),
  closing: ({ cutter }) => Uint8Array.from(cutter ? [0x1b, 0x64, 0x33] : INITIALISE),
  enlarges: () => false,
  ...STAR_ANSWERS,
};
