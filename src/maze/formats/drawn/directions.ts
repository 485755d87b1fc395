import type { Plane } from './plane.js';

/** Why no maze was traced. */
export type Cause = 'noLines' | 'hexagonal' | 'round' | 'uneven' | 'partial' | 'coarse' | 'detailed';

/** A line begins where the darkness passes this. Even a small maze has this many beginnings for each row and column. */
const LINE_DARKNESS = 60;
const LEAST_CROSSINGS = 2.5;
/** The share of all edges' strength that must agree on four directions, or on six, for the cells to have that shape. */
const LEAST_AGREEMENT = 0.3;

/** Scharr's gradient, which favours no direction. */
function slopeAt(data: Uint8Array, at: number, by: number, aside: number): number {
  return (
    10 * (data[at + by] - data[at - by]) +
    3 * (data[at + by + aside] - data[at - by + aside] + data[at + by - aside] - data[at - by - aside])
  );
}

/** What the ways in which a picture's lines run say of it, when they make no square maze. */
export function causeByDirections({ width, height, data }: Plane): Cause {
  // The edges' strengths, summed as complex numbers at four times and at six times their angles.
  const sums = new Float64Array(4);
  let total = 1;
  let crossings = 0;
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1, at = y * width + 1; x < width - 1; x++, at++) {
      const across = slopeAt(data, at, 1, width);
      const down = slopeAt(data, at, width, 1);
      const strength = across * across + down * down;
      if (strength === 0) continue;
      total += strength;
      if (data[at] >= LINE_DARKNESS)
        crossings += Number(data[at - 1] < LINE_DARKNESS) + Number(data[at - width] < LINE_DARKNESS);
      const cos2 = (across * across - down * down) / strength;
      const sin2 = (2 * across * down) / strength;
      const cos4 = cos2 * cos2 - sin2 * sin2;
      const sin4 = 2 * cos2 * sin2;
      sums[0] += strength * cos4;
      sums[1] += strength * sin4;
      sums[2] += strength * (cos4 * cos2 - sin4 * sin2);
      sums[3] += strength * (sin4 * cos2 + cos4 * sin2);
    }
  }
  const square = Math.hypot(sums[0], sums[1]) / total;
  const hexagonal = Math.hypot(sums[2], sums[3]) / total;
  if (crossings < LEAST_CROSSINGS * (width + height)) return 'noLines';
  if (hexagonal > Math.max(LEAST_AGREEMENT, square)) return 'hexagonal';
  return square > LEAST_AGREEMENT ? 'uneven' : 'round';
}
