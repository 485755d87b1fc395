import type { PlainContext2D } from '../../base/context-2d.js';
import { type Figure, themeOf } from '../art/themes.js';
import { distanceBetween, type Point } from '../grids/grid.js';
import { WEST } from '../grids/square.js';
import type { Door, Maze } from '../maze.js';
import { arcPoints, type Frame, fillShape, strokeLine } from './lines.js';
import { drawLetter, middleOfSide } from './marks.js';

// Draws the start and the end with the theme's two figures. Lengths here are in fiftieths of a figure.

const FIGURE = 50;
/** A smaller figure cannot be made out, so a black disc stands for it. */
const SMALLEST_FIGURE = 22;
/** The radius of the patch round a goal that is too small for its figure. */
const HALO = 36;
const TO_FIGURE = 42;
const TO_WORDS = 76;
// biome-ignore format: a line for each shape.
const SHAFT: Point[] = [[0, -16], [0, 6]];
// biome-ignore format: a line for each shape.
const ARROWHEAD: Point[] = [[-10, 3], [10, 3], [0, 19]];

type End = 'top' | 'bottom';

export interface EndsStyle extends Frame {
  /** The size of a figure, and the height of the margins above and below the maze, in which they stand. */
  figure: number;
  margin: number;
  /** Draws the prize at this size, right under the exit, in place of the arrow. */
  prize?: number;
  /** The edges of the paper. */
  left: number;
  right: number;
  ink: string;
  /** In place of the figures' own colours. */
  fill?: string;
  /** Writes beside a figure, from a point to the right (1) or the left (-1), where there is `room`. */
  caption(end: End, at: Point, way: number, room: number): void;
  /** Whether a point of the grid is worth drawing. */
  shows?(point: Point): boolean;
}

/** The size of a figure that fits in a cell, in cells. */
export function figureRoom({ grid }: Maze, cell: number): number {
  if (grid.shape === 'circle' && cell === 0) return 1.45;
  return grid.shape === 'weave' || grid.shape === 'triangle' ? 0.54 : grid.shape === 'hex' ? 0.75 : 0.8;
}

function drawFigure(context: PlainContext2D, style: EndsStyle, figure: Figure, [x, y]: Point, size: number): void {
  figure(context, {
    ink: style.ink,
    fill: style.fill,
    cell: size,
    x,
    y,
    line: size * 0.03 + Math.min(size, style.figure) * 0.026,
  });
}

/** A figure and its caption beside a point, on the side with more room. */
function introduce(context: PlainContext2D, maze: Maze, style: EndsStyle, end: End, [x, y]: Point): void {
  const { left, right, figure } = style;
  const way = x < (left + right) / 2 ? 1 : -1;
  const unit = figure / FIGURE;
  drawFigure(
    context,
    style,
    themeOf(maze)[end === 'top' ? 'seeker' : 'sought'],
    [x + way * TO_FIGURE * unit, y],
    figure,
  );
  style.caption(end, [x + way * TO_WORDS * unit, y], way, (way > 0 ? right - x : x - left) - TO_WORDS * unit);
}

/** An arrow that points down, in the margin at `y`. Dots lead from it to a door that is further in. */
function drawArrow(context: PlainContext2D, style: EndsStyle, [doorX, doorY]: Point, y: number): Point {
  const unit = style.figure / FIGURE;
  const x = Math.min(Math.max(doorX, style.left + 10 * unit), style.right - 10 * unit);
  strokeLine(context, { cell: unit, x, y }, SHAFT, 5 * unit, style.ink);
  fillShape(context, { cell: unit, x, y }, ARROWHEAD, style.ink);
  for (let along = 30 * unit; along < Math.abs(doorY - y) - 6 * unit; along += 12 * unit)
    context.fillRect(x - 2 * unit, y + Math.sign(doorY - y) * along - 2 * unit, 4 * unit, 4 * unit);
  return [x, y];
}

/** An arrow through a door in a slanting side, which one that points down would miss. It leads in at the top. */
function drawDoorArrow(context: PlainContext2D, { grid }: Maze, style: EndsStyle, door: Door, end: End): void {
  const [x, y] = middleOfSide(grid, door);
  const [centreX, centreY] = grid.centre(door[0]);
  const reach = Math.hypot(centreX - x, centreY - y) * (end === 'top' ? 1 : -1);
  const dx = (centreX - x) / reach;
  const dy = (centreY - y) / reach;
  const turn = (points: Point[]): Point[] => points.map(([aside, on]) => [on * dx + aside * dy, on * dy - aside * dx]);
  const frame = { cell: style.cell / 44, x: style.x + x * style.cell, y: style.y + y * style.cell };
  strokeLine(context, frame, turn(SHAFT), 5 * frame.cell, style.ink);
  fillShape(context, frame, turn(ARROWHEAD), style.ink);
}

function drawLargePrize(
  context: PlainContext2D,
  maze: Maze,
  style: EndsStyle,
  size: number,
  [doorX, doorY]: Point,
): void {
  const { left, right } = style;
  const x = Math.min(Math.max(doorX, left + size / 2), right - size / 2);
  const y = doorY + size / 2 + 2;
  const way = x < (left + right) / 2 ? 1 : -1;
  drawFigure(context, style, themeOf(maze).sought, [x, y], size);
  style.caption('bottom', [x + way * 0.6 * size, y], way, (way > 0 ? right - x : x - left) - 0.6 * size);
}

/** Bold dots on the corners of the cells round a goal. The eye finds the patch, and no passage is touched. */
function drawHalo(context: PlainContext2D, { grid }: Maze, style: EndsStyle, goal: number): void {
  const unit = style.figure / FIGURE / style.cell;
  const isNear = (point: Point): boolean => distanceBetween(point, grid.centre(goal)) <= Math.max(HALO * unit, 1.6);
  const radius = Math.min(grid.shape === 'square' ? 0.19 : 0.17, 4.5 * unit);
  for (let cell = 0; cell < grid.size; cell++) {
    if (!isNear(grid.centre(cell))) continue;
    for (let side = 0; side < grid.sides; side++)
      for (const corner of grid.edge(cell, side).slice(0, 1).filter(isNear))
        fillShape(context, style, arcPoints(corner, radius), style.ink);
  }
}

/** Marks a goal that has no door, and shows in the bottom margin what to look for. */
function markMiddle(context: PlainContext2D, maze: Maze, style: EndsStyle, below: number): void {
  const [goal] = maze.goals;
  const unit = style.figure / FIGURE;
  const [across, down] = maze.grid.centre(goal);
  const at: Point = [style.x + across * style.cell, style.y + down * style.cell];
  const room = style.cell * figureRoom(maze, goal);
  const key: Point = [(style.left + style.right) / 2 - 80 * unit, below];
  if (room >= SMALLEST_FIGURE * unit)
    drawFigure(context, style, themeOf(maze).sought, at, Math.min(room, style.figure));
  else {
    // A circle's rings lead the eye to its middle already, a weave's corners lie between its paths, and dots would
    // close the passages of hexagons this small.
    const hasHalo = ['square', 'triangle'].includes(maze.grid.shape);
    if (hasHalo) drawHalo(context, maze, style, goal);
    for (const [[x, y], radius] of [
      [at, room * (hasHalo ? 0.38 : 0.46)],
      [key, 9 * unit],
    ] as const)
      fillShape(context, { cell: 1, x, y }, arcPoints([0, 0], radius), style.ink);
  }
  introduce(context, maze, style, 'bottom', key);
}

/** An end gets a letter if it has no door in the top or bottom wall and is not the single centre goal. */
export function drawThemedEnds(context: PlainContext2D, maze: Maze, style: EndsStyle): void {
  const { grid, start, goals, doors, silhouette } = maze;
  const { cell: size, margin, ink, shows = (): boolean => true } = style;
  const margins = { top: style.y - margin / 2, bottom: style.y + grid.height * size + margin / 2 };
  const mark = (cell: number, end: End): void => {
    const door = doors.find(([at, side]) => at === cell && side === grid.doorSide(cell, end));
    const [x, y] = door ? middleOfSide(grid, door) : grid.centre(cell);
    const mouth: Point = [style.x + x * size, style.y + y * size];
    if (door && end === 'bottom' && style.prize) drawLargePrize(context, maze, style, style.prize, mouth);
    else if (door && grid.shape === 'triangle' && door[1] === WEST && !silhouette) {
      drawDoorArrow(context, maze, style, door, end);
      introduce(context, maze, style, end, [mouth[0] - 0.4 * style.figure, margins[end]]);
    } else if (door && (silhouette || Math.abs(y - (end === 'top' ? 0 : grid.height)) < 3)) {
      const tip = drawArrow(context, style, mouth, margins[end]);
      introduce(context, maze, style, end, tip);
    } else if (shows([x, y])) {
      const tall = Math.max(0.66, (11 * style.figure) / FIGURE / size);
      drawLetter(context, style, end === 'top' ? 'S' : 'E', grid.centre(cell), tall, ink);
    }
  };
  if (start !== null) mark(start, 'top');
  if (goals.length === 1 && doors.length === 1 && doors[0][0] === start)
    markMiddle(context, maze, style, margins.bottom);
  else for (const goal of goals) mark(goal, 'bottom');
}
