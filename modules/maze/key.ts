import { type Context2D, type Frame, type Maze, type Point, pathLines, strokeLine } from 'mazebox';
import { INK } from './marks.js';
import { stipple } from './stipple.js';

// Draws the answer on a maze. Lengths are in dots.

/** The way is a line of this share of a cell, within what the heat limits let run across the paper. */
const LINE = { share: 0.4, least: 2, most: 7 };
/** A hidden picture is filled with dots, which no line can be taken for. */
const DOTS: Point = [6, 4];
const WHITE = '#ffffff';

/** An end with no door has a mark in its cell, so the way stops short of it. */
function linesOf({ grid, doors }: Maze, path: readonly number[]): Point[][] {
  const hasDoor = (cell: number | undefined): boolean => doors.some(([at]) => at === cell);
  return pathLines(grid, path.slice(hasDoor(path[0]) ? 0 : 1, hasDoor(path.at(-1)) ? undefined : -1));
}

/** Clears the walls out of the picture, tints it, and outlines it. */
function fillPicture(context: Context2D, { grid }: Maze, picture: Uint8Array, frame: Frame): void {
  const { cell, x, y } = frame;
  const dark = [...picture.keys()].filter((at) => picture[at]);
  context.beginPath();
  for (const at of dark) context.rect(x + grid.place(at)[1] * cell, y + grid.place(at)[0] * cell, cell, cell);
  context.fillStyle = WHITE;
  context.fill();
  stipple(context, DOTS, y, y + grid.height * cell, x + grid.width * cell);
  for (const at of dark)
    for (let side = 0; side < grid.sides; side++)
      if (!picture[grid.neighbour(at, side)]) strokeLine(context, frame, grid.edge(at, side), 3, INK);
}

export function drawKey(context: Context2D, maze: Maze, frame: Frame, path: readonly number[]): void {
  const width = Math.max(LINE.least, Math.min(LINE.most, frame.cell * LINE.share));
  const lines = linesOf(maze, path);
  if (maze.picture) {
    fillPicture(context, maze, maze.picture, frame);
    for (const line of lines) strokeLine(context, frame, line, frame.cell * 0.45, WHITE);
  }
  for (const line of lines) strokeLine(context, frame, line, maze.picture ? 4 : width, INK);
}
