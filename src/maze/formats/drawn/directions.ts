import type { Plane } from './plane.js';

/** Why no maze was traced. */
export type Cause = 'noLines' | 'hexagonal' | 'round' | 'uneven' | 'partial' | 'coarse';

/** What the ways in which a picture's lines run say of it, when they make no square maze. */
export function causeByDirections({ width, height, data }: Plane): Cause {
  const [sums, orders] = [new Float64Array(4), [4, 6]];
  let [total, crossings] = [1, 0];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1, at = y * width + 1; x < width - 1; x++, at++) {
      // Scharr's gradient, which favours no direction.
      const slope = (by: number, aside: number): number =>
        10 * (data[at + by] - data[at - by]) +
        3 * (data[at + by + aside] - data[at - by + aside] + data[at + by - aside] - data[at - by - aside]);
      const [across, down] = [slope(1, width), slope(width, 1)];
      const strength = across * across + down * down;
      if (strength === 0) continue;
      total += strength;
      crossings += Number(data[at] >= 60 && data[at - 1] < 60) + Number(data[at] >= 60 && data[at - width] < 60);
      for (const [i, order] of orders.entries()) {
        sums[2 * i] += strength * Math.cos(order * Math.atan2(down, across));
        sums[2 * i + 1] += strength * Math.sin(order * Math.atan2(down, across));
      }
    }
  }
  const [square, hexagonal] = [0, 2].map((i) => Math.hypot(sums[i], sums[i + 1]) / total);
  if (crossings < 2.5 * (width + height)) return 'noLines';
  return hexagonal > Math.max(0.3, square) ? 'hexagonal' : square > 0.3 ? 'uneven' : 'round';
}
