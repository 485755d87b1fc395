import { distanceBetween, type Point } from '../../grids/grid.js';
import type { Plane } from './ink.js';
import type { Extent } from './pieces.js';

/** The outer corners of a maze in a picture, clockwise from the top left. */
export type Corners = readonly [Point, Point, Point, Point];

/** `at + slope * along`, and how much of the ink's edge lies on it, in pixels. */
interface Side {
  at: number;
  slope: number;
  held: number;
}

/** About 25°. */
const STEEPEST = 0.47;
const [ANCHORS, WITNESSES] = [20, 300];
/** The least share of a side that must be wall. */
const LEAST_HELD = 0.5;

function thinned<Item>(items: readonly Item[], most: number): Item[] {
  const step = Math.max(1, items.length / most);
  return Array.from({ length: Math.min(most, items.length) }, (_, i) => items[Math.floor((i + 0.5) * step)]);
}

/** The straight line that most of an edge lies on. Doors, arrows and whatever touches the wall are outvoted. */
function sideOf(edge: Int32Array): Side | undefined {
  const points = [...edge.keys()].filter((i) => edge[i] >= 0).map((i): Point => [i + 0.5, edge[i]]);
  const reach = 1.1 + points.length * 0.003;
  const on = (some: readonly Point[], at: number, slope: number): Point[] =>
    some.filter(([along, out]) => Math.abs(at + slope * along - out) <= reach);
  const [anchors, witnesses] = [thinned(points, ANCHORS), thinned(points, WITNESSES)];
  let best = { at: 0, slope: 0, held: 0 };
  for (const [i, [fromAlong, fromOut]] of anchors.entries()) {
    for (const [toAlong, toOut] of anchors.slice(i + 1)) {
      const slope = (toOut - fromOut) / (toAlong - fromAlong);
      const held = Math.abs(slope) <= STEEPEST ? on(witnesses, fromOut - slope * fromAlong, slope).length : 0;
      if (held > best.held) best = { at: fromOut - slope * fromAlong, slope, held };
    }
  }
  if (best.held === 0) return undefined;
  const held = on(points, best.at, best.slope);
  const mean = (value: (point: Point) => number): number =>
    held.reduce((sum, point) => sum + value(point), 0) / held.length;
  const [along, out] = [mean(([x]) => x), mean(([, y]) => y)];
  const slope = mean(([x, y]) => (x - along) * (y - out)) / mean(([x]) => (x - along) * (x - along));
  return { at: out - slope * along, slope, held: held.length };
}

/** Undefined unless the ink has four straight sides. */
export function cornersOf(extent: Extent): Corners | undefined {
  const [top, right, bottom, left] = [extent.top, extent.right, extent.bottom, extent.left].map(sideOf);
  if (!top || !right || !bottom || !left) return undefined;
  const meet = (level: Side, upright: Side): Point => {
    const x = (upright.at + upright.slope * level.at) / (1 - upright.slope * level.slope);
    return [x, level.at + level.slope * x];
  };
  const corners = [meet(top, left), meet(top, right), meet(bottom, right), meet(bottom, left)] as const;
  const lengths = corners.map((corner, i) => distanceBetween(corner, corners[(i + 1) % 4]));
  const isWhole = [top, right, bottom, left].every(({ held }, i) => held >= LEAST_HELD * lengths[i] && lengths[i] >= 9);
  return isWhole && corners[0][0] < corners[1][0] && corners[0][1] < corners[3][1] ? corners : undefined;
}

/** A maze as it would be seen from straight above, and where each of its points is in the picture. */
export class View {
  readonly width: number;
  readonly height: number;
  /** The picture's x, y and the divisor of both, each as so much across, so much down, and a constant. */
  private readonly terms: number[];

  constructor(corners: Corners) {
    const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
    const length = (from: number, to: number): number => distanceBetween(corners[from], corners[to]);
    this.width = Math.round((length(0, 1) + length(3, 2)) / 2);
    this.height = Math.round((length(0, 3) + length(1, 2)) / 2);
    const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
    const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
    const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
    const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
    const unit = [x1 - x0 + g * x1, x3 - x0 + h * x3, x0, y1 - y0 + g * y1, y3 - y0 + h * y3, y0, g, h, 1];
    this.terms = unit.map((term, i) => term / [this.width, this.height, 1][i % 3]);
  }

  toPicture([x, y]: Point): Point {
    const [across, down, divisor] = [0, 3, 6].map((i) => this.terms[i] * x + this.terms[i + 1] * y + this.terms[i + 2]);
    return [across / divisor, down / divisor];
  }

  /** A plane of the picture, straightened, with a margin all round. `step` takes every so many pixels. */
  straighten(plane: Plane, margin: number, step = 1): Plane {
    const [a, b, c, d, e, f, g, h] = this.terms;
    const [width, height] = [this.width, this.height].map((side) => Math.ceil((side + 2 * margin) / step));
    const data = new Uint8Array(width * height);
    for (let row = 0, i = 0; row < height; row++) {
      const y = (row + 0.5) * step - margin;
      for (let col = 0; col < width; col++, i++) {
        const x = (col + 0.5) * step - margin;
        const scale = 1 / (g * x + h * y + 1);
        const fromX = (a * x + b * y + c) * scale;
        const fromY = (d * x + e * y + f) * scale;
        if (fromX >= 0 && fromY >= 0 && fromX < plane.width && fromY < plane.height)
          data[i] = plane.data[(fromY | 0) * plane.width + (fromX | 0)];
      }
    }
    return { width, height, data };
  }
}
