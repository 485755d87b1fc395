import type { PlainContext2D } from '../../base/context-2d.js';
import { type Frame, fillShape, strokeLine } from '../drawing/lines.js';
import type { Point } from '../grids/grid.js';

// Small drawings, 100 units wide. Their paths are written as in SVG, with M, L, Q, C and Z, and with O for an ellipse:
// its centre, and one radius or two. Curves become points by arithmetic alone, since codes depend on where they lie.

export const ART_WIDTH = 100;
const CURVE_STEPS = 16;
/** The control-point distance at which a Bézier curve approximates a quarter circle. */
const QUARTER = 0.5523;

/** One line of a drawing, or one area. */
export interface Part {
  readonly points: readonly Point[];
  /** An area's colour, or `ink` for a solid one. */
  fill?: string;
}

function curve(controls: readonly Point[]): Point[] {
  const at = (t: number, points: readonly Point[]): Point =>
    points.length === 1
      ? points[0]
      : at(
          t,
          points.slice(1).map(([x, y], i) => [points[i][0] * (1 - t) + x * t, points[i][1] * (1 - t) + y * t]),
        );
  const steps = controls.length > 2 ? CURVE_STEPS : 1;
  return Array.from({ length: steps }, (_, i) => at((i + 1) / steps, controls));
}

function ellipse([x, y, across, down = across]: number[]): Point[] {
  const quarter = curve([
    [0, -1],
    [QUARTER, -1],
    [1, -QUARTER],
    [1, 0],
  ]);
  const half = [...quarter, ...quarter.map(([u, v]): Point => [-v, u])];
  const whole = [[0, -1], ...half, ...half.map(([u, v]) => [-u, -v])];
  return whole.map(([u, v]) => [x + u * across, y + v * down]);
}

/** Parses a path that has a single subpath. */
function pointsOf(path: string): Point[] {
  const all: Point[] = [];
  for (const [, command, rest] of path.matchAll(/([MLQCOZ])([^A-Z]*)/g)) {
    const numbers = rest.match(/-?[\d.]+/g)?.map(Number) ?? [];
    const points = numbers.flatMap((x, i): Point[] => (i % 2 ? [] : [[x, numbers[i + 1]]]));
    if (command === 'M' || command === 'L') all.push(...points);
    else if (command === 'O') all.push(...ellipse(numbers));
    else all.push(...curve([all[all.length - 1], ...(command === 'Z' ? [all[0]] : points)]));
  }
  return all;
}

/** The points are computed lazily, so that a command that draws nothing starts quickly. */
function partOf(make: () => Point[], fill?: string): Part {
  let points: Point[] | undefined;
  return {
    get points(): Point[] {
      points ??= make();
      return points;
    },
    fill,
  };
}

function partsOf(path: string, fill?: string): Part[] {
  return (path.match(/[MO][^MO]*/g) ?? []).map((one) => partOf(() => pointsOf(one), fill));
}

const mirror = ([x, y]: Point): Point => [ART_WIDTH - x, y];

export function line(path: string): Part[] {
  return partsOf(path);
}

export function area(fill: string, path: string): Part[] {
  return partsOf(path, fill);
}

export function solid(path: string): Part[] {
  return area('ink', path);
}

/** Returns the parts together with their mirror images. */
export function both(parts: Part[]): Part[] {
  return [...parts, ...parts.map((part) => partOf(() => part.points.map(mirror), part.fill))];
}

/** An area from one half of its outline, which begins and ends on the middle line. */
export function symmetric(fill: string, half: string): Part[] {
  return partsOf(half).map((part) => partOf(() => [...part.points, ...part.points.map(mirror).reverse()], fill));
}

/** Where an area's outline crosses a level line. A point is inside if an odd number of them lie to its right. */
export function crossingsOf({ points, fill }: Part, y: number): number[] {
  const crossings: number[] = [];
  for (let i = 1; fill && i < points.length; i++) {
    const [ax, ay] = points[i - 1];
    const [bx, by] = points[i];
    if (ay > y !== by > y) crossings.push(ax + ((bx - ax) * (y - ay)) / (by - ay));
  }
  return crossings;
}

export function isInside(crossings: readonly number[], x: number): boolean {
  return crossings.reduce((inside, at) => inside !== at > x, false);
}

/** `cell` is the size of a unit. */
export interface ArtStyle extends Frame {
  ink: string;
  /** The width of an outline. */
  line: number;
  /** In place of every area's own colour. */
  fill?: string;
}

export function drawArt(context: PlainContext2D, parts: readonly Part[], style: ArtStyle): void {
  for (const { points, fill } of parts) {
    if (fill) fillShape(context, style, points, fill === 'ink' ? style.ink : (style.fill ?? fill));
    if (fill !== 'ink') strokeLine(context, style, points, style.line, style.ink);
  }
}
