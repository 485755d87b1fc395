import { type Context2D, type Frame, type Maze, type Point, pathLines, strokeLine } from 'mazebox';
import { INK } from './marks.js';

// Draws the answer on a maze. Lengths are in dots.

/** The way is a line of this share of a cell, within what the heat limits let run across the paper. */
const LINE = { share: 0.4, least: 2, most: 7 };
/** A hidden picture is filled with diagonal stripes, which keep a row under half black even where it is widest. */
const STRIPES = { pitch: 8, black: 3 };
const WHITE = '#ffffff';

/** An end with no door has a mark in its cell, so the way stops short of it. */
function linesOf({ grid, doors }: Maze, path: readonly number[]): Point[][] {
  const hasDoor = (cell: number | undefined): boolean => doors.some(([at]) => at === cell);
  return pathLines(grid, path.slice(hasDoor(path[0]) ? 0 : 1, hasDoor(path.at(-1)) ? undefined : -1));
}

/** Clears the walls out of the picture, stripes it, and outlines it. */
function fillPicture(context: Context2D, { grid }: Maze, picture: Uint8Array, frame: Frame, grain: number): void {
  const { cell, x, y } = frame;
  const dark = [...picture.keys()].filter((at) => picture[at]);
  const width = grid.width * cell;
  const height = grid.height * cell;
  const pitch = STRIPES.pitch * grain;
  context.save();
  context.beginPath();
  for (const at of dark) context.rect(x + grid.place(at)[1] * cell, y + grid.place(at)[0] * cell, cell, cell);
  context.clip();
  context.fillStyle = WHITE;
  context.fillRect(x, y, width, height);
  Object.assign(context, { strokeStyle: INK, lineWidth: STRIPES.black * grain * Math.SQRT1_2 });
  context.beginPath();
  for (let down = 0; down < height + width; down += pitch) {
    context.moveTo(x, y + down);
    context.lineTo(x + width, y + down - width);
  }
  context.stroke();
  context.restore();
  for (const at of dark)
    for (let side = 0; side < grid.sides; side++)
      if (!picture[grid.neighbour(at, side)]) strokeLine(context, frame, grid.edge(at, side), 3, INK);
}

export function drawKey(context: Context2D, maze: Maze, frame: Frame, path: readonly number[], grain: number): void {
  const width = Math.max(LINE.least, Math.min(LINE.most, frame.cell * LINE.share));
  const lines = linesOf(maze, path);
  if (maze.picture) fillPicture(context, maze, maze.picture, frame, grain);
  // Over a picture's stripes, a thin line is enough to follow, and leaves the shape to be seen.
  for (const line of lines) strokeLine(context, frame, line, maze.picture ? 2 * grain : width, INK);
}
