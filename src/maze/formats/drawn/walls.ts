import type { Grid, Point } from '../../grids/grid.js';
import { EAST, NORTH, SOUTH, WEST } from '../../grids/square.js';
import { type Door, type Maze, toggleSide, walledMaze } from '../../maze.js';
import { median, type Plane, valueAt } from './plane.js';

/** A maze's grid, as it lies in a picture. */
export interface View {
  grid: Grid;
  toPicture(point: Point): Point;
  /** The ink that may be a wall's, which is one of the others: that with no colour, and all of it. */
  walls: Plane;
  plain: Plane;
  all: Plane;
  /** The darkness from which a pixel is part of a line. */
  least: number;
  /** How wide a usual wall looks, in cells. */
  wall: number;
}

export interface Walls {
  maze: Maze;
  /** The sides that may be a wall or a passage. The maze has a guess for each. */
  doubts: Door[];
  /** How thick a usual wall would be in solid black, in cells. */
  weight: number;
}

const SAMPLES = 9;
/** Places across a cell that are close enough together to meet the strokes of a letter. */
export const FINE_SHARES = Array.from({ length: 16 }, (_, i) => 0.125 + i / 20);
/** As shares of the ink across a usual wall: what is surely a wall, what is surely none, and a faded wall's trace. */
const [INKED, CLEAR, TRACE] = [0.42, 0.3, 0.14];
/** Shares of it too: the least that an outer wall may have, and what is too much for an inner one. */
const [THINNEST, WIDE] = [0.3, 2.2];

export function isInked(view: View, point: Point, plane = view.walls): boolean {
  return valueAt(plane, ...view.toPicture(point)) >= view.least;
}

/** A point that is a share of the way along a side, and some way out of the cell from it. */
export function pointAt(grid: Grid, [cell, side]: Door, along: number, out: number): Point {
  const [x, y] = grid.centre(cell);
  const away = (side === EAST || side === SOUTH ? 1 : -1) * (0.5 + out);
  return side === EAST || side === WEST ? [x + away, y + along - 0.5] : [x + along - 0.5, y + away];
}

/** At places along a side: the ink across it, and the flanks that have ink too: 1 for the inner, plus 2 for the outer. */
function inkAlong(
  { grid, toPicture, wall, least, plain }: View,
  plane: Plane,
  door: Door,
  count = SAMPLES,
): { inks: number[]; flanks: number[] } {
  const [[x, y], [endX, endY], [inX, inY]] = [
    pointAt(grid, door, 0, 0),
    pointAt(grid, door, 1, 0),
    pointAt(grid, door, 0.5, -1),
  ].map(toPicture);
  const [byX, byY] = [(x + endX) / 2 - inX, (y + endY) / 2 - inY];
  const pixel = 1 / Math.hypot(byX, byY);
  // The samples keep clear of the walls that may meet its ends.
  const clearance = Math.min(0.5, wall / 2 + Math.max(0.8 * pixel, 0.12));
  const reach = Math.min(0.5 - pixel / 2, wall / 2 + Math.max(0.3 * pixel, 0.11));
  const steps = Math.ceil((2 * reach) / pixel);
  const [inks, flanks]: number[][] = [[], []];
  for (let i = 0; i < count; i++) {
    const share = clearance + ((1 - 2 * clearance) * i) / (count - 1);
    const at = (out: number, from = plane): number =>
      valueAt(from, x + (endX - x) * share + out * byX, y + (endY - y) * share + out * byY);
    let ink = 0;
    for (let step = 0.5; step < steps; step++) ink += at(reach * ((2 * step) / steps - 1));
    const flank = Math.min(0.5, reach + 0.06);
    // In a dark corner the paper itself has some darkness. A pale finger has no more, but it is coloured.
    const shade = Math.min(at(-flank, plain), at(flank, plain));
    const enough = Math.min(least, Math.max(25, (0.7 * ink) / steps));
    inks.push((ink / steps - (shade < least ? shade : 0)) * 2 * reach);
    flanks.push(Number(at(-flank) >= enough) + 2 * Number(at(flank) >= enough));
  }
  return { inks, flanks };
}

/** A letter for each sample: wall, clear, faint, or under something wider than a wall, such as a figure or a finger. */
function signsAlong(view: View, door: Door, usual: number, count = SAMPLES): { signs: string; isFaded: boolean } {
  const own = inkAlong(view, view.walls, door, count);
  const any = view.all === view.walls ? own : inkAlong(view, view.all, door, count);
  const isOuter = view.grid.neighbour(...door) < 0;
  const signs = own.inks.map((ink, i) => {
    const isWide = own.flanks[i] === 3 || (ink > WIDE * usual && own.flanks[i] === 0 && !isOuter);
    if (ink > INKED * usual) return isWide ? 'u' : 'w';
    // In colour, this is a wall that compression has tinted, the edge of a coloured cell, or a mark.
    if (any.inks[i] > INKED * usual) return (isOuter ? 'wcuu' : 'wccu')[any.flanks[i]];
    return any.inks[i] > CLEAR * usual && any.flanks[i] === 0 ? 'f' : 'c';
  });
  return { signs: signs.join(''), isFaded: own.inks.every((ink) => ink > TRACE * usual) };
}

/** Undefined if it is in doubt. A wall may have a nick in it, or a figure on it. Half a wall is in doubt. */
function isWall(view: View, door: Door, usual: number): boolean | undefined {
  const { signs, isFaded } = signsAlong(view, door, usual);
  if (/^w*[cf]{0,2}w*$/.test(signs)) return true;
  // A word may lie along a side. Paper shows between its letters, and they reach into both cells.
  const isLettered = (cell: number): boolean => cell >= 0 && inkedPoints(view, cell, FINE_SHARES) > 2;
  if (/w.*c.*c|c.*c.*w/.test(signs) && [door[0], view.grid.neighbour(...door)].every(isLettered)) return false;
  if (/[wf]{3}/.test(signs) && !/^c.*c$|u/.test(signs)) return undefined;
  if (!signs.includes('u')) return signs.includes('c') && !isFaded ? false : undefined;
  // Paper shows between the letters of a word, but only a closer look finds it.
  const close = signsAlong(view, door, usual, 5 * SAMPLES).signs;
  if (!close.includes('c')) return /^w.*w$|w{15}/.test(close) || undefined;
  return /^w{16}|w{16}$/.test(close) ? undefined : false;
}

/** How far out of its cell the ink of an outer side begins, in cells. */
function depthOf(view: View, door: Door): number {
  const depths = [0.35, 0.5, 0.65].map((along) => {
    let out = -0.5;
    while (out < 0.5 && !isInked(view, pointAt(view.grid, door, along, out), view.all)) out += 0.01;
    return out;
  });
  return median(depths);
}

/** Ink at a gap may be a dark edge or a table beyond it. That lies further out than the wall on either side. */
function isNotch(view: View, [cell, side]: Door): boolean {
  const { grid, wall, toPicture } = view;
  const [row, col] = grid.place(cell);
  const beside = [-2, -1, 1, 2].map((by) => (side % 2 ? grid.rank(row + by, col) : grid.rank(row, col + by)));
  // Ink that begins in the middle of a cell is a mark or a drawn path.
  const others = beside.flatMap((next) => (next < 0 ? [] : depthOf(view, [next, side]))).filter((out) => out > -0.5);
  const depth = depthOf(view, [cell, side]);
  const [[x, y], [nextX, nextY]] = [0, 1].map((out) => toPicture(pointAt(grid, [cell, side], 0.5, out)));
  const pixel = 1 / Math.hypot(nextX - x, nextY - y);
  // A corner has a wall on one side only, so a step in a coarsely drawn wall would pass for a gap.
  const isLine = !isInked(view, pointAt(grid, [cell, side], 0.5, depth + wall + pixel));
  if (others.length < 3 && isLine && depth < wall / 2) return false;
  return depth - median(others) >= Math.max(1.5 * pixel, 0.4 * wall);
}

/** How many of a cell's points have ink. They lie at `shares` of the room between its walls, across and down. */
export function inkedPoints(view: View, cell: number, shares: readonly number[]): number {
  const [x, y] = view.grid.centre(cell);
  const offsets = shares.map((share) => (share - 0.5) * (1 - view.wall));
  return offsets.flatMap((down) => offsets.filter((across) => isInked(view, [x + across, y + down]))).length;
}

/** The maze that some ink draws on a grid. */
export function wallsOf(view: View): Walls {
  const { grid } = view;
  const isOuter = (door: Door): boolean => grid.neighbour(...door) < 0;
  const open = new Uint8Array(grid.size);
  const blots = open.map((_, cell) =>
    Number(inkedPoints(view, cell, [0.5]) && inkedPoints(view, cell, [0.1, 0.3, 0.5, 0.7, 0.9]) >= 22),
  );
  const sides = [...open.keys()].flatMap((cell) =>
    [NORTH, EAST, SOUTH, WEST].filter((side) => grid.neighbour(cell, side) < cell).map((side): Door => [cell, side]),
  );
  const middling = (door: Door): number => median(inkAlong(view, view.walls, door).inks);
  // The outer wall is often bolder, so the measure is taken from the inner ones.
  const stride = 2 * Math.floor(sides.length / 4000) + 1;
  const inner = Float32Array.from(
    sides.filter((door, i) => i % stride === 0 && !isOuter(door)),
    middling,
  ).sort();
  const usual = median(inner.filter((ink) => ink >= inner[Math.floor(inner.length * 0.85)] / 2));
  // The picture's edge may cut through the outer wall, and leave it thinner.
  const usualOutside = [NORTH, EAST, SOUTH, WEST].map((side) => {
    const outer = sides.filter((door) => door[1] === side && isOuter(door));
    return Math.min(usual, Math.max(THINNEST * usual, median(outer.map(middling))));
  });
  const [doors, doubts]: Door[][] = [[], []];
  for (const door of sides) {
    const full = isOuter(door) ? usualOutside[door[1]] : usual;
    // A blot that fills a cell hides whether there are walls round it.
    const seen = blots[door[0]] || blots[grid.neighbour(...door)] ? undefined : isWall(view, door, full);
    const stands = seen !== false && isOuter(door) && isNotch(view, door) ? false : seen;
    if (stands === undefined) doubts.push(door);
    if (stands ?? (isOuter(door) || middling(door) >= INKED * full)) continue;
    if (isOuter(door)) doors.push(door);
    else toggleSide(grid, open, ...door);
  }
  return { maze: { ...walledMaze(grid, open), doors }, doubts, weight: usual / 255 };
}
