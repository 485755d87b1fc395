import { distanceBetween, type Grid, type Point } from '../../grids/grid.js';
import type { Door, Maze } from '../../maze.js';
import { BLUE, GREEN, RED } from './ink.js';
import { hasMargin } from './partial.js';
import { median, type Plane } from './plane.js';
import { toPicture, type View } from './view.js';

/** In cells, the least area of a mark. Less is a speck. */
const LEAST_AREA = 0.008;
/** With this much area inside the maze, what lies outside is ignored. */
const CLEAR_AREA = 0.05;
/** In cells, how far a mark's ink may be spread, and the share of the ink that must lie within that. */
const MOST_SPREAD = 0.9;
const LEAST_GATHERED = 0.7;
/** In cells, how far from a door a mark may stand. */
const MOST_FROM_DOOR = 2.2;
/** Marks are looked for this many cells outside the walls. */
const MARGIN = 2;
/** And at up to this many points across a cell. */
const MOST_POINTS = 14;
/** In cells, the coloured fringe that a lens or a JPEG puts beside a wall. */
const FRINGE = 0.1;
/** A hue with this many points is far too widespread to be a mark. */
const MOST_COLOURED = 50_000;

interface Mark {
  cell: number;
  isOutside: boolean;
}

/** The points of each hue that are on no wall, and the area that each stands for. */
function colouredPoints(view: View, { width, height, data }: Plane): [Point[][], number] {
  const { grid, map, wall } = view;
  const step = 1 / Math.min(MOST_POINTS, Math.floor(distanceBetween(toPicture(view, [0, 0]), toPicture(view, [1, 0]))));
  const isOnLine = (at: number, count: number): boolean =>
    Math.abs(at - Math.max(0, Math.min(count, Math.round(at)))) < wall / 2 + FRINGE;
  const points: Point[][] = [[], [], [], [], []];
  if (view.plain === view.all) return [points, step * step];
  for (let y = step / 2 - MARGIN; y < grid.rows + MARGIN; y += step) {
    for (let x = step / 2 - MARGIN; x < grid.cols + MARGIN && !isOnLine(y, grid.rows); x += step) {
      const across = map.pixelAt(x, y, 0);
      const down = map.pixelAt(x, y, 1);
      const at = (down | 0) * width + (across | 0);
      const hue = across >= 0 && down >= 0 && across < width - 1 && down < height - 1 ? data[at] : 0;
      // A speck, or the coloured fringe of a wall, has no four pixels together.
      if (
        hue &&
        points[hue].length < MOST_COLOURED &&
        !isOnLine(x, grid.cols) &&
        [1, width, width + 1].every((next) => data[at + next] === hue)
      )
        points[hue].push([x, y]);
    }
  }
  return [points, step * step];
}

/** Finds a single mark. Ink that is spread too widely, such as a path or a mark at each end, is no mark. */
function markOf(grid: Grid, doors: readonly Door[], all: Point[], area: number): Mark | undefined {
  // What lies beside the maze, such as a finger or the table, counts for nothing against a mark inside it.
  const within = all.filter(([x, y]) => grid.rank(Math.floor(y), Math.floor(x)) >= 0);
  const points = within.length * area > CLEAR_AREA ? within : all;
  const [x, y] = [0, 1].map((axis) => median(points.map((point) => point[axis])));
  const near = points.filter((point) => distanceBetween(point, [x, y]) < MOST_SPREAD).length;
  if (near * area < LEAST_AREA || near < LEAST_GATHERED * points.length) return undefined;
  const inside = grid.rank(Math.floor(y), Math.floor(x));
  if (inside >= 0) return { cell: inside, isOutside: false };
  const away = (cell: number): number => distanceBetween(grid.centre(cell), [x, y]);
  const [door] = doors.map(([cell]) => cell).sort((a, b) => away(a) - away(b));
  return door !== undefined && away(door) < MOST_FROM_DOOR ? { cell: door, isOutside: true } : undefined;
}

/**
 * Sets the ends that are marked: green or else blue for the start, and red for the end. A lone mark outside the walls
 * may be decoration, and is ignored. With a single door, a cell in the middle that has something drawn in it is the end.
 */
export function withMarks(maze: Maze, view: View, hues: Plane, drawnIn: readonly number[]): Maze {
  const [points, area] = colouredPoints(view, hues);
  // What lies on the table beside a door is no mark.
  const onSheet = maze.doors.filter(([, side]) => hasMargin(view, side));
  const [green, blue, red] = [GREEN, BLUE, RED].map((hue) => markOf(maze.grid, onSheet, points[hue], area));
  const first = green ?? (red && blue);
  const [start, goal] = [first, red].map((mark) =>
    mark && first?.cell !== red?.cell && (!mark.isOutside || (first && red)) ? mark.cell : undefined,
  );
  const [[door] = [], ...otherDoors] = maze.doors;
  const { grid } = maze;
  const prizes = drawnIn.filter((cell) => distanceBetween(grid.centre(cell), [grid.width / 2, grid.height / 2]) < 1);
  if (start === undefined && goal === undefined && door !== undefined && otherDoors.length === 0 && prizes.length === 1)
    return { ...maze, start: door, goals: prizes };
  return { ...maze, start: start ?? null, goals: goal === undefined ? [] : [goal] };
}
