import type { Context2D } from '../../base/context-2d.js';
import { endsInMiddle } from '../art/stories.js';
import { type Figure, themeOf } from '../art/themes.js';
import { distanceBetween, type Point } from '../grids/grid.js';
import { WEST } from '../grids/square.js';
import { type Door, isOpen, type Maze } from '../maze.js';
import { arcPoints, type Frame, fillShape, strokeLine } from './lines.js';
import { drawLetter, middleOfSide } from './marks.js';

// Draws the start and the end with the theme's two figures. Lengths here are in fiftieths of a figure.

const FIGURE = 50;
/** A smaller figure cannot be made out, so a black disc stands for it. */
const SMALLEST_FIGURE = 22;
/** The radius of the patch round a goal that is too small for its figure. */
const HALO = 36;
/** In cells. */
const WIDEST_ROOM = 3;
/** From an arrow's shaft to what stands beside it, and from the maze to the arrow's middle. */
const BESIDE = 17;
const TO_ARROW = 29;
/** The width that START needs. */
const WORD = 84;
// biome-ignore format: a line for each shape.
const SHAFT: Point[] = [[0, -16], [0, 6]];
// biome-ignore format: a line for each shape.
const ARROWHEAD: Point[] = [[-10, 3], [10, 3], [0, 19]];

type End = 'top' | 'bottom';

export interface EndsStyle extends Frame {
  /** The usual size of a figure, which the arrows go by, and the height of the margins in which the figures stand. */
  figure: number;
  margin: number;
  /** Draws the two figures at this size instead. */
  large?: number;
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

/** How far it is from the middle of a cell to the nearest wall. */
function clearance(maze: Maze, from: number): number {
  const { grid } = maze;
  const away = (point: Point): number => distanceBetween(point, grid.centre(from));
  let least = WIDEST_ROOM;
  const cells = new Set([from]);
  for (const cell of cells) {
    for (let side = 0; side < grid.sides; side++) {
      const edge = grid.edge(cell, side);
      if (edge.length === 0) continue;
      if (!isOpen(maze, cell, side)) least = Math.min(least, ...[...edge, middleOfSide(grid, [cell, side])].map(away));
      else if (away(grid.centre(cell)) < least) cells.add(grid.through(cell, side));
    }
  }
  return least;
}

/** The size of a figure that fits in a cell, or in the room round a goal in the middle. It is in cells. */
export function figureRoom(maze: Maze, cell: number): number {
  const { shape } = maze.grid;
  const usual = shape === 'weave' || shape === 'triangle' ? 0.54 : shape === 'hex' ? 0.75 : 0.8;
  if (shape === 'weave' || cell !== maze.goals[0] || !endsInMiddle(maze)) return usual;
  return Math.max(usual, (shape === 'square' ? 1.6 : 1.45) * clearance(maze, cell));
}

function drawFigure(context: Context2D, style: EndsStyle, figure: Figure, [x, y]: Point, size: number): void {
  figure(context, {
    ink: style.ink,
    fill: style.fill,
    cell: size,
    x,
    y,
    line: size * 0.03 + Math.min(size, style.figure) * 0.026,
  });
}

/** A figure beside an arrow, on the side with more room. Its caption follows it, or stands across the arrow if that has more. */
function introduce(context: Context2D, maze: Maze, style: EndsStyle, end: End, [x, y]: Point): void {
  const { left, right, figure, margin, large: size = figure } = style;
  const way = x < (left + right) / 2 ? 1 : -1;
  const unit = figure / FIGURE;
  const beside = BESIDE * unit;
  const middle = end === 'top' ? style.y - margin / 2 : style.y + maze.grid.height * style.cell + margin / 2;
  const who = themeOf(maze)[end === 'top' ? 'seeker' : 'sought'];
  drawFigure(context, style, who, [x + way * (beside + size / 2), middle], size);
  const past = 1.5 * beside + size;
  const beyond = (way > 0 ? right - x : x - left) - past;
  const across = (way > 0 ? x - left : right - x) - beside;
  if (size === figure || (across < WORD * unit && beyond > across))
    style.caption(end, [x + way * past, y], way, beyond);
  else style.caption(end, [x - way * beside, y], -way, across);
}

/** An arrow that points down, in the margin at `y`. Dots lead from it to a door that is further in. */
function drawArrow(context: Context2D, style: EndsStyle, [doorX, doorY]: Point, y: number): Point {
  const unit = style.figure / FIGURE;
  const x = Math.min(Math.max(doorX, style.left + 10 * unit), style.right - 10 * unit);
  strokeLine(context, { cell: unit, x, y }, SHAFT, 5 * unit, style.ink);
  fillShape(context, { cell: unit, x, y }, ARROWHEAD, style.ink);
  for (let along = 30 * unit; along < Math.abs(doorY - y) - 6 * unit; along += 12 * unit)
    context.fillRect(x - 2 * unit, y + Math.sign(doorY - y) * along - 2 * unit, 4 * unit, 4 * unit);
  return [x, y];
}

/** An arrow through a door in a slanting side, which one that points down would miss. It leads in at the top. */
function drawDoorArrow(context: Context2D, { grid }: Maze, style: EndsStyle, door: Door, end: End): void {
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

/** Bold dots on the corners of the cells round a goal. The eye finds the patch, and no passage is touched. */
function drawHalo(context: Context2D, { grid }: Maze, style: EndsStyle, goal: number): void {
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

/** Puts the prize on a goal that has no door. */
function markMiddle(context: Context2D, maze: Maze, style: EndsStyle): void {
  const [goal] = maze.goals;
  const centre = maze.grid.centre(goal);
  const room = figureRoom(maze, goal);
  if (style.cell * room >= (SMALLEST_FIGURE * style.figure) / FIGURE) {
    // A key's line stops at the prize.
    fillShape(context, style, arcPoints(centre, room / 2), '#ffffff');
    const at: Point = [style.x + centre[0] * style.cell, style.y + centre[1] * style.cell];
    drawFigure(context, style, themeOf(maze).sought, at, style.cell * room);
    return;
  }
  // A circle's rings lead the eye to its middle already, a weave's corners lie between its paths, and dots would
  // close the passages of hexagons this small.
  const hasHalo = ['square', 'triangle'].includes(maze.grid.shape);
  if (hasHalo) drawHalo(context, maze, style, goal);
  fillShape(context, style, arcPoints(centre, room * (hasHalo ? 0.38 : 0.46)), style.ink);
}

/** An end gets a letter if it has no door in the top or bottom wall and is not the single centre goal. */
export function drawThemedEnds(context: Context2D, maze: Maze, style: EndsStyle): void {
  const { grid, start, goals, doors, silhouette } = maze;
  const { cell: size, ink, shows = (): boolean => true } = style;
  const toArrow = (TO_ARROW * style.figure) / FIGURE;
  const margins = { top: style.y - toArrow, bottom: style.y + grid.height * size + toArrow };
  const mark = (cell: number, end: End): void => {
    const door = doors.find(([at, side]) => at === cell && side === grid.doorSide(cell, end));
    const [x, y] = door ? middleOfSide(grid, door) : grid.centre(cell);
    const mouth: Point = [style.x + x * size, style.y + y * size];
    if (door && grid.shape === 'triangle' && door[1] === WEST && !silhouette) {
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
  if (endsInMiddle(maze)) markMiddle(context, maze, style);
  else for (const goal of goals) mark(goal, 'bottom');
}
