import { distanceBetween, type Point } from '../../grids/grid.js';
import type { Maze } from '../../maze.js';
import { GREEN, type Plane, RED } from './ink.js';
import { median } from './rulings.js';

/** In cells: the least area of a mark, how far its ink may be spread, and how far from a door it may stand. */
const [LEAST_AREA, MOST_SPREAD, DOORSTEP] = [0.008, 0.9, 2.2];

interface Mark {
  cell: number;
  isOutside: boolean;
}

/** The one mark of a hue. A path in that colour, or a mark at each end, is too widely spread to be one. */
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
  return door !== undefined && away(door) < DOORSTEP ? { cell: door, isOutside: true } : undefined;
}

/**
 * A maze with the ends that are marked: green for the start, and red for the end. Outside the walls one alone may be
 * part of a picture, and is passed over. With a single door, something drawn in the middle is the end.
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
