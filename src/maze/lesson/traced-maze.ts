import type { Context2D } from '../../base/context-2d.js';
import { arcPoints, type Frame, fillShape, strokeLine } from '../drawing/lines.js';
import { pathLine } from '../drawing/marks.js';
import { drawSign } from '../drawing/rule.js';
import { drawWalls } from '../drawing/walls.js';
import type { Point } from '../grids/grid.js';
import type { Maze } from '../maze.js';
import type { Solution } from '../solvers/solution.js';
import { type Area, INK } from '../worksheets/page.js';
import { fitted } from '../worksheets/puzzle.js';

/** In points: the room for the numbers of the rows and columns. */
const RULER = 14;
const WHITE = '#ffffff';

/** A small arrow on the side of a cell, pointing at the cell that it was found from. */
function drawWayBack(context: Context2D, frame: Frame, [x, y]: Point, [toX, toY]: Point): void {
  const turned = ([on, aside]: Point): Point => [
    x + on * (toX - x) - aside * (toY - y),
    y + on * (toY - y) + aside * (toX - x),
  ];
  // biome-ignore format: a line for each shape.
  const arrowhead: Point[] = [[0.37, -0.13], [0.6, 0], [0.37, 0.13]];
  fillShape(context, frame, arrowhead.map(turned), INK);
}

function drawSearch(context: Context2D, { grid }: Maze, frame: Frame, { path, visited, predecessor }: Solution): void {
  strokeLine(context, frame, pathLine(grid, path ?? []), frame.cell * 0.1, INK);
  for (const [cell, from] of predecessor.entries())
    if (from >= 0) drawWayBack(context, frame, grid.centre(cell), grid.centre(from));
  for (const [i, cell] of visited.entries()) {
    fillShape(context, frame, arcPoints(grid.centre(cell), 0.28), WHITE);
    if (path?.includes(cell)) strokeLine(context, frame, arcPoints(grid.centre(cell), 0.28), frame.cell * 0.04, INK);
    drawSign(context, frame, String(i + 1), grid.centre(cell), i < 99 ? 0.36 : 0.28, INK);
  }
}

/** A maze in black and white, with its rows and columns numbered. On a key, a search is drawn on it. */
export function drawTracedMaze(context: Context2D, maze: Maze, area: Area, solution?: Solution): void {
  const { grid, start, goals, solid } = maze;
  const frame = fitted(maze, {
    x: area.x + RULER,
    y: area.y + RULER,
    width: area.width - RULER,
    height: area.height - RULER,
  });
  const label = Math.min(0.6, 9 / frame.cell);
  const aside = -RULER / 2 / frame.cell;
  for (let row = 0; row < grid.rows; row++) drawSign(context, frame, String(row + 1), [aside, row + 0.5], label, INK);
  for (let col = 0; col < grid.cols; col++) drawSign(context, frame, String(col + 1), [col + 0.5, aside], label, INK);
  // Dotted lines show where one cell of a passage ends and the next begins.
  const { cell: side, x: left, y: top } = frame;
  Object.assign(context, { strokeStyle: INK, lineWidth: 0.4, lineCap: 'butt' }).setLineDash([0.6, 2.4]);
  for (let row = 1; row < grid.rows; row += 2) context.strokeRect(left, top + row * side, grid.cols * side, side);
  for (let col = 1; col < grid.cols; col += 2) context.strokeRect(left + col * side, top, side, grid.rows * side);
  context.setLineDash([]);
  // A gap in the outer wall would look like a neighbour.
  drawWalls(context, { ...maze, doors: [], crayon: undefined }, { ...frame, wall: 2, ink: INK, grain: 0.01 });
  Object.assign(context, { strokeStyle: INK, lineWidth: 1 });
  if (solid) context.strokeRect(frame.x, frame.y, grid.width * frame.cell, grid.height * frame.cell);
  if (solution) drawSearch(context, maze, frame, solution);
  for (const cell of [start ?? 0, ...goals]) {
    const [x, y] = grid.centre(cell);
    drawSign(context, frame, cell === start ? 'S' : 'E', [x - 0.32, y - 0.3], Math.max(0.3, 6 / frame.cell), INK);
  }
}
