import type { Plane } from './ink.js';

/** Calls `found` for each unbroken run of pixels from `least` up, along every `stride`th row, or column if `upright`. */
export function eachRun(
  { width, height, data }: Plane,
  least: number,
  upright: boolean,
  found: (line: number, first: number, after: number) => void,
  stride = 1,
): void {
  if (!upright) {
    for (let y = 0; y < height; y += stride) {
      for (let x = 0, row = y * width; x < width; x++) {
        const first = x;
        while (x < width && data[row + x] >= least) x++;
        if (x > first) found(y, first, x);
      }
    }
    return;
  }
  // Columns are also scanned row by row, as that is the order of the memory.
  const firsts = new Int32Array(width).fill(-1);
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x < width; x += stride) {
      if (y < height && data[y * width + x] >= least) {
        if (firsts[x] < 0) firsts[x] = y;
      } else if (firsts[x] >= 0) {
        found(x, firsts[x], y);
        firsts[x] = -1;
      }
    }
  }
}

const MOST_LINES = 600;

/** The commonest of some lengths. Those within a sixth of each other count together. */
function commonest(counts: Int32Array): number {
  let [best, most] = [0, 0];
  for (let length = 1; length < counts.length; length++) {
    const reach = Math.floor(length / 6);
    const count =
      counts[length] &&
      counts.subarray(length - reach, length + reach + 1).reduce((sum, each) => sum + each, counts[length]);
    if (count > most) [best, most] = [length, count];
  }
  return best;
}

/** The usual thickness of a line, and the usual gap between two, in pixels. */
export interface Widths {
  wall: number;
  gap: number;
}

export function usualWidths(plane: Plane, least: number): Widths {
  const [walls, gaps] = [0, 1].map(() => new Int32Array(2048));
  for (const upright of [false, true]) {
    const lines = upright ? plane.width : plane.height;
    const ends = new Int32Array(lines);
    const tally = (line: number, first: number, after: number): void => {
      walls[after - first]++;
      if (ends[line]) gaps[first - ends[line]]++;
      ends[line] = after;
    };
    eachRun(plane, least, upright, tally, Math.ceil(lines / MOST_LINES) | 1);
  }
  return { wall: commonest(walls), gap: commonest(gaps) };
}
