import type { Profile } from './profiles.js';

export const COLUMN_ROWS = 24;

/** Whole commands, and the rows of paper that they print and feed. */
export interface Piece {
  bytes: Uint8Array;
  printed: number;
  fed: number;
  /** It belongs to the job's opening or closing. Sent alone, those cut off any half-printed paper. */
  frames?: boolean;
}

/** A receipt in a printer's dialect. A question may go between any two pieces. */
export type Job = Piece[];

export function piece({ printed = 0, fed = 0 }, ...parts: ArrayLike<number>[]): Piece {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return { bytes, printed, fed };
}

function joined(pieces: readonly Piece[]): Piece {
  const rows = { printed: totalOf(pieces, ({ printed }) => printed), fed: totalOf(pieces, ({ fed }) => fed) };
  return piece(rows, ...pieces.map(({ bytes }) => bytes));
}

/** Merges consecutive pieces into groups of at most `most` bytes. */
export function grouped(job: Job, most: number): Piece[] {
  const groups: Piece[][] = [];
  let size = Number.POSITIVE_INFINITY;
  for (const each of job) {
    size += each.bytes.length;
    if (size <= most) groups[groups.length - 1].push(each);
    else {
      groups.push([each]);
      size = each.bytes.length;
    }
  }
  return groups.map((group) => (group.length === 1 ? group[0] : joined(group)));
}

export function zeros(count: number): Piece {
  return piece({}, new Uint8Array(count));
}

/**
 * Enough zero bytes to finish any band of ours that the printer was left in the middle of. An idle printer ignores
 * them.
 */
export function resync({ images, dots, band_rows, band_bytes }: Profile): Piece {
  const row = dots / 8;
  return zeros(
    8 + (images === 'column' ? COLUMN_ROWS * row : Math.min(band_rows * row, Math.max(row, band_bytes - 8))),
  );
}

export function totalOf(job: readonly Piece[], measure: (piece: Piece) => number): number {
  return job.reduce((sum, each) => sum + measure(each), 0);
}
