import { distanceBetween } from '../../grids/grid.js';
import { NORTH, WEST } from '../../grids/square.js';
import { type Door, type Maze, toggleSide, walledMaze } from '../../maze.js';
import { median, type Plane, valueAt } from './plane.js';
import { cellsAlong, FINE_SHARES, inkedPoints, isInked, pointAt, SIDES, toPicture, type View } from './view.js';

// Decides for each side of each cell whether it is a wall, a passage or in doubt.

export interface Walls {
  maze: Maze;
  /** The sides that may be a wall or a passage. The maze has a guess for each. */
  doubts: Door[];
  /** How thick a usual wall would be in solid black, in cells. */
  weight: number;
}

/** The samples along a side: as a rule, for a close look, and for the cells of a large maze that are a few pixels wide. */
const SAMPLES = { usual: 9, close: 45, quick: 3 };
/** Shares of the ink across a usual wall. */
const INK = { wall: 0.42, clear: 0.3, fadedTrace: 0.14, thinnestOuter: 0.3, widestInner: 2.2 };
/** Samples keep this far from the walls at a side's ends, and reach this far beyond a usual wall: the larger of the two. */
const CLEARANCE = { cells: 0.12, pixels: 0.8 };
const REACH = { cells: 0.11, pixels: 0.3 };
/** A flank lies this many cells beyond the reach. It has ink if it is this share as dark as the side, and no paper's grain. */
const FLANK = { cells: 0.06, share: 0.7, leastDarkness: 25 };
/** A cell is a blot, which hides its walls, if this many of 25 points have ink. */
const BLOT = { shares: [0.1, 0.3, 0.5, 0.7, 0.9], points: 22 };
/** The usual wall is measured on about this many sides. Those with half the ink of this quantile are walls. */
const USUAL_WALL = { sides: 2000, quantile: 0.85 };
/** Ink at an outer side is beyond the wall if it begins this much further out than at its neighbours: the larger of the two. */
const NOTCH = { pixels: 1.5, walls: 0.4 };
/** In a maze of this many cells, a side that is plain at three samples is not sampled further. */
const LARGE_CELLS = 2500;
const INNER_FLANK = 1;
const OUTER_FLANK = 2;

/** At each sample along a side: the ink across it, and which flanks have ink too. */
interface Samples {
  inks: number[];
  flanks: number[];
}

function sampleSide({ grid, map, wall, least, plain }: View, plane: Plane, door: Door, count: number): Samples {
  const start = pointAt(grid, door, 0, 0);
  const end = pointAt(grid, door, 1, 0);
  const inside = pointAt(grid, door, 0.5, -1);
  const startX = map.pixelAt(start[0], start[1], 0);
  const startY = map.pixelAt(start[0], start[1], 1);
  const alongX = map.pixelAt(end[0], end[1], 0) - startX;
  const alongY = map.pixelAt(end[0], end[1], 1) - startY;
  const outX = startX + alongX / 2 - map.pixelAt(inside[0], inside[1], 0);
  const outY = startY + alongY / 2 - map.pixelAt(inside[0], inside[1], 1);
  const pixel = 1 / Math.sqrt(outX * outX + outY * outY);
  const clearance = Math.min(0.5, wall / 2 + Math.max(CLEARANCE.pixels * pixel, CLEARANCE.cells));
  const reach = Math.min(0.5 - pixel / 2, wall / 2 + Math.max(REACH.pixels * pixel, REACH.cells));
  const flankX = outX * Math.min(0.5, reach + FLANK.cells);
  const flankY = outY * Math.min(0.5, reach + FLANK.cells);
  const steps = Math.ceil((2 * reach) / pixel);
  const samples: Samples = { inks: [], flanks: [] };
  for (let i = 0; i < count; i++) {
    const share = clearance + ((1 - 2 * clearance) * i) / (count - 1);
    const x = startX + alongX * share;
    const y = startY + alongY * share;
    let mean = 0;
    for (let step = 0.5; step < steps; step++) {
      const out = reach * ((2 * step) / steps - 1);
      mean += valueAt(plane, x + out * outX, y + out * outY) / steps;
    }
    const inner = valueAt(plane, x - flankX, y - flankY);
    const outer = valueAt(plane, x + flankX, y + flankY);
    // In a dark corner the paper itself has some darkness. A pale finger has no more, but it is coloured.
    const shade =
      plane === plain
        ? Math.min(inner, outer)
        : Math.min(valueAt(plain, x - flankX, y - flankY), valueAt(plain, x + flankX, y + flankY));
    const enough = Math.min(least, Math.max(FLANK.leastDarkness, FLANK.share * mean));
    samples.inks.push((mean - (shade < least ? shade : 0)) * 2 * reach);
    samples.flanks.push((inner >= enough ? INNER_FLANK : 0) + (outer >= enough ? OUTER_FLANK : 0));
  }
  return samples;
}

/** A letter for each sample: wall, clear, faint, or under something wider than a wall, such as a figure or a finger. */
function signsAlong(view: View, door: Door, usual: number, count: number): { signs: string; isFaded: boolean } {
  const own = sampleSide(view, view.walls, door, count);
  const any = view.all === view.walls ? own : sampleSide(view, view.all, door, count);
  const isOuter = view.grid.neighbour(door[0], door[1]) < 0;
  let signs = '';
  let isFaded = true;
  for (let i = 0; i < count; i++) {
    const ink = own.inks[i];
    const isWide =
      own.flanks[i] === INNER_FLANK + OUTER_FLANK || (ink > INK.widestInner * usual && own.flanks[i] === 0 && !isOuter);
    if (ink > INK.wall * usual) signs += isWide ? 'u' : 'w';
    // In colour, this is a wall that compression has tinted, the edge of a coloured cell, or a mark.
    else if (any.inks[i] > INK.wall * usual) signs += (isOuter ? 'wcuu' : 'wccu')[any.flanks[i]];
    else signs += any.inks[i] > INK.clear * usual && any.flanks[i] === 0 ? 'f' : 'c';
    isFaded &&= ink > INK.fadedTrace * usual;
  }
  return { signs, isFaded };
}

/** Whether a word lies along a side: paper shows between its letters, and they reach into both cells. */
function isUnderWord(view: View, door: Door, signs: string): boolean {
  const isLettered = (cell: number): boolean => cell >= 0 && inkedPoints(view, cell, FINE_SHARES) > 2;
  return /w.*c.*c|c.*c.*w/.test(signs) && isLettered(door[0]) && isLettered(view.grid.neighbour(door[0], door[1]));
}

/** Undefined if it is in doubt. A wall may have a nick in it, or a figure on it. Half a wall is in doubt. */
function isWall(view: View, door: Door, usual: number): boolean | undefined {
  if (view.grid.size > LARGE_CELLS) {
    const { signs, isFaded } = signsAlong(view, door, usual, SAMPLES.quick);
    if (signs === 'www' || (signs === 'ccc' && !isFaded)) return signs === 'www';
  }
  const { signs, isFaded } = signsAlong(view, door, usual, SAMPLES.usual);
  if (/^w*[cf]{0,2}w*$/.test(signs)) return true;
  const isHalfWall = /[wf]{3}/.test(signs) && !/^c.*c$|u/.test(signs);
  const isCovered = signs.includes('u');
  if (!isHalfWall && !isCovered && signs.includes('c') && !isFaded) return false;
  if (isUnderWord(view, door, signs)) return false;
  if (!isCovered) return undefined;
  // Paper shows between the letters of a word, but only a closer look finds it. A third of the side is part of a wall.
  const close = signsAlong(view, door, usual, SAMPLES.close).signs;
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
function isNotch(view: View, door: Door, depths: readonly number[], index: number): boolean {
  const { grid, wall } = view;
  // Ink that begins in the middle of a cell is a mark or a drawn path.
  const others = [-2, -1, 1, 2].map((by) => depths[index + by]).filter((out) => out > -0.5);
  const depth = depths[index];
  const pixel =
    1 / distanceBetween(toPicture(view, pointAt(grid, door, 0.5, 0)), toPicture(view, pointAt(grid, door, 0.5, 1)));
  // A corner has a wall on one side only, so a step in a coarsely drawn wall would pass for a gap.
  const isLine = !isInked(view, pointAt(grid, door, 0.5, depth + wall + pixel));
  if (others.length < 3 && isLine && depth < wall / 2) return false;
  return depth - median(others) >= Math.max(NOTCH.pixels * pixel, NOTCH.walls * wall);
}

function inkAcross(view: View, door: Door): number {
  return median(sampleSide(view, view.walls, door, SAMPLES.usual).inks);
}

/** The outer wall is often bolder, so the measure is taken from the inner ones. */
function usualWallInk(view: View): number {
  const { grid } = view;
  const inks: number[] = [];
  const stride = 2 * Math.floor(grid.size / USUAL_WALL.sides) + 1;
  for (let i = 0; i < 2 * grid.size; i += stride) {
    const door: Door = [i >> 1, i % 2 ? WEST : NORTH];
    if (grid.neighbour(...door) >= 0) inks.push(inkAcross(view, door));
  }
  const dark = Float32Array.from(inks).sort()[Math.floor(inks.length * USUAL_WALL.quantile)];
  return median(inks.filter((ink) => ink >= dark / 2));
}

/** The maze that some ink draws on a grid. Returns undefined as soon as more than `mostDoubts` sides are in doubt. */
export function wallsOf(view: View, mostDoubts: number): Walls | undefined {
  const { grid } = view;
  const usual = usualWallInk(view);
  const open = new Uint8Array(grid.size);
  const blots = open.map((_, cell) =>
    Number(inkedPoints(view, cell, [0.5]) && inkedPoints(view, cell, BLOT.shares) >= BLOT.points),
  );
  const doors: Door[] = [];
  const doubts: Door[] = [];
  for (const side of SIDES) {
    const outer = cellsAlong(grid, side).map((cell): Door => [cell, side]);
    // The picture's edge may cut through the outer wall, and leave it thinner.
    const full = Math.min(
      usual,
      Math.max(INK.thinnestOuter * usual, median(outer.map((door) => inkAcross(view, door)))),
    );
    const depths = outer.map((door) => depthOf(view, door));
    for (const [index, door] of outer.entries()) {
      const stands = blots[door[0]] ? undefined : isWall(view, door, full);
      if (stands === false || isNotch(view, door, depths, index)) doors.push(door);
      else if (stands === undefined) doubts.push(door);
    }
  }
  for (let cell = 0; cell < grid.size; cell++) {
    for (const side of [NORTH, WEST]) {
      const next = grid.neighbour(cell, side);
      if (next < 0) continue;
      const door: Door = [cell, side];
      const stands = blots[cell] || blots[next] ? undefined : isWall(view, door, usual);
      if (stands === undefined && doubts.push(door) > mostDoubts) return undefined;
      if (!(stands ?? inkAcross(view, door) >= INK.wall * usual)) toggleSide(grid, open, cell, side);
    }
  }
  for (const list of [doors, doubts]) list.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return { maze: { ...walledMaze(grid, open), doors }, doubts, weight: usual / 255 };
}
