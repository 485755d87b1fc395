import { COLUMN_ROWS } from './bands.js';
import type { Profile } from './profiles.js';

/** Whole commands, and the rows of paper that they print and feed. */
export interface Piece {
  bytes: Uint8Array;
  printed: number;
  fed: number;
  /** It is part of the feed and the cut. */
  ends?: boolean;
}

/** A receipt as ESC/POS. A status question may go between any two pieces. */
export type Job = Piece[];

/** Enough zeros to complete any band that a printer was cut off in. A printer that is in step ignores them. */
export function resync(profile: Profile): Piece {
  const rows = profile.images === 'column' ? COLUMN_ROWS : profile.band_rows;
  return { bytes: new Uint8Array(8 + (rows * profile.dots) / 8), printed: 0, fed: 0 };
}

export function totalOf(job: Job, measure: (piece: Piece) => number): number {
  return job.reduce((sum, piece) => sum + measure(piece), 0);
}
