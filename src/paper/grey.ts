import { type Dots, rowBytes } from './dots.js';

/** A byte a pixel: 0 is black and 255 is white. */
export interface Grey {
  width: number;
  height: number;
  data: Uint8Array;
}

/** Slightly above the middle, so that a line one dot thick stays joined where it steps to the next row. */
const THRESHOLD = 134;

/** Puts the dark pixels of a picture into `dots`, centred, from row `top` down. */
export function stamp({ width, height, data }: Grey, dots: Dots, top: number): void {
  const stride = rowBytes(dots);
  const left = (dots.width - width) >> 1;
  const from = Math.max(0, left);
  const to = Math.min(dots.width, left + width);
  const out = dots.data;
  for (let y = 0; y < height; y++) {
    const source = y * width - left;
    const target = (top + y) * stride;
    let byte = 0;
    for (let x = from; x < to; x++) {
      byte = (byte << 1) | ((data[source + x] - THRESHOLD) >>> 31);
      if ((x & 7) === 7) out[target + (x >> 3)] = byte;
    }
    if (to & 7) out[target + (to >> 3)] = byte << (8 - (to & 7));
  }
}

/**
 * Floyd-Steinberg, in place. The whole picture is first lightened until its darkest row needs no more
 * than `mostDots`, which keeps the tones even.
 */
export function dither({ width, height, data }: Grey, mostDots: number): void {
  let darkest = 1;
  for (let y = 0; y < height; y++) {
    let ink = 0;
    for (let x = 0; x < width; x++) ink += 255 - data[y * width + x];
    darkest = Math.max(darkest, ink / 255);
  }
  const gain = Math.min(1, (0.96 * mostDots) / darkest);
  let errors = new Float32Array(width + 2);
  let below = new Float32Array(width + 2);
  for (let y = 0; y < height; y++) {
    const step = y % 2 ? -1 : 1;
    for (let x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
      const at = y * width + x;
      if (data[at] === 255) continue;
      const ink = (255 - data[at]) * gain + errors[x + 1];
      data[at] = ink > 127 ? 0 : 255;
      const error = (ink - (255 - data[at])) / 16;
      errors[x + 1 + step] += 7 * error;
      below[x + 1 - step] += 3 * error;
      below[x + 1] += 5 * error;
      below[x + 1 + step] += error;
    }
    [errors, below] = [below, errors.fill(0)];
  }
}
