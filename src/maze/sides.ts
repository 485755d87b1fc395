import type { Random } from '../base/random.js';

// A set of a cell's sides is a byte with one bit a side.

export function firstSide(sides: number): number {
  return 31 - Math.clz32(sides & -sides);
}

export function countSides(sides: number): number {
  const pairs = sides - ((sides >> 1) & 0x55);
  const fours = (pairs & 0x33) + ((pairs >> 2) & 0x33);
  return (fours + (fours >> 4)) & 0x0f;
}

/** A lookup table: at `8 * sides + n`, the nth side of a set. A loop would cost an unpredictable branch. */
const NTH_SIDE = new Uint8Array(256 * 8);
for (let sides = 1; sides < 256; sides++)
  for (let left = sides, at = 8 * sides; left; left &= left - 1) NTH_SIDE[at++] = firstSide(left);

/** One side of a set that is not empty, each with the same chance. */
export function anySide(sides: number, random: Random): number {
  return NTH_SIDE[8 * sides + (sides & (sides - 1) ? random.below(countSides(sides)) : 0)];
}
