import { UnionFind } from '../../generators/union-find.js';
import type { Point } from '../../grids/grid.js';
import { EAST, SOUTH } from '../../grids/square.js';
import type { Door, Maze } from '../../maze.js';
import type { Pixels } from '../image.js';
import { endsByArrows, type InkTest } from './arrows.js';
import { cornersOf, View } from './corners.js';
import { type GridLines, gridLinesOf, pitchOf } from './grid-lines.js';
import { type Ink, inkIn, inkOf, levelAt, lightnessOf, OTHER, PLAIN, type Plane } from './ink.js';
import { withMarks } from './marks.js';
import { extentsIn } from './pieces.js';
import { markedCells, wallsOf } from './walls.js';

// Reads a maze of thin walls from a picture: find the ink, find four straight sides among it, straighten what lies
// between them, find the grid there, and look along each side of each cell.

/** A maze that was found in a picture. */
export interface Tracing {
  maze: Maze;
  /** The sides that may be a wall or a passage. */
  doubts: Door[];
  /** Its walls are as wide as its passages. */
  isBlocks: boolean;
  /** Its walls go on outside it, so it is only part of what the picture shows. */
  isPartial: boolean;
  /** Where a point of the maze is in the picture. */
  toPicture(point: Point): Point;
}

/** The share of the darkest ink from which a pixel is part of a line. */
const LINE_INK = 0.36;
const MOST_VIEWS = 6;
const MOST_CELLS = 1_000_000;
/** Marks are looked for this far outside the walls, in cells, and at this many points across a cell. */
const [MARK_MARGIN, MARK_POINTS] = [2, 14];

/** A place along some lines, counted in cells from the first. Beyond them it goes on at their pitch. */
function along(lines: readonly number[], cells: number): number {
  const i = Math.max(0, Math.min(lines.length - 2, Math.floor(cells)));
  return lines[i] + (lines[i + 1] - lines[i]) * (cells - i);
}

/**
 * Whether the maze is mostly connected: few separate parts, and few walled-in cells. A weave's tunnels would split it.
 */
function isConnected({ grid, open }: Maze, most: number): boolean {
  const sets = new UnionFind(grid.size);
  const alone = open.filter((sides) => sides === 0).length;
  let parts = grid.size - alone;
  for (const [cell, sides] of open.entries())
    for (const side of [EAST, SOUTH]) if (sides & (1 << side) && sets.join(cell, grid.through(cell, side))) parts--;
  return parts <= most && alone < grid.size / 4;
}

/** A table, a frame or a floor plan has a grid too. */
function isMazeLike({ maze, doubts }: Pick<Tracing, 'maze' | 'doubts'>): boolean {
  const { grid, doors } = maze;
  // A frame or the page's edge can chance to lie on the grid, and then no wall reaches it.
  const rim = [...maze.open.keys()].filter((cell) => grid.inner(cell) !== 0b1111);
  const isReached = rim.some((cell) =>
    [0, 1, 2, 3].some(
      (side) => grid.inner(cell) & ~maze.open[cell] & (1 << side) && grid.inner(grid.through(cell, side)) !== 0b1111,
    ),
  );
  return (
    isReached &&
    doors.length <= Math.max(4, Math.min(grid.rows, grid.cols) / 2) &&
    doubts.length <= grid.size / 8 &&
    isConnected(maze, 2 + doubts.length)
  );
}

function inkTestFor({ width, height, data }: Plane, least: number, toPicture: Tracing['toPicture']): InkTest {
  return (point) => {
    const [x, y] = toPicture(point).map(Math.floor);
    return x >= 0 && y >= 0 && x < width && y < height && data[y * width + x] >= least;
  };
}

/** Whether walls stick out all round, or a further wall a cell away is joined to it, as they would from a part of a maze. */
function continuesOutside({ grid, doors }: Maze, isInked: InkTest): boolean {
  const sides: [length: number, at: (along: number, out: number) => Point][] = [
    [grid.cols, (along, out) => [along, -out]],
    [grid.cols, (along, out) => [along, grid.rows + out]],
    [grid.rows, (along, out) => [-out, along]],
    [grid.rows, (along, out) => [grid.cols + out, along]],
  ];
  const NEAR = [-0.08, -0.04, 0, 0.04, 0.08];
  let count = 0;
  for (const [length, at] of sides) {
    const lines = [...Array(length + 1).keys()];
    const isLine = (along: number, out: number): boolean => NEAR.some((aside) => isInked(at(along + aside, out)));
    const stubs = lines.filter(
      (line) => isLine(line, 0.5) && ![-0.5, 0.5].some((aside) => isInked(at(line + aside, 0.5))),
    );
    const further = lines.slice(1).filter((line) => NEAR.some((aside) => isInked(at(line - 0.5, 1 + aside))));
    const isJoined = doors.length > 2 || stubs.some((line) => isLine(line, 0.25) && isLine(line, 0.75));
    const hasCorridor = further.filter((line) => !isInked(at(line - 0.5, 0.5))).length >= length / 2;
    if (isJoined && hasCorridor) return true;
    count += stubs.length;
  }
  return count > 2 + (grid.rows + grid.cols) / 8;
}

function marked(maze: Maze, { hues }: Ink, view: View, { xs, ys }: GridLines, margin: number, cells: number[]): Maze {
  const [pitch, down] = [pitchOf(xs), pitchOf(ys)];
  const [room, step] = [MARK_MARGIN * pitch, Math.max(1, pitch / MARK_POINTS)];
  const toCells = ([x, y]: Point): Point => [
    (x * step - room + margin - xs[0]) / pitch,
    (y * step - room + margin - ys[0]) / down,
  ];
  return withMarks(maze, view.straighten(hues, room, step), toCells, cells);
}

function traceIn(view: View, ink: Ink, hue: number, walls: Plane, least: number): Tracing | undefined {
  const margin = 2 + Math.ceil(Math.min(view.width, view.height) / 50);
  const plane = view.straighten(walls, margin);
  const gridLines = gridLinesOf(plane, least, margin);
  if (!gridLines || gridLines.xs.length * gridLines.ys.length > MOST_CELLS) return undefined;
  // A wall must not vanish because compression has tinted it.
  const whole = hue === OTHER || ink.counts[OTHER] === 0 ? plane : view.straighten(inkIn(ink, hue, OTHER), margin);
  const { maze, doubts, weight } = wallsOf(whole, least, gridLines);
  const { xs, ys } = gridLines;
  const toPicture = ([x, y]: Point): Point => view.toPicture([along(xs, x) - margin, along(ys, y) - margin]);
  if (!isMazeLike({ maze, doubts })) return undefined;
  const withEnds = marked(maze, ink, view, gridLines, margin, markedCells(plane, least, gridLines));
  const isUnmarked = withEnds.start === null && withEnds.goals.length === 0;
  return {
    maze: { ...withEnds, ...(isUnmarked && endsByArrows(maze, inkTestFor(ink.darkness, least, toPicture))) },
    doubts,
    toPicture,
    isBlocks: weight > 0.42 * pitchOf(xs),
    isPartial: continuesOutside(maze, inkTestFor(walls, least, toPicture)),
  };
}

/** The largest maze in some ink. */
function largestIn(ink: Ink, hue: number): Tracing | undefined {
  const walls = inkIn(ink, hue);
  const least = Math.max(40, LINE_INK * levelAt(walls, 0.85, 60));
  const views: View[] = [];
  const ends = (view: View): number[] => [...view.toPicture([0, 0]), ...view.toPicture([view.width, view.height])];
  for (const extent of extentsIn(walls, least)) {
    const corners = cornersOf(extent);
    const view = corners && new View(corners);
    if (view && !views.some((other) => ends(other).every((at, i) => Math.abs(at - ends(view)[i]) < 2)))
      views.push(view);
  }
  for (const view of views.sort((a, b) => b.width * b.height - a.width * a.height).slice(0, MOST_VIEWS)) {
    const tracing =
      view.width * view.height < 2 * walls.data.length ? traceIn(view, ink, hue, walls, least) : undefined;
    if (tracing) return tracing;
  }
}

function faultsOf({ isPartial, doubts }: Tracing): number {
  return isPartial ? Number.POSITIVE_INFINITY : doubts.length;
}

/** Undefined if the picture has no grid of square cells. With `invert` its lines are light; a dark one is tried so too. */
export function traceMaze(pixels: Pixels, invert = false): Tracing | undefined {
  const lightness = lightnessOf(pixels);
  let best: Tracing | undefined;
  for (const inverted of invert ? [true] : levelAt(lightness, 0.5) < 90 ? [true, false] : [false]) {
    const ink = inkOf(pixels, lightness, inverted);
    const [plain, ...coloured] = ink.counts;
    const commonest = Math.max(...coloured);
    // The walls are black, or else of the commonest colour.
    for (const hue of commonest > plain / 10 ? [PLAIN, 1 + coloured.indexOf(commonest)] : [PLAIN]) {
      const tracing = largestIn(ink, hue);
      // Among blocks dark is wall, though a light margin would make the floor look like a maze too.
      if (tracing?.isBlocks && inverted && !invert) continue;
      if (tracing && faultsOf(tracing) === 0) return tracing;
      if (tracing && (!best || faultsOf(tracing) < faultsOf(best))) best = tracing;
    }
  }
  return best;
}
