import { type Box, type Lattice, LEVEL, UPRIGHT } from './lattice.js';

// Finds the maze's outer wall on a lattice, which may also hold a frame, a title or the edge of a table.

const LEAST_CELLS = 4;
/** How many of the fullest lines are tried as each edge, besides the outermost four that are fairly full. */
const LINES_AN_EDGE = 7;

const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, i) => from + i);
const areaOf = ([left, top, right, bottom]: Box): number => (right - left) * (bottom - top);
/** The first and last corner along an edge of a box. */
const spanOf = (box: Box, edge: number): [number, number] => [box[(edge + 1) % 2], box[2 + ((edge + 1) % 2)]];

/** The sides along a line that could be part of an edge: they have ink, with paper on the inside. */
function wallsOn(lattice: Lattice, edge: number, line: number, [from, to]: number[]): number {
  let count = 0;
  for (let at = from; at < to; at++)
    if ((edge % 2 ? lattice.stroke(at, line, LEVEL) : lattice.stroke(line, at, UPRIGHT))?.hasPaper[Number(edge < 2)])
      count++;
  return count;
}

function isClosed(lattice: Lattice, box: Box): boolean {
  let gapsLeft = Math.max(6, Math.min(20, (box[2] - box[0]) / 2, (box[3] - box[1]) / 2));
  return box.every((line, edge) => {
    const [from, to] = spanOf(box, edge);
    const gaps = to - from - wallsOn(lattice, edge, line, [from, to]);
    gapsLeft -= gaps;
    return gaps <= (to - from) / 2 && gapsLeft >= 0;
  });
}

/** A lattice of half the true pitch has nothing on every other line. A small maze may not either, but its cells are square. */
function hasEmptyLines(lattice: Lattice, box: Box): boolean {
  const pitches = [lattice.seed.across, lattice.seed.down].map((step) => Math.hypot(...step));
  return [0, 1].some((edge) => {
    const [lines, span] = [range(box[edge] + 1, box[edge + 2]), spanOf(box, edge)];
    const most = Math.max(pitches[edge] < 0.7 * pitches[1 - edge] ? 1 : 2, 0.45 * lines.length);
    return lines.filter((line) => wallsOn(lattice, edge, line, span) === 0).length > most;
  });
}

/** For each edge of a box, how many walls run outwards from it, or inwards. */
function stubsOf(lattice: Lattice, box: Box, outwards: boolean): number[] {
  return box.map((line, edge) => {
    const [[from, to], row] = [spanOf(box, edge), edge < 2 === outwards ? line - 1 : line];
    return range(from, to + 1).filter((at) =>
      (edge % 2 ? lattice.stroke(at, row, UPRIGHT) : lattice.stroke(row, at, LEVEL))?.hasPaper.includes(true),
    ).length;
  });
}

/** A frame or the edge of a table can chance to lie on the lattice, on some sides or all. No wall joins it to the maze. */
function isFrame(lattice: Lattice, outer: Box, box: Box): boolean {
  const room = box.map((line, edge) => (edge < 2 ? line - outer[edge] : outer[edge] - line));
  if (stubsOf(lattice, box, true).reduce((sum, count) => sum + count) > Math.min(1, ...room)) return false;
  const innerLines = (of: Box): number =>
    lattice.linesIn(of).filter(({ sighting: [, way, line] }) => line > outer[way] && line < outer[way + 2]).length;
  // A frame all round may have a title in it too.
  return innerLines(box) >= innerLines(outer) * (Math.min(...room) > 0 ? 0.8 : 1);
}

/** Undefined if no rectangle has a wall all round. */
export function outlineOf(lattice: Lattice): Box | undefined {
  const { box: all } = lattice;
  const [lefts, tops, rights, bottoms] = [0, 1, 2, 3].map((edge) => {
    const lines = range(all[edge % 2], all[2 + (edge % 2)] + 1);
    const walls = new Map(lines.map((line) => [line, wallsOn(lattice, edge, line, spanOf(all, edge))]));
    const fullest = lines.toSorted((a, b) => Number(walls.get(b)) - Number(walls.get(a))).slice(0, LINES_AN_EDGE);
    const full = lines.filter((line) => Number(walls.get(line)) >= 0.5 * Number(walls.get(fullest[0])));
    return [...new Set([...fullest, ...(edge < 2 ? full : full.reverse()).slice(0, 4)])];
  });
  const pairs = (firsts: number[], lasts: number[]): number[][] =>
    firsts.flatMap((first) => lasts.filter((last) => last - first >= LEAST_CELLS).map((last) => [first, last]));
  const boxes = pairs(lefts, rights)
    .flatMap(([left, right]) => pairs(tops, bottoms).map(([top, bottom]): Box => [left, top, right, bottom]))
    .filter((box) => isClosed(lattice, box) && !hasEmptyLines(lattice, box))
    .sort((a, b) => areaOf(b) - areaOf(a));
  const fits = (box: Box, outer?: Box): boolean =>
    outer ? isFrame(lattice, outer, box) : !stubsOf(lattice, box, false).includes(0);
  return boxes.reduce<Box | undefined>((outer, box) => (fits(box, outer) ? box : outer), undefined);
}
