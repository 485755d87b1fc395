import type { Random } from './random.js';

// A set of a cell's sides is a byte with one bit a side.

export function firstSide(sides: number): number {
  return 31 - Math.clz32(sides & -sides);
}

export function countSides(sides: number): number {
  const pairs = sides - ((sides >> 1) & 0x55);
  const fours = (pairs & 0x33) + ((pairs >> 2) & 0x33);
  return (fours + (fours >> 4)) & 0x0f;
}

/** One side of a set that is not empty, each with the same chance. */
export function anySide(sides: number, random: Random): number {
  let left = sides;
  if (left & (left - 1)) for (let skip = random.below(countSides(left)); skip > 0; skip--) left &= left - 1;
  return firstSide(left);
}
