import type { Plane } from './ink.js';
import { eachRun, usualWidths, type Widths } from './runs.js';

/** The lines of a grid in a straightened picture, in pixels. */
export interface GridLines {
  /** The x of each upright line and the y of each level one. */
  xs: number[];
  ys: number[];
  wall: number;
}

/**
 * Ways to find the lines that are surely the grid's, tried in turn: the shortest stroke that counts, in cells, and the
 * share of a line that must have strokes. The other lines are filled in between.
 */
const LINE_THRESHOLDS = [
  [0, 0.2],
  [0.88, 0.04],
  [0, 0.35],
  [0, 0.1],
];
/** How far from its place a line may be, in cells. */
const ASTRAY = 0.23;
const [LEAST_CELLS, LEAST_PITCH] = [4, 2.9];
const MOST_STRETCH = 1.8;

export function median(values: ArrayLike<number>): number {
  return Float64Array.from(values).sort()[values.length >> 1];
}

export function pitchOf(lines: readonly number[]): number {
  return (lines[lines.length - 1] - lines[0]) / (lines.length - 1);
}

/** The middles of the bands in which much ink runs one way. */
function strongLines(
  plane: Plane,
  least: number,
  upright: boolean,
  { wall, gap }: Widths,
  [stroke, share]: number[],
): number[] {
  const [count, length] = upright ? [plane.width, plane.height] : [plane.height, plane.width];
  const mass = new Float64Array(count);
  const shortest = Math.max(stroke * (wall + gap), wall + Math.max(1, Math.min(wall + 2, 0.8 * gap)));
  eachRun(plane, least, upright, (line, first, after) => {
    if (after - first > shortest) mass[line] += after - first;
  });
  // A line that bends a little is spread over several columns.
  const reach = Math.floor(Math.min(1.5 * wall, gap / 5));
  const span = Math.min(wall, 2 * reach + 1);
  const lines: number[] = [];
  const isStrong = (at: number): boolean =>
    at < count &&
    mass.subarray(Math.max(0, at - reach), at + reach + 1).reduce((sum, each) => sum + each) >= share * length * span;
  for (let at = 0; at < count; at++) {
    let [weight, moment] = [0, 0];
    for (; isStrong(at); at++) {
      weight += mass[at];
      moment += mass[at] * (at + 0.5);
    }
    if (weight > 0) lines.push(moment / weight);
  }
  return lines;
}

/** Fills in the lines between the strong ones. Returns undefined unless those are whole numbers of cells apart. */
function filledIn(strong: readonly number[]): number[] | undefined {
  const gaps = strong.slice(1).map((line, i) => line - strong[i]);
  const least = Math.min(...gaps);
  const pitch = median(gaps.filter((gap) => gap < 1.6 * least));
  const lines = [strong[0]];
  for (const [i, gap] of gaps.entries()) {
    const cells = Math.round(gap / pitch);
    if (Math.abs(gap - cells * pitch) > Math.max(1.1, ASTRAY * pitch) || cells < 1) return undefined;
    for (let cell = 1; cell <= cells; cell++) lines.push(strong[i] + (gap * cell) / cells);
  }
  return lines.length > LEAST_CELLS && pitch >= LEAST_PITCH ? lines : undefined;
}

/** Whether a line as long as a wall lies between the rulings, which would mean that they are wrong. */
function hasStrays(plane: Plane, least: number, upright: boolean, { xs, ys, wall }: GridLines): boolean {
  const [lines, across] = upright ? [xs, ys] : [ys, xs];
  const isRuled = new Uint8Array(upright ? plane.width : plane.height).fill(1);
  const reach = wall / 2 + Math.max(0.6, ASTRAY * pitchOf(lines));
  for (let i = 1; i < lines.length; i++) isRuled.fill(0, Math.ceil(lines[i - 1] + reach), Math.floor(lines[i] - reach));
  const [shortest, from, to] = [0.95 * pitchOf(across), across[0], across[across.length - 1]];
  let found = false;
  eachRun(plane, least, upright, (line, first, after) => {
    found ||= !isRuled[line] && Math.min(after, to) - Math.max(first, from) >= shortest;
  });
  return found;
}

/** Undefined if the ink keeps to no grid of squares. `margin` is the room round the outer wall. */
export function gridLinesOf(plane: Plane, least: number, margin: number): GridLines | undefined {
  const widths = usualWidths(plane, least);
  const { wall } = widths;
  const linesBy = (sieve: number[], upright: boolean): number[][] => {
    const end = (upright ? plane.width : plane.height) - margin;
    const strong = strongLines(plane, least, upright, widths, sieve).filter(
      (at) => at > margin - wall && at < end + wall,
    );
    const lines = strong.length > 2 ? filledIn(strong) : undefined;
    return lines && Math.max(lines[0] - margin, end - lines[lines.length - 1]) < 0.4 * pitchOf(lines) ? [lines] : [];
  };
  const isSound = (gridLines: GridLines): boolean => {
    const [narrow, wide] = [pitchOf(gridLines.xs), pitchOf(gridLines.ys)].sort((a, b) => a - b);
    const isSquare = wide < MOST_STRETCH * narrow && wall < 0.6 * narrow;
    return isSquare && ![true, false].some((upright) => hasStrays(plane, least, upright, gridLines));
  };
  const [uprights, levels]: number[][][] = [[], []];
  for (const sieve of LINE_THRESHOLDS) {
    // Each count of lines is kept once, so that no pair is tried often.
    for (const [found, upright] of [[uprights, true] as const, [levels, false] as const])
      found.push(...linesBy(sieve, upright).filter(({ length }) => found.every((other) => other.length !== length)));
    const gridLines = uprights.flatMap((xs) => levels.map((ys) => ({ xs, ys, wall }))).find(isSound);
    if (gridLines) return gridLines;
  }
}
