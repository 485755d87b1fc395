import { UnionFind } from '../../generators/union-find.js';
import type { Plane } from './ink.js';
import { eachRun } from './runs.js';

// A maze's walls are a few large pieces of ink, among a page's letters, frames and pictures.

/** More runs of ink than this are noise. */
const MOST_RUNS = 3_000_000;
const MOST_PIECES = 12;
const MOST_SEEDS = 4;
/** A piece that is shorter than this share of another is no part of its outer wall. */
const SMALL = 0.08;
/** Two halves of a maze are a cell apart, which is at most this share of it. */
const NEAR = 0.36;

type Box = [left: number, top: number, right: number, bottom: number];

interface Piece {
  root: number;
  box: Box;
}

/** For each column, the first and last ink in it, and the same for each row. -1 where there is none. */
export interface Extent {
  top: Int32Array;
  bottom: Int32Array;
  left: Int32Array;
  right: Int32Array;
}

const sizeOf = ([left, top, right, bottom]: Box): number => Math.max(right - left, bottom - top);
const apart = (a: Box, b: Box): number => Math.max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]);

function boxOf(pieces: readonly Piece[]): Box {
  return [0, 1, 2, 3].map((i) => (i < 2 ? Math.min : Math.max)(...pieces.map(({ box }) => box[i]))) as Box;
}

/** Candidate groups of pieces for one maze: the seed with all that overlaps its box, and that with each piece nearby. */
function groupsRound(seed: Piece, pieces: readonly Piece[]): Piece[][] {
  const others = pieces.filter(({ box }) => sizeOf(box) >= SMALL * sizeOf(seed.box) && box !== seed.box);
  const isFrame = ({ box }: Piece): boolean =>
    box.every((edge, i) => (i < 2 ? edge < seed.box[i] : edge > seed.box[i]));
  const grown = (group: Piece[]): Piece[] => {
    const more = others.filter((each) => !group.includes(each) && !isFrame(each) && apart(each.box, boxOf(group)) < 0);
    return more.length > 0 ? grown([...group, ...more]) : group;
  };
  const whole = grown([seed]);
  const near = others.filter((each) => !isFrame(each) && apart(each.box, boxOf(whole)) < NEAR * sizeOf(seed.box));
  const outside = near.filter((each) => !whole.includes(each)).slice(0, 4);
  return [
    whole,
    ...outside.map((each) => grown([...whole, each])),
    ...near.slice(0, 2).map((each) => [seed, each]),
    [seed],
  ];
}

/** The extents of the groups of ink that may be a maze, the likeliest first. */
export function* extentsIn(plane: Plane, least: number): Generator<Extent> {
  let count = 0;
  eachRun(plane, least, false, () => count++);
  if (count > MOST_RUNS) return;
  const [rows, firsts, afters] = [0, 1, 2].map(() => new Int32Array(count));
  const sets = new UnionFind(count);
  let [run, above] = [0, 0];
  eachRun(plane, least, false, (row, first, after) => {
    rows[run] = row;
    firsts[run] = first;
    afters[run] = after;
    while (rows[above] < row - 1 || (rows[above] === row - 1 && afters[above] < first)) above++;
    for (let other = above; rows[other] === row - 1 && firsts[other] <= after; other++) sets.join(run, other);
    run++;
  });

  const edges = [0, 1, 2, 3].map((i) => new Int32Array(count).fill(i < 2 ? 2 ** 30 : 0));
  for (let i = 0; i < count; i++) {
    const root = sets.find(i);
    edges[0][root] = Math.min(edges[0][root], firsts[i]);
    edges[1][root] = Math.min(edges[1][root], rows[i]);
    edges[2][root] = Math.max(edges[2][root], afters[i]);
    edges[3][root] = rows[i] + 1;
  }
  const smallest = Math.min(plane.width, plane.height) / 40;
  const large: Piece[] = [];
  for (let root = 0; root < count; root++)
    if (Math.max(edges[2][root] - edges[0][root], edges[3][root] - edges[1][root]) > smallest)
      large.push({ root, box: edges.map((each) => each[root]) as Box });
  const pieces = large.sort((a, b) => sizeOf(b.box) - sizeOf(a.box)).slice(0, MOST_PIECES);

  const tried = new Set<string>();
  for (const group of pieces.slice(0, MOST_SEEDS).flatMap((seed) => groupsRound(seed, pieces))) {
    const roots = group.map(({ root }) => root).sort();
    if (tried.size === tried.add(String(roots)).size) continue;
    const [top, bottom, left, right] = [plane.width, plane.width, plane.height, plane.height].map((length) =>
      new Int32Array(length).fill(-1),
    );
    for (let i = 0; i < count; i++) {
      if (!roots.includes(sets.find(i))) continue;
      if (left[rows[i]] < 0) left[rows[i]] = firsts[i];
      right[rows[i]] = afters[i];
      for (let x = firsts[i]; x < afters[i]; x++) {
        if (top[x] < 0) top[x] = rows[i];
        bottom[x] = rows[i] + 1;
      }
    }
    yield { top, bottom, left, right };
  }
}
