import { SIDE } from './corners.js';
import { type Plane, valueAt } from './plane.js';

// Looks across one side of a cell for a wall. Distances are in cells.

/** How far from its expected place a wall is looked for. */
const ASTRAY = 0.24;
/** Ink is followed a little past the middle of the next cell. */
const FURTHEST = 0.55;
/** Steps are a little under a pixel, and within these bounds. */
const STEP = { pixels: 0.8, least: 0.005, most: 0.08 };
/** Where along the side it is crossed. The first three give the width, as near its ends a thick wall meets others. */
const CROSSINGS = [0.5, 0.35, 0.65, 0.18, 0.82];
/** A line has paper at both of these distances on one flank at least. Print and cloth have not. */
const CLEAR_NEAR = 0.1;
const CLEAR_FAR = 0.17;
/** Within two pixels a line fades below this share of the ink's threshold. The dark rim of a table fades more slowly. */
const SHARP_SHARE = 0.65;
/** The most that a line's two edges together may drift between two crossings. */
const MOST_DRIFT = 0.3;
/** Ink that is no line still counts as lying on the side if it comes this close to it. */
const TOUCHING = 0.12;

const middleOfThree = (a: number, b: number, c: number): number =>
  Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));

/** It is used a million times for a large maze, so it keeps its inputs and results in fields, and allocates nothing. */
export class SideProbe {
  /** The side's first end, the step to its other end, and the step of one cell across it, in pixels. */
  x = 0;
  y = 0;
  alongX = 0;
  alongY = 0;
  asideX = 0;
  asideY = 0;
  /** Of the ink that was last found: its width, and how far its middle is from the side. */
  width = 0;
  offset = 0;
  private readonly froms = new Float64Array(CROSSINGS.length);
  private readonly tos = new Float64Array(CROSSINGS.length);

  /** `least` is the darkness from which a pixel is ink. */
  constructor(
    private readonly plane: Plane,
    private readonly least: number,
  ) {}

  /** The darkness at a point, as a share of `least`. */
  private inkAt(along: number, aside: number): number {
    const x = this.x + along * this.alongX + aside * this.asideX;
    return valueAt(this.plane, x, this.y + along * this.alongY + aside * this.asideY) / this.least;
  }

  /** Finds the first ink from the maze's middle outwards, which at the edge is the outer wall and not the table. */
  private cross(index: number, step: number, outwards: number): boolean {
    const along = CROSSINGS[index];
    let from = -outwards * ASTRAY;
    while (Math.abs(from) <= ASTRAY && this.inkAt(along, from) < 1) from += outwards * step;
    if (Math.abs(from) > ASTRAY) return false;
    if (index > 2) return true;
    let to = from;
    while (from > -FURTHEST && this.inkAt(along, from - step) >= 1) from -= step;
    while (to < FURTHEST && this.inkAt(along, to + step) >= 1) to += step;
    this.froms[index] = from - step / 2;
    this.tos[index] = to + step / 2;
    return true;
  }

  private inkBeside(flank: number, distance: number): number {
    return this.inkAt(0.5, this.offset + flank * (this.width / 2 + distance));
  }

  private isClear(flank: number): boolean {
    return this.inkBeside(flank, CLEAR_NEAR) < 1 && this.inkBeside(flank, CLEAR_FAR) < 1;
  }

  private isSharp(flank: number, pixel: number): boolean {
    return this.inkBeside(flank, pixel) < SHARP_SHARE || this.inkBeside(flank, 2 * pixel + 0.01) < SHARP_SHARE;
  }

  /** Returns the side's SIDE bits. `outwards` is the sign of the way out of the maze, and `widest` bounds a line. */
  look(outwards: number, widest: number): number {
    const { froms, tos } = this;
    const pixel = 1 / Math.sqrt(this.asideX * this.asideX + this.asideY * this.asideY);
    const step = Math.min(STEP.most, Math.max(STEP.least, STEP.pixels * pixel));
    for (let index = 0; index < CROSSINGS.length; index++) if (!this.cross(index, step, outwards)) return 0;
    const from = middleOfThree(froms[0], froms[1], froms[2]);
    const to = middleOfThree(tos[0], tos[1], tos[2]);
    const seen = SIDE.inked | (from > -0.5 ? SIDE.paperBefore : 0) | (to < 0.5 ? SIDE.paperAfter : 0);
    this.width = to - from;
    this.offset = (from + to) / 2;
    const isLine =
      this.width < widest &&
      Math.abs(this.offset) <= ASTRAY &&
      Math.abs(froms[1] + tos[1] - froms[2] - tos[2]) < MOST_DRIFT &&
      (this.isClear(-1) || this.isClear(1)) &&
      this.isSharp(-1, pixel) &&
      this.isSharp(1, pixel);
    if (isLine) return seen | SIDE.line;
    return from < TOUCHING && to > -TOUCHING ? seen : 0;
  }
}
