import { distanceBetween, type Point } from '../../grids/grid.js';
import type { Maze } from '../../maze.js';
import { median } from './grid-lines.js';
import { GREEN, type Plane, RED } from './ink.js';

/** In cells: the least area of a mark, how far its ink may be spread, and how far from a door it may stand. */
const [LEAST_AREA, MOST_SPREAD, MOST_FROM_DOOR] = [0.008, 0.9, 2.2];

interface Mark {
  cell: number;
  isOutside: boolean;
}

/** Finds the single mark of a hue. Ink that is spread too widely, such as a path or a mark at each end, is no mark. */
function markOf({ grid, doors }: Maze, hues: Plane, toCells: (point: Point) => Point, hue: number): Mark | undefined {
  const { width, data } = hues;
  const points: Point[] = [];
  // A speck, or the coloured fringe of a wall, has no four pixels together.
  for (let i = data.indexOf(hue); i >= 0; i = data.indexOf(hue, i + 1))
    if (data[i + 1] === hue && data[i + width] === hue && data[i + width + 1] === hue)
      points.push(toCells([(i % width) + 1, Math.floor(i / width) + 1]));
  const [x, y] = [0, 1].map((axis) => median(points.map((point) => point[axis])));
  const near = points.filter((point) => distanceBetween(point, [x, y]) < MOST_SPREAD).length;
  const pixel = distanceBetween(toCells([0, 0]), toCells([1, 0]));
  if (near * pixel * pixel < LEAST_AREA || near < 0.7 * points.length) return undefined;
  const inside = grid.rank(Math.floor(y), Math.floor(x));
  if (inside >= 0) return { cell: inside, isOutside: false };
  const away = (cell: number): number => distanceBetween(grid.centre(cell), [x, y]);
  const [door] = doors.map(([cell]) => cell).sort((a, b) => away(a) - away(b));
  return door !== undefined && away(door) < MOST_FROM_DOOR ? { cell: door, isOutside: true } : undefined;
}

/**
 * Sets the ends that are marked: green for the start, and red for the end. A lone mark outside the walls may be
 * decoration, and is ignored. With a single door, anything drawn in the middle is the end.
 */
export function withMarks(maze: Maze, hues: Plane, toCells: (point: Point) => Point, marked: readonly number[]): Maze {
  const [green, red] = [GREEN, RED].map((hue) => markOf(maze, hues, toCells, hue));
  const [start, goal] = [green, red].map((mark) =>
    mark && green?.cell !== red?.cell && (!mark.isOutside || (green && red)) ? mark.cell : undefined,
  );
  const [[door] = [], ...otherDoors] = maze.doors;
  const { grid } = maze;
  const prizes = marked.filter((cell) => distanceBetween(grid.centre(cell), [grid.width / 2, grid.height / 2]) < 1);
  if (start === undefined && goal === undefined && door !== undefined && otherDoors.length === 0 && prizes.length === 1)
    return { ...maze, start: door, goals: prizes };
  return { ...maze, start: start ?? null, goals: goal === undefined ? [] : [goal] };
}
