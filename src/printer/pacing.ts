import type { Piece } from './job.js';
import type { Profile } from './profiles.js';

/** A start bit, eight data bits, a stop bit and one to spare. */
const BITS_A_BYTE = 11;
const SLICE_BYTES = 128;

export function wireMs(bytes: number, baud: number | undefined): number {
  return baud ? (bytes * BITS_A_BYTE * 1000) / baud : 0;
}

/** How long a piece keeps the line or the printer busy, whichever is the slower. */
export function pieceMs({ bytes, printed, fed }: Piece, profile: Profile, baud: number | undefined): number {
  return Math.max(wireMs(bytes.length, baud), printed * profile.row_ms + fed * profile.feed_row_ms);
}

/** A piece in parts small enough for any printer's buffer, each with its share of the rows. */
export function slices({ bytes, printed, fed }: Piece): Piece[] {
  return Array.from({ length: Math.ceil(bytes.length / SLICE_BYTES) }, (_, i) => {
    const part = bytes.subarray(i * SLICE_BYTES, (i + 1) * SLICE_BYTES);
    const share = part.length / bytes.length;
    return { bytes: part, printed: printed * share, fed: fed * share };
  });
}
