import type { Point } from '../../grids/grid.js';
import type { Door, Maze } from '../../maze.js';

// Finds an arrow at a gap in the outer wall, and tells whether it points in or out.

/** Whether there is ink at a point of the maze, in cells. */
export type InkTest = (point: Point) => boolean;

/** The way out through each side. */
// biome-ignore format: north, east, south, west.
const OUTWARD: readonly Point[] = [[0, -1], [1, 0], [0, 1], [-1, 0]];
/** Samples along the longest arrow. */
const STEPS = 160;
/** Samples to either side of its axis. */
const ASIDE = 64;
/** In cells, how far an arrow may reach into the maze. */
const INSIDE = 0.75;
/** Until it is this far out, it is looked for only near the middle of its cell, so that the walls are not taken for it. */
const PAST_THE_WALL = 0.25;
const CLEAR_OF_WALLS = 0.34;
/** The longest arrow, in cells. Those of a large maze are drawn larger, by this share of its side. */
const LONGEST = { cells: 2.5, share: 1 / 6 };
/** In cells: how far from the door's axis an arrow's ink may begin, and the shortest arrow. */
const NEAR_AXIS = 0.3;
const SHORTEST = 0.3;
/** Even a short arrow may stand this many cells from its door. */
const NEAR_DOOR = 0.8;
/** Where the next letter of a word would be, in widths of the shape. */
const LETTER_GAPS = [0.2, 0.3, 0.4, 0.5, 0.6];
/** The proportions of an arrow, as shares of its head's width. They hold for the common clip art and fonts. */
const HEAD = { leastSamples: 5, shortest: 0.35, longest: 2, barbs: 0.3, taperError: 0.3 };
const SHAFT = { widest: 0.65, wobble: 0.25 };
/** Blur can turn a shorter arrow round. */
const LEAST_PIXELS = 12;

/** The first and last sample of the shape that lies on a door's axis, for each step outwards. */
function spansAt({ grid }: Maze, [cell, side]: Door, isInked: InkTest, pitch: number): [number, number][] {
  const [x, y] = grid.centre(cell);
  const [outX, outY] = OUTWARD[side];
  const step = (INSIDE + Math.max(LONGEST.cells, Math.max(grid.rows, grid.cols) * LONGEST.share)) / STEPS;
  const hasInk = (along: number, aside: number): boolean => {
    const out = along * step - INSIDE;
    const across = aside * step;
    if (along < 0 || along > STEPS || Math.abs(aside) > ASIDE) return false;
    if (out < PAST_THE_WALL && Math.abs(across) > CLEAR_OF_WALLS) return false;
    return isInked([x + outX * (out + 0.5) + outY * across, y + outY * (out + 0.5) + outX * across]);
  };
  const near = Math.ceil(NEAR_AXIS / step);
  const nearAxis = Array.from(
    { length: (STEPS / 2) * (2 * near + 1) },
    (_, i): Point => [Math.floor(i / (2 * near + 1)), (i % (2 * near + 1)) - near],
  );
  const seed = nearAxis.find((point) => hasInk(...point));
  const spans: [number, number][] = [];
  const seen: Set<string> = new Set();
  const stack: Point[] = seed ? [seed] : [];
  for (let point = stack.pop(); point; point = stack.pop()) {
    const [along, aside] = point;
    if (seen.has(String(point)) || !hasInk(along, aside)) continue;
    seen.add(String(point));
    const [first, last] = spans[along] ?? [aside, aside];
    spans[along] = [Math.min(first, aside), Math.max(last, aside)];
    for (const down of [-1, 0, 1]) for (const by of [-1, 0, 1]) stack.push([along + down, aside + by]);
  }
  // What is tiny, or further from the door than it is long, is no arrow of that door's.
  const length = spans.filter(Boolean).length * step;
  const away = spans.findIndex(Boolean) * step - INSIDE;
  if (length < Math.max(SHORTEST, LEAST_PIXELS / pitch) || away > Math.max(NEAR_DOOR, length)) return [];
  // A letter, such as the A of START, has others beside it.
  const room = Math.max(...spans.filter(Boolean).map(([first, last]) => last - first));
  const [left, right] = [Math.min, Math.max].map((pick) => pick(...spans.flat()));
  const hasNeighbour = (along: number): boolean =>
    LETTER_GAPS.some((share) => hasInk(along, left - 1 - share * room) || hasInk(along, right + 1 + share * room));
  return spans.some((_, along) => along * step > INSIDE + SHORTEST && hasNeighbour(along)) ? [] : spans.filter(Boolean);
}

/** Whether widths, read from the tip, grow evenly to the barbs and then drop to a straight shaft or to nothing. */
function isArrowFromTip(widths: readonly number[]): boolean {
  const widest = Math.max(...widths);
  const barbs = widths.indexOf(widest);
  const behind = widths.slice(barbs + Math.ceil(HEAD.barbs * widest) + 1, -2);
  const isTapered = widths
    .slice(0, barbs)
    .every((width, i) => Math.abs(width / widest - (i + 1) / (barbs + 1)) < HEAD.taperError);
  const isShaft = behind.every(
    (width) => width < SHAFT.widest * widest && Math.abs(width - behind[0]) <= 1 + SHAFT.wobble * widest,
  );
  return (
    widest >= HEAD.leastSamples &&
    barbs >= HEAD.shortest * widest &&
    barbs <= HEAD.longest * widest &&
    isTapered &&
    isShaft
  );
}

/** 1 for an arrow that points into the maze, -1 for one that points out, and 0 for anything else. */
function inwardness(spans: [number, number][]): number {
  const widths = spans.map(([first, last]) => last - first + 1);
  const middles = spans.map(([first, last]) => (first + last) / 2);
  if (Math.max(...middles) - Math.min(...middles) > 1 + SHAFT.wobble * Math.max(...widths)) return 0;
  return Number(isArrowFromTip(widths)) - Number(isArrowFromTip(widths.toReversed()));
}

/** The ends of a maze with two doors, if arrows at them say which is which. */
export function endsByArrows(maze: Maze, isInked: InkTest, pitch: number): Pick<Maze, 'start' | 'goals'> | undefined {
  if (maze.doors.length !== 2) return undefined;
  const [first, second] = maze.doors.map((door) => inwardness(spansAt(maze, door, isInked, pitch)));
  const [[start], [goal]] = first > second ? maze.doors : maze.doors.toReversed();
  return first === second ? undefined : { start, goals: [goal] };
}
