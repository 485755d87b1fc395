import type { PlainContext2D } from '../../base/context-2d.js';
import type { Point } from '../grids/grid.js';
import { isOpen, type Maze } from '../maze.js';
import { firstSide } from '../sides.js';
import { type Frame, traceLine } from './lines.js';

/** Half the width of a passage. The gaps between passages are what shows that one goes under another. */
export const HALF_PASSAGE = 0.35;
const WAYS: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const H = HALF_PASSAGE;

/**
 * The wall in one corner of a cell, as lengths towards a side and towards the next one clockwise. The first of the four
 * is for neither being open, then this side, the next, and both.
 */
// biome-ignore format: a line for each wall.
const CORNERS: readonly (readonly Point[])[] = [
  [[H, 0], [H, 0.3 * H], [0.92 * H, 0.6 * H], [0.6 * H, 0.92 * H], [0.3 * H, H], [0, H]],
  [[0.5, H], [0, H]],
  [[H, 0], [H, 0.5]],
  [[0.5, H], [H, H], [H, 0.5]],
];

/** The ground beyond each of those walls, as the points that close it. */
// biome-ignore format: a line for each wall.
export const BEYOND: readonly (readonly Point[])[] = [
  [[0, 0.5], [0.5, 0.5], [0.5, 0]],
  [[0, 0.5], [0.5, 0.5]],
  [[0.5, 0.5], [0.5, 0]],
  [[0.5, 0.5]],
];

export function openSides({ doors, open }: Maze, cell: number): number {
  return doors.reduce((sides, [at, side]) => (at === cell ? sides | (1 << side) : sides), open[cell]);
}

/** The sides of a bridge where a tunnel comes out. */
function mouthsOf(maze: Maze, cell: number): number {
  const tunnel = maze.grid.bridges?.[cell] ?? 0;
  const [row, col] = maze.grid.place(cell);
  const side = firstSide(tunnel);
  return tunnel && isOpen(maze, maze.grid.rank(row + WAYS[side][1], col + WAYS[side][0]), side ^ 2) ? tunnel : 0;
}

export function cornerAt(sides: number, side: number): number {
  return ((sides >> side) & 1) + 2 * ((sides >> ((side + 1) % 4)) & 1);
}

export function turned({ grid }: Maze, cell: number, side: number, points: readonly Point[]): Point[] {
  const [x, y] = grid.centre(cell);
  const [ux, uy] = WAYS[side];
  return points.map(([out, aside]) => [x + out * ux - aside * uy, y + out * uy + aside * ux]);
}

/** Adds the walls of one cell of a weave to the path. */
export function traceWeaveWalls(context: PlainContext2D, maze: Maze, frame: Frame, cell: number): void {
  const open = openSides(maze, cell);
  const mouths = mouthsOf(maze, cell);
  for (let side = 0; side < 4; side++) {
    traceLine(context, frame, turned(maze, cell, side, CORNERS[cornerAt(open, side)]));
    if (mouths) traceLine(context, frame, turned(maze, cell, side, CORNERS[3]));
  }
}

/** Adds the ground between the passages of one cell to the path. */
export function traceWeaveGround(context: PlainContext2D, maze: Maze, frame: Frame, cell: number): void {
  const open = openSides(maze, cell) | mouthsOf(maze, cell);
  for (let side = 0; side < 4; side++) {
    const corner = cornerAt(open, side);
    traceLine(context, frame, turned(maze, cell, side, [...CORNERS[corner], ...BEYOND[corner]]));
  }
}
