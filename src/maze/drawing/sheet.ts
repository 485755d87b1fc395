import type { TextContext2D } from '../../base/context-2d.js';
import type { Point } from '../grids/grid.js';
import type { Maze } from '../maze.js';
import { strokeLine } from './lines.js';
import { drawEnds, strokePath } from './marks.js';
import { drawRule } from './rule.js';
import { drawSilhouette } from './silhouette.js';
import { drawWalls } from './walls.js';

export const PATH_COLOUR = '#2f6fde';

/** The width and height of a maze with half a cell of margin all round. */
export function sheetSize({ grid }: Maze, cell: number): [number, number] {
  return [Math.ceil((grid.width + 1) * cell), Math.ceil((grid.height + 1) * cell)];
}

/** A maze in colour on white, as a picture file has it. */
export function drawSheet(context: TextContext2D, maze: Maze, cell: number, path?: readonly number[]): void {
  const frame = { cell, x: cell / 2, y: cell / 2 };
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, ...sheetSize(maze, cell));
  if (maze.solid) {
    // A map need not have walls along its edge, and a pencil must not go round the outside.
    const { width, height } = maze.grid;
    const corners: Point[] = [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
      [0, 0],
    ];
    strokeLine(context, frame, corners, cell / 10, '#000000');
  }
  drawSilhouette(context, maze, { ...frame, ink: '#000000', line: maze.grid.width * cell * 0.012 });
  if (path && maze.rule?.name !== 'jump') strokePath(context, maze, frame, path, PATH_COLOUR);
  drawEnds(context, maze, frame);
  drawRule(context, maze, { ...frame, ink: '#000000', path });
  drawWalls(context, maze, { ...frame, wall: cell / 10, ink: '#000000', grain: cell / 20 });
}
