import type { Plane } from './plane.js';

/** This many rows and columns are enough to find the usual widths. */
const MOST_LINES = 600;
/** In pixels. No wall or gap is this long. */
const LONGEST_RUN = 2048;

/** The commonest of some lengths. Those within a sixth of each other count together. */
function commonest(counts: Int32Array): number {
  let best = 0;
  let most = 0;
  for (let length = 1; length < counts.length; length++) {
    const reach = Math.floor(length / 6);
    const count =
      counts[length] &&
      counts.subarray(length - reach, length + reach + 1).reduce((sum, each) => sum + each, counts[length]);
    if (count > most) {
      best = length;
      most = count;
    }
  }
  return best;
}

/** The usual thickness of a line, and the usual gap between two, in pixels. */
export function usualWidths(
  { width, height, data }: Plane,
  isLine: (value: number) => boolean,
): { wall: number; gap: number } {
  const [walls, gaps] = [0, 1].map(() => new Int32Array(LONGEST_RUN));
  for (const [lines, length, lineStep, step] of [
    [height, width, width, 1],
    [width, height, 1, width],
  ]) {
    for (let line = 0; line < lines; line += Math.ceil(lines / MOST_LINES) | 1) {
      for (let at = 0, end = 0; at < length; at++) {
        const first = at;
        while (at < length && isLine(data[line * lineStep + at * step])) at++;
        if (at === first) continue;
        walls[at - first]++;
        if (end) gaps[first - end]++;
        end = at;
      }
    }
  }
  return { wall: commonest(walls), gap: commonest(gaps) };
}
