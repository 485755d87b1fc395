import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import type { Random } from '../../base/random.js';
import type { Grid } from '../grids/grid.js';

// Finds a solution path that draws a picture, by simulated annealing. It starts as the shortest path across. Random
// moves then bulge it into free dark cells, pull a bulge back, or flip a corner. Bulges are favoured more and more, so
// the path fills the picture with no visible pattern. Cells on the picture's edge score highest, as the eye reads the
// outline. The few inner cells that it misses become ordinary dead ends.

const NONE = -1;
/** The score for covering a cell inside the picture, and one on its edge. */
const INSIDE = 1;
const EDGE = 4;
/** Moves for each dark cell in a round. Then, for each round, the chance of accepting a move that loses a point. */
const SWEEPS = 12;
const YIELDING = [0.8, 0.7, 0.62, 0.55, 0.5, 0.45, 0.42, 0.4, 0.37, 0.34, 0.3, 0];
/** A path can get stuck short of an arm of the picture. Another is then tried. */
const MOST_TRIES = 20;
/** The share of the score, and of the cells, that a path must cover. */
const WANTED_WORTH = 0.95;
const GOOD_COVER = 0.91;
const LEAST_COVER = 0.85;

/** From a dark cell in the picture's first or last row, to the grid's. */
function lead({ rows, cols }: Grid, dark: Uint8Array, way: number, random: Random): number[] {
  const outermost = Math.floor((way < 0 ? dark.indexOf(1) : dark.lastIndexOf(1)) / cols);
  let col = random.pick([...Array(cols).keys()].filter((each) => dark[outermost * cols + each]));
  const cells = [outermost * cols + col];
  for (let row = outermost + way; row >= 0 && row < rows; row += way) {
    cells.push(row * cols + col);
    const aside = col + random.pick([-1, 0, 0, 0, 1]);
    if (aside === col || aside < 1 || aside > cols - 2) continue;
    col = aside;
    cells.push(row * cols + col);
  }
  return cells;
}

function shortestWay(grid: Grid, dark: Uint8Array, from: number, to: number): number[] {
  const towards = new Map([[to, NONE]]);
  for (const cell of towards.keys()) {
    for (let side = 0; side < grid.sides; side++) {
      const next = grid.neighbour(cell, side);
      if (dark[next] && !towards.has(next)) towards.set(next, cell);
    }
  }
  const way: number[] = [];
  for (let cell = from; cell !== NONE; cell = towards.get(cell) ?? NONE) way.push(cell);
  return way;
}

class Thread {
  /** The score of the cells that the path covers. */
  earned = 0;
  private readonly next: Int32Array;
  private readonly before: Int32Array;
  /** The score of each cell that the path does not cover. */
  private readonly free: Uint8Array;

  constructor(
    private readonly grid: Grid,
    private readonly worth: Uint8Array,
    private readonly first: readonly number[],
    private readonly random: Random,
  ) {
    this.next = new Int32Array(grid.size).fill(NONE);
    this.before = this.next.slice();
    this.free = worth.slice();
    this.lay(first);
  }

  private lay(cells: readonly number[]): void {
    for (let i = 0; i < cells.length; i++) {
      this.earned += this.free[cells[i]];
      this.free[cells[i]] = 0;
      if (i === 0) continue;
      this.next[cells[i - 1]] = cells[i];
      this.before[cells[i]] = cells[i - 1];
    }
  }

  private lift(cell: number): void {
    this.next[cell] = NONE;
    this.free[cell] = this.worth[cell];
    this.earned -= this.worth[cell];
  }

  private givesUp(worth: number, yielding: number): boolean {
    for (let unit = 0; unit < worth; unit++) if (!this.random.chance(yielding)) return false;
    return true;
  }

  /** Pushes the move that leaves a dark cell to one side, 1, or the other, -1. No dark cell is on the grid's edge. */
  push(from: number, way: number, yielding: number): void {
    const { grid, next, before, free, worth } = this;
    const to = next[from];
    if (to === NONE) return;
    const aside = way * (Math.abs(to - from) === 1 ? grid.cols : 1);
    const byFrom = from + aside;
    const byTo = to + aside;
    if (free[byFrom] && free[byTo]) this.lay([from, byFrom, byTo, to]);
    else if (before[from] !== byFrom) return;
    else if (free[byTo] && this.givesUp(worth[from] - worth[byTo], yielding)) {
      this.lift(from);
      this.lay([byFrom, byTo, to]);
    } else if (next[to] === byTo && this.givesUp(worth[from] + worth[to], yielding)) {
      this.lift(from);
      this.lift(to);
      this.lay([byFrom, byTo]);
    }
  }

  get cells(): number[] {
    const cells: number[] = [];
    for (let cell = this.first[0]; cell !== NONE; cell = this.next[cell]) cells.push(cell);
    return cells;
  }
}

function tryPath(grid: Grid, dark: Uint8Array, cells: readonly number[], random: Random): number[] {
  const above = lead(grid, dark, -1, random);
  const below = lead(grid, dark, 1, random);
  const first = [...above.slice(1).reverse(), ...shortestWay(grid, dark, above[0], below[0]), ...below.slice(1)];
  const worth = dark.map(
    (isDark, cell) => isDark && ([0, 1, 2, 3].every((side) => dark[grid.neighbour(cell, side)]) ? INSIDE : EDGE),
  );
  const thread = new Thread(grid, worth, first, random);
  const wanted = WANTED_WORTH * worth.reduce((sum, each) => sum + each, 0);
  // A wider picture takes longer to fill.
  const pushes = cells.length * Math.max(SWEEPS, Math.ceil(Math.sqrt(cells.length) / 2));
  for (const yielding of YIELDING) {
    for (let left = pushes; left > 0 && thread.earned < wanted; left--) {
      const drawn = random.below(2 * cells.length);
      thread.push(cells[drawn >> 1], drawn & 1 ? 1 : -1, yielding);
    }
  }
  return thread.cells;
}

/** A path from the top row of a rectangle to the bottom one, through nearly all its dark cells and few others. */
export function picturePath(grid: Grid, dark: Uint8Array, random: Random): number[] {
  const cells = [...dark.keys()].filter((cell) => dark[cell]);
  let best = { path: [0], cover: 0 };
  for (let tries = 0; tries < MOST_TRIES && best.cover < GOOD_COVER; tries++) {
    const path = tryPath(grid, dark, cells, random);
    const cover = path.filter((cell) => dark[cell]).length / cells.length;
    if (cover > best.cover) best = { path, cover };
  }
  if (best.cover < LEAST_COVER)
    throw new InputError(
      phrase('The picture is too fine to hide in a maze of this size. Use a bolder one, or more cells.'),
    );
  return best.path;
}
