import type { Grid } from '../../grids/grid.js';
import { createGrid } from '../../grids/index.js';
import { EAST, NORTH, SOUTH, WEST } from '../../grids/square.js';
import { type Door, type Maze, toggleSide, walledMaze } from '../../maze.js';
import { type GridLines, median, pitchOf } from './grid-lines.js';
import type { Plane } from './ink.js';

export interface Walls {
  maze: Maze;
  /** The sides that may be a wall or a passage. The maze has a guess for each. */
  doubts: Door[];
  /** How thick a usual wall would be in solid black, in pixels. */
  weight: number;
}

const SAMPLES = 9;
/** As shares of the ink across a usual wall: what is surely a wall, what is surely none, and a faded wall's trace. */
const [INKED, CLEAR, TRACE] = [0.42, 0.3, 0.14];
const THINNEST = 0.3;

/** The ink across a side, at places along it. They keep clear of the walls that may meet its ends. */
function inkAlong(
  { width, height, data }: Plane,
  gridLines: GridLines,
  row: number,
  col: number,
  side: number,
): Float32Array {
  const { xs, ys, wall } = gridLines;
  const isUpright = side === EAST || side === WEST;
  const [lines, ends, line, first] = isUpright
    ? [xs, ys, col + Number(side === EAST), row]
    : [ys, xs, row + Number(side === SOUTH), col];
  const length = ends[first + 1] - ends[first];
  const clearance = Math.min(length / 2, wall / 2 + Math.max(1.2, 0.15 * length));
  const reach = wall / 2 + Math.max(0.8, 0.13 * pitchOf(lines));
  const from = Math.max(0, Math.round(lines[line] - reach));
  const to = Math.min(isUpright ? width : height, Math.round(lines[line] + reach));
  const samples = new Float32Array(SAMPLES);
  for (let i = 0; i < SAMPLES; i++) {
    const along = Math.floor(ends[first] + clearance + ((length - 2 * clearance) * i) / (SAMPLES - 1));
    for (let at = from; at < to; at++) samples[i] += data[isUpright ? along * width + at : at * width + along];
  }
  return samples;
}

/**
 * How far out the ink begins at the middle of an outer side, in pixels from the middle of its cell, and whether it is a
 * line no thicker than a wall, with paper beyond.
 */
function outerInk(
  { width, height, data }: Plane,
  least: number,
  { xs, ys, wall }: GridLines,
  grid: Grid,
  door: Door,
): { depth: number; isLine: boolean } {
  const [[row, col], side] = [grid.place(door[0]), door[1]];
  const [byX, byY] = [Number(side === EAST) - Number(side === WEST), Number(side === SOUTH) - Number(side === NORTH)];
  const [across, down] = [xs[col + 1] - xs[col], ys[row + 1] - ys[row]];
  const [x, y] = [xs[col] + across / 2, ys[row] + down / 2].map(Math.floor);
  const isClear = (depth: number): boolean => {
    const [atX, atY] = [x + byX * depth, y + byY * depth];
    return atX >= 0 && atY >= 0 && atX < width && atY < height && data[atY * width + atX] < least;
  };
  let depth = 0;
  while (isClear(depth)) depth++;
  return { depth, isLine: isClear(depth + Math.ceil(wall) + 1) };
}

/** Undefined if it is in doubt. A wall may have a nick in it. An arrow, a bead or a pencil that passes through the middle is no wall. */
function isWall(samples: Float32Array, usual: number): boolean | undefined {
  const above = (share: number): string => Array.from(samples, (ink) => Number(ink > share * usual)).join('');
  if (/^1*0{0,2}1*$/.test(above(INKED))) return true;
  return above(TRACE).includes('0') && /^(1{0,2}0+1{0,2}|0+1+0+)$/.test(above(CLEAR)) ? false : undefined;
}

/** 1 for each cell that has ink at `enough` of some points, which lie at `shares` of the room between its walls. */
function cellsInked(
  { width, data }: Plane,
  least: number,
  { xs, ys, wall }: GridLines,
  shares: number[],
  enough: number,
): Uint8Array {
  const pointsIn = (lines: readonly number[]): number[][] =>
    lines
      .slice(1)
      .map((line, i) => shares.map((share) => Math.floor(lines[i] + wall / 2 + (line - lines[i] - wall) * share)));
  const [across, down] = [pointsIn(xs), pointsIn(ys)];
  return Uint8Array.from({ length: across.length * down.length }, (_, cell) => {
    let count = 0;
    for (const y of down[Math.floor(cell / across.length)])
      for (const x of across[cell % across.length]) count += Number(data[y * width + x] >= least);
    return Number(count >= enough);
  });
}

/** The maze that some ink draws on a grid. */
export function wallsOf(plane: Plane, least: number, gridLines: GridLines): Walls {
  const blots = cellsInked(plane, least, gridLines, [0.1, 0.3, 0.5, 0.7, 0.9], 22);
  const grid = createGrid('square', gridLines.ys.length - 1, gridLines.xs.length - 1);
  const sides: { door: Door; samples: Float32Array; middling: number }[] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    for (const side of [NORTH, EAST, SOUTH, WEST]) {
      if (grid.neighbour(cell, side) > cell) continue;
      const samples = inkAlong(plane, gridLines, ...grid.place(cell), side);
      sides.push({ door: [cell, side], samples, middling: median(samples) });
    }
  }
  // The outer wall is often bolder, so the measure is taken from the inner ones.
  const inner = Float32Array.from(
    sides.filter(({ door }) => grid.neighbour(...door) >= 0),
    ({ middling }) => middling,
  ).sort();
  const bold = inner[Math.floor(inner.length * 0.9)];
  const usual = Math.max(1, median(inner.filter((ink) => ink >= bold / 2)));
  // The picture's edge may cut through the outer wall, and leave it thinner.
  const usualOutside = [NORTH, EAST, SOUTH, WEST].map((side) => {
    const outer = sides.filter(({ door }) => door[1] === side && grid.neighbour(...door) < 0);
    return Math.min(usual, Math.max(THINNEST * usual, median(outer.map(({ middling }) => middling))));
  });
  const isBlotted = (cell: number): boolean => cell >= 0 && blots[cell] === 1;
  // Ink at a gap may be a dark edge or a table beyond it. That lies further out than the wall on either side.
  const isNotch = ([cell, side]: Door): boolean => {
    const beside = [1, 3].map((turn) => grid.neighbour(cell, (side + turn) % 4)).filter((next) => next >= 0);
    const [own, ...others] = [cell, ...beside].map((each) => outerInk(plane, least, gridLines, grid, [each, side]));
    // A corner has a wall on one side only, so a step in a coarsely drawn wall would pass for a gap.
    if (others.length < 2 && own.isLine) return false;
    const wallDepth = Math.max(...others.map(({ depth }) => depth));
    return own.depth - wallDepth >= Math.max(2, 0.7 * gridLines.wall) && wallDepth > pitchOf(gridLines.xs) / 5;
  };
  const open = new Uint8Array(grid.size);
  const [doors, doubts]: Door[][] = [[], []];
  for (const { door, samples, middling } of sides) {
    const full = grid.neighbour(...door) < 0 ? usualOutside[door[1]] : usual;
    // A blot that fills a cell hides whether there are walls round it.
    const seen = [door[0], grid.neighbour(...door)].some(isBlotted) ? undefined : isWall(samples, full);
    const stands = seen && grid.neighbour(...door) < 0 ? !isNotch(door) : seen;
    if (stands === undefined) doubts.push(door);
    if (stands ?? middling >= INKED * full) continue;
    if (grid.neighbour(...door) < 0) doors.push(door);
    else toggleSide(grid, open, ...door);
  }
  return { maze: { ...walledMaze(grid, open), doors }, doubts, weight: usual / 255 };
}

/** The cells that have something drawn in their middles. */
export function markedCells(plane: Plane, least: number, gridLines: GridLines): number[] {
  const marked = cellsInked(plane, least, gridLines, [0.35, 0.425, 0.5, 0.575, 0.65], 1);
  return [...marked.keys()].filter((cell) => marked[cell]);
}
