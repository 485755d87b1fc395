import type { Point } from '../../grids/grid.js';
import type { Pixels } from '../image.js';
import { type Cause, causeByDirections } from './directions.js';
import { type Ink, inkOf, lightnessOf } from './ink.js';
import { Lattice } from './lattice.js';
import { outlineOf } from './outline.js';
import { halved, levelAt, type Plane, pyramidOf } from './plane.js';
import { PATCH, type Seed, seedsIn } from './seeds.js';
import { type Tracing, traceOutline } from './trace.js';
import { WorkLimit } from './work-limit.js';

// Reads a maze of thin walls from a picture: find the ink, find a lattice in a patch of it, grow that over the maze,
// find the outer wall on it, and look along each side of each cell.

/** What came of one lattice, how long its lines are and how much of the picture they cover, in pixels. */
interface Attempt {
  result: Tracing | Cause;
  length: number;
  area: number;
}

/** Pixels a cell: the least that can be read, and below what a failure is put down to the picture's coarseness. */
const PITCH = { least: 2.5, coarse: 7 };
/** A fine lattice with lines on a smaller share of its sides lies on a detail of larger cells, such as a weave's double walls. */
const LEAST_COARSE_SHARE = 0.3;
/** A region is tried this often at one pitch, or once if it has so many lines. Pitches are the same if their logarithms are this close. */
const RETRIES = { most: 3, manyLines: 40_000, samePitch: 0.25 };
/** A lattice that has this many lines, on about this share of its sides, was on something like a maze. */
const MAZE_LIKE = { lines: 30, share: 0.45, within: 0.22 };
/** A maze with less than this share of the largest one's area is its answer key. */
const KEY_SHARE = 0.4;
/** A picture may have light lines on a dark ground if this share of it is darker than this. */
const DARK_GROUND = { share: 0.15, lightness: 90 };
/** The directions of the lines are judged on a copy with fewer pixels than this. */
const DIRECTION_PIXELS = 600_000;
/** A photo of this many pixels is tried at half its size first, and again whole if a maze of so many columns is in doubt. */
const LARGE_PHOTO = { pixels: 4e6, cols: 50 };

function pitchOf({ across, down }: Seed): number {
  return Math.sqrt(across[0] * down[1] - across[1] * down[0]);
}

/** Returns a test of whether a point of the picture lies within a lattice's bounds. */
function boundsOf(lattice: Lattice): (point: Point) => boolean {
  const [left, top, right, bottom] = lattice.box;
  const map = lattice.mapOf(lattice.box);
  const ranges = [0, 1].map((axis) => {
    const places = [0, right - left].flatMap((col) => [0, bottom - top].map((row) => map.pixelAt(col, row, axis)));
    return { least: Math.min(...places), most: Math.max(...places) };
  });
  return (point) => ranges.every(({ least, most }, axis) => point[axis] > least && point[axis] < most);
}

/** Tries seeds until a maze is traced beyond doubt. Skips regions already tried three times at this pitch. */
function attemptsIn(ink: Ink, walls: Plane, pyramid: readonly Plane[], work: WorkLimit): Attempt[] {
  const attempts: Attempt[] = [];
  const tried: { contains(point: Point): boolean; pitch: number; lines: number }[] = [];
  const partSizes = new Set<string>();
  for (const seed of seedsIn(pyramid, work)) {
    if (work.isSpent) break;
    const pitch = pitchOf(seed);
    const alike = tried.filter(
      (each) => each.contains(seed.at) && Math.abs(Math.log(each.pitch / pitch)) < RETRIES.samePitch,
    );
    const isExhausted = alike.length >= RETRIES.most || alike.some(({ lines }) => lines > RETRIES.manyLines);
    if (!(pitch > PITCH.least) || isExhausted) continue;
    const lattice = new Lattice(walls, seed, work);
    const outline = outlineOf(lattice);
    const box = outline ?? lattice.box;
    const lines = lattice.countLines(box);
    if (lines > MAZE_LIKE.lines) tried.push({ contains: boundsOf(lattice), pitch, lines });
    // Another lattice over the same part of a maze may miss the walls that stick out of it.
    const size = `${box[2] - box[0]}x${box[3] - box[1]}`;
    const traced = outline && (partSizes.has(size) ? 'partial' : traceOutline(lattice, outline, ink, walls));
    if (outline) work.spend('cell', (box[2] - box[0]) * (box[3] - box[1]));
    if (traced === 'partial') partSizes.add(size);
    const isMazeLike =
      lines > MAZE_LIKE.lines && Math.abs(lattice.shareOfLines(box) - MAZE_LIKE.share) < MAZE_LIKE.within;
    const area = lines * pitch * pitch;
    const isCoarse = pitch < PITCH.coarse && lattice.shareOfLines(box) > LEAST_COARSE_SHARE;
    const result = traced ?? (isMazeLike && (isCoarse ? 'coarse' : outline ? 'uneven' : 'partial'));
    if (result) attempts.push({ result, length: lines * pitch, area });
    if (typeof traced === 'object' && traced.doubts.length === 0) break;
  }
  return attempts;
}

/** Returns the large maze with the fewest doubts or, with none, the cause from the attempt that found most lines. */
function bestOf(attempts: readonly Attempt[]): Tracing | Cause | undefined {
  const traced = attempts.flatMap(({ result, area }) => (typeof result === 'object' ? { result, area } : []));
  const large = traced.filter(({ area }) => traced.every((other) => area > KEY_SHARE * other.area));
  const [surest] = large.sort((a, b) => a.result.doubts.length - b.result.doubts.length);
  return (surest ?? attempts.toSorted((a, b) => b.length - a.length)[0])?.result;
}

function largestIn(pixels: Pixels, invert: boolean, work: WorkLimit): Tracing | Cause {
  const lightness = lightnessOf(pixels);
  const isDarkAt = (share: number): boolean => levelAt(lightness, share) < DARK_GROUND.lightness;
  const attempts: Attempt[] = [];
  let lines = lightness;
  for (const inverted of invert ? [true] : isDarkAt(DARK_GROUND.share) ? [false, true] : [false]) {
    if (work.isSpent) break;
    const ink = inkOf(pixels, lightness, inverted);
    work.spend('pixel', lightness.data.length);
    // The walls are black, or else of any colour.
    for (const walls of new Set([ink.plain, ink.darkness])) {
      const pyramid = pyramidOf(walls, PATCH / 2);
      if (!inverted || isDarkAt(0.5)) lines = pyramid.find(({ data }) => data.length < DIRECTION_PIXELS) ?? walls;
      // Among blocks dark is wall, though a light margin would make the floor look like a maze too.
      const isFloor = ({ result }: Attempt): boolean =>
        inverted && !invert && (typeof result !== 'object' || result.isBlocks);
      attempts.push(...attemptsIn(ink, walls, pyramid, work).filter((attempt) => !isFloor(attempt)));
      const found = bestOf(attempts);
      if (typeof found === 'object' && (found.doubts.length === 0 || walls === ink.darkness)) return found;
    }
  }
  const best = bestOf(attempts);
  if (work.isSpent && typeof best !== 'object') return 'detailed';
  const byDirections = causeByDirections(lines);
  return byDirections === 'hexagonal' || byDirections === 'round' ? byDirections : (best ?? byDirections);
}

/** A large photo is tried at half its size first, which is quicker and has less noise. */
function inPhoto(pixels: Pixels, invert: boolean, work: WorkLimit): Tracing | Cause {
  if (pixels.width * pixels.height < LARGE_PHOTO.pixels) return largestIn(pixels, invert, work);
  const found = inPhoto(halved(pixels, pixels.channels), invert, work);
  // Cells of a few pixels blur into lines of every direction, as a round maze has.
  const isTooFine =
    typeof found === 'string'
      ? found === 'coarse' || found === 'round'
      : found.doubts.length > 0 && found.maze.grid.cols > LARGE_PHOTO.cols;
  if (isTooFine && !work.isSpent) return largestIn(pixels, invert, work);
  if (typeof found === 'string') return found;
  return { ...found, toPicture: (point) => found.toPicture(point).map((at) => 2 * at) as unknown as Point };
}

/** The largest maze in a picture, or why there is none. With `invert` its lines are light; a dark one is tried so too. */
export function traceMaze(pixels: Pixels, invert: boolean, isPhoto: boolean): Tracing | Cause {
  return (isPhoto ? inPhoto : largestIn)(pixels, invert, new WorkLimit(pixels.width * pixels.height));
}
