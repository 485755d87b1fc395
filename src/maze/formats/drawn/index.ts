import { UnionFind } from '../../generators/union-find.js';
import { distanceBetween, type Point } from '../../grids/grid.js';
import { createGrid } from '../../grids/index.js';
import { EAST, SOUTH } from '../../grids/square.js';
import type { Door, Maze } from '../../maze.js';
import type { Pixels } from '../image.js';
import { endsByArrows } from './arrows.js';
import { type Cause, causeByDirections } from './directions.js';
import { type Ink, inkOf, lightnessOf } from './ink.js';
import { type Box, Lattice } from './lattice.js';
import { withMarks } from './marks.js';
import { outlineOf } from './outline.js';
import { hasMargin, isPartial } from './partial.js';
import { halved, levelAt, type Plane, pyramidOf } from './plane.js';
import { type Frame, PATCH, seedsIn } from './seeds.js';
import { FINE_SHARES, inkedPoints, isInked, type View, wallsOf } from './walls.js';

// Reads a maze of thin walls from a picture: find the ink, find a lattice in a patch of it, grow that over the maze,
// find the outer wall on it, and look along each side of each cell.

/** A maze that was found in a picture. */
export interface Tracing {
  maze: Maze;
  /** The sides that may be a wall or a passage. */
  doubts: Door[];
  /** Its walls are as wide as its passages. */
  isBlocks: boolean;
  /** Where a point of the maze is in the picture. */
  toPicture(point: Point): Point;
}

/** What came of one lattice, how long its lines are and how much of the picture they cover, in pixels. */
interface Attempt {
  result: Tracing | Cause;
  length: number;
  area: number;
}

/** In a photo with fewer pixels a cell than this, that is the likely cause of a failure. */
const COARSE = 7;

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

/** Whether a line crosses a cell between its sides, which would mean that the lattice is wrong, or a path is drawn. */
function hasStray(view: View, cell: number): boolean {
  const [x, y] = view.grid.centre(cell);
  const steps = (count: number): number[] => Array.from({ length: count }, (_, i) => (i + 0.5) / count - 0.5);
  const isLine = (at: (along: number) => Point): boolean => steps(16).every((along) => isInked(view, at(along)));
  return steps(12).some(
    (aside) =>
      Math.abs(aside) < 0.32 - view.wall / 2 &&
      (isLine((along) => [x + aside, y + along]) || isLine((along) => [x + along, y + aside])),
  );
}

function traceIn(lattice: Lattice, box: Box, ink: Ink, walls: Plane): Tracing | Cause | undefined {
  const grid = createGrid('square', box[3] - box[1], box[2] - box[0]);
  const wall = lattice.refit(box);
  const { plain, darkness: all } = ink;
  const view = { grid, wall, walls, plain, all, least: lattice.least, toPicture: lattice.mapping(box) };
  const { maze: unmarked, doubts, weight } = wallsOf(view);
  const drawnIn = [...unmarked.open.keys()].filter((cell) => inkedPoints(view, cell, [0.3, 0.4, 0.5, 0.6, 0.7]) > 1);
  if (isPartial(unmarked, view)) return 'partial';
  // A table, a floor plan or a lattice of twice the true pitch has a grid too.
  if (doubts.length > Math.max(4, grid.size / 8) || drawnIn.length > Math.max(2, grid.size / 5)) return undefined;
  // A whole page can pass for a small maze, with the true one inside its cells.
  const isBusy = (cell: number): boolean => inkedPoints(view, cell, FINE_SHARES) > 5;
  if (grid.size <= 36 && [...unmarked.open.keys()].filter(isBusy).length > grid.size / 3) return undefined;
  if (drawnIn.filter((cell) => hasStray(view, cell)).length > Number(grid.size > 36)) return undefined;
  if (!isConnected(unmarked, 2 + doubts.length)) return undefined;
  if (new Map(unmarked.doors).size > Math.max(2, Math.min(grid.rows, grid.cols) / 2)) return 'partial';
  const maze = withMarks(unmarked, view, ink.hues, drawnIn);
  const pitch = distanceBetween(view.toPicture([0, 0]), view.toPicture([1, 0]));
  const isUnmarked = maze.start === null && maze.goals.length === 0;
  const mayHaveArrows = isUnmarked && maze.doors.every(([, side]) => hasMargin(view, side));
  const hasEnds = maze.doors.length === 2 || (maze.start !== null && maze.goals.length > 0);
  return {
    maze: { ...maze, ...(mayHaveArrows && endsByArrows(maze, (point) => isInked(view, point, view.all), pitch)) },
    // Once the ends are known, no path depends on an outer side that is hidden, as by a thumb.
    doubts: doubts.filter((door) => !hasEnds || doubts.length > 3 || grid.neighbour(...door) >= 0),
    toPicture: view.toPicture,
    isBlocks: weight > 0.42,
  };
}

/** Tries seeds until a maze is traced beyond doubt. It passes over those where three lattices of their size have failed. */
function attemptsIn(ink: Ink, walls: Plane, pyramid: readonly Plane[]): Attempt[] {
  const attempts: Attempt[] = [];
  const tried: { bounds: number[]; pitch: number }[] = [];
  const partSizes = new Set<string>();
  const pitchOf = ({ across, down }: Frame): number => Math.sqrt(across[0] * down[1] - across[1] * down[0]);
  for (const seed of seedsIn(pyramid)) {
    const [[x, y], pitch] = [seed.at, pitchOf(seed)];
    const round = tried.filter(({ bounds }) => x > bounds[0] && y > bounds[1] && x < bounds[2] && y < bounds[3]);
    const alike = round.filter((each) => Math.abs(Math.log(each.pitch / pitch)) < 0.25);
    if (!(pitch > 2.5) || alike.length >= 3) continue;
    const lattice = new Lattice(walls, seed);
    const outline = outlineOf(lattice);
    const box = outline ?? lattice.box;
    const [left, top, right, bottom] = lattice.box;
    const toPicture = lattice.mapping(lattice.box);
    const corners = [0, right - left].flatMap((col) => [0, bottom - top].map((row) => toPicture([col, row])));
    const bounds = [Math.min, Math.max].flatMap((pick) => [0, 1].map((i) => pick(...corners.map((at) => at[i]))));
    const lines = lattice.linesIn(box).length;
    // Another lattice over the same part of a maze may miss the walls that stick out of it.
    const size = `${box[2] - box[0]}x${box[3] - box[1]}`;
    const traced = outline && (partSizes.has(size) ? 'partial' : traceIn(lattice, outline, ink, walls));
    if (traced === 'partial') partSizes.add(size);
    if (lines > 30) tried.push({ bounds, pitch });
    const isMazeLike = lines > 30 && Math.abs(lattice.shareOfLines(box) - 0.45) < 0.22;
    const result = traced ?? (isMazeLike && (pitch < COARSE ? 'coarse' : outline ? 'uneven' : 'partial'));
    if (result) attempts.push({ result, length: lines * pitch, area: lines * pitch * pitch });
    if (typeof traced === 'object' && traced.doubts.length === 0) break;
  }
  return attempts;
}

function largestIn(pixels: Pixels, invert: boolean): Tracing | Cause {
  const lightness = lightnessOf(pixels);
  const attempts: Attempt[] = [];
  let seen: Plane | undefined;
  const best = (): Tracing | Cause | undefined => {
    const traced = attempts.filter(({ result }) => typeof result === 'object');
    // A small maze beside a large one that is in doubt is its answer key.
    const large = traced.filter(({ area }) => traced.every((other) => area > 0.4 * other.area));
    const doubtsOf = ({ result }: Attempt): number => (result as Tracing).doubts.length;
    return (large.sort((a, b) => doubtsOf(a) - doubtsOf(b))[0] ?? attempts.toSorted((a, b) => b.length - a.length)[0])
      ?.result;
  };
  for (const inverted of invert ? [true] : levelAt(lightness, 0.15) < 90 ? [false, true] : [false]) {
    const ink = inkOf(pixels, lightness, inverted);
    // The walls are black, or else of any colour.
    for (const walls of new Set([ink.plain, ink.darkness])) {
      const pyramid = pyramidOf(walls, PATCH / 2);
      if (!inverted || levelAt(lightness, 0.5) < 90) seen = pyramid.find(({ data }) => data.length < 600_000);
      // Among blocks dark is wall, though a light margin would make the floor look like a maze too.
      const isFloor = ({ result }: Attempt): boolean =>
        inverted && !invert && (typeof result !== 'object' || result.isBlocks);
      attempts.push(...attemptsIn(ink, walls, pyramid).filter((attempt) => !isFloor(attempt)));
      const found = best();
      if (typeof found === 'object' && (found.doubts.length === 0 || walls === ink.darkness)) return found;
    }
  }
  const [found, byDirections] = [best(), causeByDirections(seen ?? lightness)];
  return byDirections === 'hexagonal' || byDirections === 'round' ? byDirections : (found ?? byDirections);
}

/** The largest maze in a picture, or why there is none. With `invert` its lines are light; a dark one is tried so too. */
export function traceMaze(pixels: Pixels, invert: boolean, isPhoto: boolean): Tracing | Cause {
  if (!isPhoto || pixels.width * pixels.height < 4e6) return largestIn(pixels, invert);
  // A large photo is tried at half its size first, which is quicker and has less noise.
  const found = traceMaze(halved(pixels, pixels.channels), invert, isPhoto);
  if (typeof found === 'string') return found === 'coarse' ? largestIn(pixels, invert) : found;
  if (found.doubts.length > 0 && found.maze.grid.cols > 50) return largestIn(pixels, invert);
  return { ...found, toPicture: (point) => found.toPicture(point).map((at) => 2 * at) as unknown as Point };
}
