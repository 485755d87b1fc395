import type { Point } from '../../grids/grid.js';
import { LeastSquares, Perspective, type Sighting } from './perspective.js';
import { levelAt, median, type Plane, valueAt } from './plane.js';
import type { Frame } from './seeds.js';

// Grows a lattice from a seed, a row at a time. One perspective is fitted to all its lines, and each corner is then moved
// to suit the lines near it, which follows a bowed page. It grows a little past the maze, and does not know where that ends.

/** The first and last column and row of corners. */
export type Box = [left: number, top: number, right: number, bottom: number];

export const [UPRIGHT, LEVEL] = [0, 1];

/** Ink all along the side of a cell. */
interface Stroke {
  /** There is paper on its left or above it, and on its right or below it. */
  hasPaper: [boolean, boolean];
  /** Its middle in the picture, if it is a line with paper on both sides. */
  middle?: Point;
  /** In cells. */
  width: number;
}

/** `strokes` are on the side that runs down from it, and on the one that runs across. */
interface Corner {
  at: Point;
  strokes: (Stroke | undefined)[];
}

/** In cells: how far from its place a wall is looked for, and the widest that it may be. */
const [ASTRAY, WIDEST] = [0.24, 0.72];
/** The share of the darkest ink near the seed from which a pixel is part of a line. */
const LINE_INK = 0.36;
/** A large lattice has lines enough to be fitted well as it grows, and is not fitted again. */
const [LARGE, MOST_CORNERS] = [10_000, 1_020_000];

export class Lattice {
  readonly box: Box = [0, 0, 0, 0];
  /** The darkness from which a pixel is part of a line. */
  readonly least: number;
  /** In cells. Wider ink, such as the edge of a table, is not used in the fit. */
  private widest = WIDEST;
  private perspective: Perspective;
  /** How many corners there were when the perspective was fitted. */
  private fitted = 0;
  private readonly corners = new Map<number, Corner>();

  constructor(
    private readonly plane: Plane,
    readonly seed: Frame,
  ) {
    this.perspective = new Perspective(seed);
    // The points are spread by the golden ratio, so that they miss no thin wall.
    const near = new Uint8Array(1500).map((_, i) =>
      valueAt(plane, ...this.perspective.toPicture(((i * 0.618_034) % 1) * 3 - 1.5, i / 500 - 1.5)),
    );
    this.least = Math.max(30, LINE_INK * levelAt({ data: near }, 0.85, 40));
    this.corners.set(0, { at: seed.at, strokes: [] });
    for (const edge of [0, 1, 2, 3, 0, 1, 2, 3]) this.addRow(edge);
    if (this.shareOfLines(this.box) < 0.12) return;
    this.refit(this.box);
    for (let isGrowing = true; isGrowing && this.corners.size < MOST_CORNERS; ) {
      const edges = [0, 1, 2, 3].filter((edge) => this.shareOfLines(this.rowsAt(edge, 2)) > 0.06);
      for (const edge of edges) this.addRow(edge);
      // Cloth and tiles have a line on every side, and noise on few.
      const isChecked = this.corners.size > 500 && this.corners.size < 1500;
      isGrowing = edges.length > 0 && !(isChecked && Math.abs(this.shareOfLines(this.box) - 0.48) > 0.35);
    }
  }

  private corner(col: number, row: number): Corner | undefined {
    return this.corners.get(col * 32_768 + row);
  }

  stroke(col: number, row: number, way: number): Stroke | undefined {
    return this.corner(col, row)?.strokes[way];
  }

  private each([left, top, right, bottom]: Box, visit: (col: number, row: number) => void): void {
    for (let row = top; row <= bottom; row++) for (let col = left; col <= right; col++) visit(col, row);
  }

  /** The lines on the sides inside a box and along its edges. */
  linesIn(box: Box): { width: number; sighting: Sighting }[] {
    const lines: ReturnType<Lattice['linesIn']> = [];
    this.each(box, (col, row) => {
      for (const way of [UPRIGHT, LEVEL]) {
        const stroke = this.stroke(col, row, way);
        if (stroke?.middle && (way === UPRIGHT ? row < box[3] : col < box[2]))
          lines.push({ width: stroke.width, sighting: [stroke.middle, way, way === UPRIGHT ? col : row] });
      }
    });
    return lines;
  }

  shareOfLines(box: Box): number {
    const [cols, rows] = [box[2] - box[0], box[3] - box[1]];
    return this.linesIn(box).length / (2 * cols * rows + cols + rows);
  }

  /** The outermost row of corners at an edge of the box, with some more behind it. */
  private rowsAt(edge: number, more: number): Box {
    return this.box.with((edge + 2) % 4, this.box[edge] + (edge < 2 ? more : -more)) as Box;
  }

  private addRow(edge: number): void {
    const [cols, rows] = [0, 1].map((axis) => (edge % 2 === axis ? (edge < 2 ? -1 : 1) : 0));
    this.each(this.rowsAt(edge, 0), (col, row) => {
      const [x, y] = this.perspective.toCells((this.corner(col, row) as Corner).at);
      const at = this.perspective.toPicture(x + cols, y + rows);
      this.corners.set((col + cols) * 32_768 + row + rows, { at, strokes: [] });
    });
    this.box[edge] += cols + rows;
    this.each(this.rowsAt(edge, 1), (col, row) => this.measure(col, row));
    if (this.corners.size > this.fitted * (this.fitted < 2000 ? 1.05 : 2)) this.fitPerspective(this.box);
    this.each(this.rowsAt(edge, 0), (col, row) => this.fit(col, row, this.box));
  }

  private fitPerspective(box: Box): void {
    const sightings = this.linesIn(box).map(({ sighting }) => sighting);
    this.perspective = new Perspective(this.seed, sightings);
    this.fitted = this.corners.size;
  }

  /** Fits the corners in a box to its own lines alone, and gives their usual width. */
  refit(box: Box): number {
    // An outer wall may merge with the table, so the width is taken from the inner lines.
    const inner = this.linesIn(box).filter(({ sighting: [, way, line] }) => line > box[way] && line < box[way + 2]);
    const usual = median(inner.map(({ width }) => width)) ?? WIDEST;
    this.widest = Math.min(WIDEST, 1.7 * usual + 1.5 / Math.hypot(...this.seed.across));
    for (let pass = 0; pass < 2 && this.corners.size < LARGE; pass++) {
      this.each(box, (col, row) => this.measure(col, row));
      this.fitPerspective(box);
      this.each(box, (col, row) => this.fit(col, row, box));
    }
    return usual;
  }

  /**
   * Where ink near a point begins and ends along a step, in steps. It stops looking half a step away. It takes the first
   * ink from the maze's middle outwards, which at the edge is the outer wall and not the table.
   */
  private crossing([x, y]: Point, [byX, byY]: Point, outwards: number): [from: number, to: number] | undefined {
    const step = Math.min(0.08, Math.max(0.005, 0.8 / Math.sqrt(byX * byX + byY * byY)));
    const isInk = (at: number): boolean => valueAt(this.plane, x + at * byX, y + at * byY) >= this.least;
    let from = -outwards * ASTRAY;
    while (Math.abs(from) <= ASTRAY && !isInk(from)) from += outwards * step;
    if (Math.abs(from) > ASTRAY) return undefined;
    let to = from;
    while (from > -0.55 && isInk(from - step)) from -= step;
    while (to < 0.55 && isInk(to + step)) to += step;
    return [from - step / 2, to + step / 2];
  }

  private measure(col: number, row: number): void {
    const corner = this.corner(col, row) as Corner;
    const [x, y] = corner.at;
    corner.strokes = [this.corner(col, row + 1), this.corner(col + 1, row)].map((end, way) => {
      if (!end) return undefined;
      const [before, after] = [0, 1].map((i) =>
        this.perspective.toPicture(col + (way ? 0.5 : i - 0.5), row + (way ? i - 0.5 : 0.5)),
      );
      const aside: Point = [after[0] - before[0], after[1] - before[1]];
      const along = (share: number): Point => [x + (end.at[0] - x) * share, y + (end.at[1] - y) * share];
      const crossings: [number, number][] = [];
      for (const share of [0.5, 0.35, 0.65, 0.18, 0.82]) {
        const crossing = this.crossing(
          along(share),
          aside,
          2 * (way ? row : col) < this.box[way] + this.box[way + 2] ? -1 : 1,
        );
        if (!crossing) return undefined;
        crossings.push(crossing);
      }
      // Near its ends a thick wall runs into those that meet it, so its width is taken from the middle three.
      const [a, b, c] = crossings;
      const [from, to] = [0, 1].map((i) => Math.max(Math.min(a[i], b[i]), Math.min(Math.max(a[i], b[i]), c[i])));
      const hasPaper: Stroke['hasPaper'] = [from > -0.5, to < 0.5];
      const [width, offset, half] = [to - from, (from + to) / 2, along(0.5)];
      const beyond = (sign: number, by: number): number => {
        const at = offset + sign * (width / 2 + by);
        return valueAt(this.plane, half[0] + at * aside[0], half[1] + at * aside[1]) / this.least;
      };
      const isAlone = [-1, 1].some((sign) => beyond(sign, 0.1) < 1 && beyond(sign, 0.17) < 1);
      // The dark rim that a table gets beside the paper fades slowly, and is no line.
      const pixel = 1 / Math.hypot(...aside);
      const isSharp = [-1, 1].every((sign) => Math.min(beyond(sign, pixel), beyond(sign, 2 * pixel + 0.01)) < 0.65);
      const isStraight = Math.abs(b[0] + b[1] - c[0] - c[1]) < 0.3;
      if (isAlone && isSharp && isStraight && width < this.widest && Math.abs(offset) <= ASTRAY)
        return { hasPaper, width, middle: [half[0] + offset * aside[0], half[1] + offset * aside[1]] };
      return from < 0.12 && to > -0.12 ? { hasPaper, width } : undefined;
    });
  }

  /** Moves a corner by as much as the lines within two cells of it lie off the perspective. */
  private fit(col: number, row: number, [left, top, right, bottom]: Box): void {
    const [x, y] = [UPRIGHT, LEVEL].map((way) => {
      const offset = new LeastSquares([0.03, 0.3, 0.3]);
      for (let j = Math.max(top, row - 2); j <= Math.min(bottom, row + 2) - (1 - way); j++) {
        for (let i = Math.max(left, col - 2); i <= Math.min(right, col + 2) - way; i++) {
          const middle = this.stroke(i, j, way)?.middle;
          if (!middle) continue;
          const [cols, rows] = [i - col + way / 2, j - row + (1 - way) / 2];
          const off = this.perspective.toCells(middle)[way] - (way === UPRIGHT ? i : j);
          offset.add([1, cols, rows, off], 1 / (1 + cols * cols + rows * rows));
        }
      }
      return offset.solve()[0];
    });
    (this.corner(col, row) as Corner).at = this.perspective.toPicture(col + x, row + y);
  }

  /** Where each point of a box, counted in cells from its first corner, is in the picture. It goes on past the edges. */
  mapping([left, top, right, bottom]: Box): (point: Point) => Point {
    const [cols, rows] = [right - left, bottom - top];
    const places: number[] = [];
    this.each([left, top, right, bottom], (col, row) => places.push(...(this.corner(col, row) as Corner).at));
    return ([x, y]) => {
      const [col, row] = [Math.max(0, Math.min(cols - 1, x | 0)), Math.max(0, Math.min(rows - 1, y | 0))];
      const blend = (at: number): number => {
        const below = at + 2 * (cols + 1);
        const upper = places[at] + (places[at + 2] - places[at]) * (x - col);
        return upper + (places[below] + (places[below + 2] - places[below]) * (x - col) - upper) * (y - row);
      };
      return [blend(2 * (row * (cols + 1) + col)), blend(2 * (row * (cols + 1) + col) + 1)];
    };
  }
}
