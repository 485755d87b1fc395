import { type Box, LEVEL, SIDE, UPRIGHT } from './corners.js';
import type { Lattice } from './lattice.js';

// Finds the maze's outer wall on a lattice, which may also hold a frame, a title or the edge of a table.

const LEAST_CELLS = 4;
/** The lines that are tried as each edge: the fullest few, and the outermost few that have half as many walls as the fullest. */
const CANDIDATES = { fullest: 7, outermost: 4, share: 0.5 };
/** The gaps that an outer wall may have in all, for doors, labels and fingers: half its shorter side, within these bounds. */
const GAPS = { least: 6, most: 20 };
/** A lattice of half the true pitch has nothing on every other line, and is narrow for its height if only one way is halved. */
const HALF_PITCH = { emptyShare: 0.45, narrow: 0.7 };
/** A frame that runs all round may have a title in it, so the maze need have only this share of the lines. */
const LINES_INSIDE_FRAME = 0.8;

const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, i) => from + i);
const areaOf = ([left, top, right, bottom]: Box): number => (right - left) * (bottom - top);
/** The first and last corner along an edge of a box. */
const spanOf = (box: Box, edge: number): [number, number] => [box[(edge + 1) % 2], box[2 + ((edge + 1) % 2)]];

/** Counts the sides along part of a line that could belong to an edge: they have ink, with paper on the inside. */
type WallCounter = (edge: number, line: number, span: readonly number[]) => number;

/** Thousands of boxes are tried, so each line's running count is made once. */
function wallCounter(lattice: Lattice): WallCounter {
  const known = new Map<number, Int32Array>();
  return (edge, line, span) => {
    const first = lattice.box[(edge + 1) % 2];
    let counts = known.get(4 * line + edge);
    if (!counts) {
      counts = new Int32Array(spanOf(lattice.box, edge)[1] - first + 1);
      for (let i = 1; i < counts.length; i++) {
        const seen = edge % 2 ? lattice.seen(first + i - 1, line, LEVEL) : lattice.seen(line, first + i - 1, UPRIGHT);
        counts[i] = counts[i - 1] + Math.sign(seen & (edge < 2 ? SIDE.paperAfter : SIDE.paperBefore));
      }
      known.set(4 * line + edge, counts);
    }
    return counts[span[1] - first] - counts[span[0] - first];
  };
}

function isClosed(wallsOn: WallCounter, box: Box): boolean {
  let gapsLeft = Math.max(GAPS.least, Math.min(GAPS.most, (box[2] - box[0]) / 2, (box[3] - box[1]) / 2));
  return box.every((line, edge) => {
    const span = spanOf(box, edge);
    const gaps = span[1] - span[0] - wallsOn(edge, line, span);
    gapsLeft -= gaps;
    return gaps <= (span[1] - span[0]) / 2 && gapsLeft >= 0;
  });
}

/** Whether the lattice has half the true pitch. A small maze may have empty lines too, but its cells are square. */
function hasEmptyLines({ seed }: Lattice, wallsOn: WallCounter, box: Box): boolean {
  const pitches = [seed.across, seed.down].map((step) => Math.hypot(...step));
  return [0, 1].some((edge) => {
    const lines = range(box[edge] + 1, box[edge + 2]);
    const span = spanOf(box, edge);
    const isNarrow = pitches[edge] < HALF_PITCH.narrow * pitches[1 - edge];
    const most = Math.max(isNarrow ? 1 : 2, HALF_PITCH.emptyShare * lines.length);
    return lines.filter((line) => wallsOn(edge, line, span) === 0).length > most;
  });
}

/** For each edge of a box, how many walls run outwards from it, or inwards. */
function stubsOf(lattice: Lattice, box: Box, outwards: boolean): number[] {
  return box.map((line, edge) => {
    const [from, to] = spanOf(box, edge);
    const row = edge < 2 === outwards ? line - 1 : line;
    let count = 0;
    for (let at = from; at <= to; at++) {
      const seen = edge % 2 ? lattice.seen(at, row, UPRIGHT) : lattice.seen(row, at, LEVEL);
      count += Math.sign(seen & (SIDE.paperBefore | SIDE.paperAfter));
    }
    return count;
  });
}

/** A frame or the edge of a table can chance to lie on the lattice, on some sides or all. No wall joins it to the maze. */
function isFrame(lattice: Lattice, outer: Box, box: Box): boolean {
  const room = box.map((line, edge) => (edge < 2 ? line - outer[edge] : outer[edge] - line));
  if (stubsOf(lattice, box, true).reduce((sum, count) => sum + count) > Math.min(1, ...room)) return false;
  const share = Math.min(...room) > 0 ? LINES_INSIDE_FRAME : 1;
  return lattice.countLines(box, outer) >= share * lattice.countLines(outer, outer);
}

/** Undefined if no rectangle has a wall all round. */
export function outlineOf(lattice: Lattice): Box | undefined {
  const { box: all } = lattice;
  const wallsOn = wallCounter(lattice);
  const [lefts, tops, rights, bottoms] = [0, 1, 2, 3].map((edge) => {
    const lines = range(all[edge % 2], all[2 + (edge % 2)] + 1);
    const walls = new Map(lines.map((line) => [line, wallsOn(edge, line, spanOf(all, edge))]));
    const fullest = lines.toSorted((a, b) => Number(walls.get(b)) - Number(walls.get(a))).slice(0, CANDIDATES.fullest);
    const full = lines.filter((line) => Number(walls.get(line)) >= CANDIDATES.share * Number(walls.get(fullest[0])));
    return [...new Set([...fullest, ...(edge < 2 ? full : full.reverse()).slice(0, CANDIDATES.outermost)])];
  });
  const pairs = (firsts: number[], lasts: number[]): number[][] =>
    firsts.flatMap((first) => lasts.filter((last) => last - first >= LEAST_CELLS).map((last) => [first, last]));
  const boxes = pairs(lefts, rights)
    .flatMap(([left, right]) => pairs(tops, bottoms).map(([top, bottom]): Box => [left, top, right, bottom]))
    .filter((box) => isClosed(wallsOn, box))
    .sort((a, b) => areaOf(b) - areaOf(a));
  const fits = (box: Box, outer?: Box): boolean =>
    (outer ? isFrame(lattice, outer, box) : !stubsOf(lattice, box, false).includes(0)) &&
    !hasEmptyLines(lattice, wallsOn, box);
  return boxes.reduce<Box | undefined>((outer, box) => (fits(box, outer) ? box : outer), undefined);
}
