import type { PlainContext2D } from '../../base/context-2d.js';
import { GREEN } from '../art/colours.js';
import { type Grid, type Point, sideTowards, type Tiling } from '../grids/grid.js';
import { cellBetween } from '../grids/weave.js';
import type { Door, Maze } from '../maze.js';
import { arcPoints, type Frame, fillShape, strokeLine } from './lines.js';
import { HALF_PASSAGE } from './weave.js';

export const START_COLOUR = '#12803c';
export const END_COLOUR = '#cf2626';

// Letters as pen strokes in a square from -1 to 1, so that no font is needed.
const LETTERS: Record<'S' | 'E', Point[][]> = {
  S: [[...arcPoints([0, -0.5], 0.5, 0.17, -0.5), ...arcPoints([0, 0.5], 0.5, 0, 0.68)].map(([x, y]) => [x * 1.25, y])],
  E: [
    [
      [0.6, -1],
      [-0.55, -1],
      [-0.55, 1],
      [0.6, 1],
    ],
    [
      [-0.55, 0],
      [0.45, 0],
    ],
  ],
};

export function outlineOf(grid: Tiling, cell: number): Point[] {
  return Array.from({ length: grid.sides }, (_, side) => grid.edge(cell, side)).flat();
}

export function middleOfSide(grid: Grid, [cell, side]: Door): Point {
  const line = grid.edge(cell, side);
  const [ax, ay] = line[(line.length - 1) >> 1];
  const [bx, by] = line[line.length >> 1];
  return [(ax + bx) / 2, (ay + by) / 2];
}

/** The line that a pencil takes along a path. In a circle it keeps to the rings. */
export function pathLine(grid: Grid, path: ArrayLike<number>): Point[] {
  return Array.from(path).flatMap((cell, i): Point[] => {
    const side = grid.shape === 'circle' && i > 0 ? sideTowards(grid, path[i - 1], cell) : -1;
    return side < 0 ? [grid.centre(cell)] : [middleOfSide(grid, [path[i - 1], side]), grid.centre(cell)];
  });
}

/** The same line in pieces, broken where it goes under a bridge. */
export function pathLines(grid: Grid, path: readonly number[]): Point[][] {
  if (!grid.bridges) return [pathLine(grid, path)];
  const lines: Point[][] = [[]];
  for (const [i, cell] of path.entries()) {
    if (i > 0 && cellBetween(grid, path[i - 1], cell) >= 0) {
      lines[lines.length - 1].push(middleOfSide(grid, [path[i - 1], sideTowards(grid, path[i - 1], cell)]));
      lines.push([middleOfSide(grid, [cell, sideTowards(grid, cell, path[i - 1])])]);
    }
    lines[lines.length - 1].push(grid.centre(cell));
  }
  return lines;
}

/** Draws a path, at least `least` wide. A hidden picture's is wider, so that the picture shows. */
export function strokePath(
  context: PlainContext2D,
  { grid, picture, rule }: Maze,
  frame: Frame,
  path: readonly number[],
  colour: string,
  least = 0,
): void {
  const width = Math.max(least, frame.cell * (picture ? 0.7 : 0.3));
  // The lines of jumps would run over each other, so only their landings are marked.
  if (rule?.name === 'jump')
    for (const cell of path) strokeLine(context, frame, arcPoints(grid.centre(cell), 0.36), width / 4, colour);
  else for (const line of pathLines(grid, path)) strokeLine(context, frame, line, width, colour);
}

/** A letter about `size` cells tall. */
export function drawLetter(
  context: PlainContext2D,
  frame: Frame,
  letter: 'S' | 'E',
  [x, y]: Point,
  size: number,
  colour: string,
): void {
  const place = { cell: (frame.cell * size) / 2.4, x: frame.x + x * frame.cell, y: frame.y + y * frame.cell };
  for (const line of LETTERS[letter]) strokeLine(context, place, line, place.cell * 0.44, colour);
}

/** A green start with an S, and each end red with an E. */
export function drawEnds(context: PlainContext2D, { grid, start, goals, crayon, rule }: Maze, frame: Frame): void {
  const isRound = grid.shape === 'weave' || crayon;
  const mark = (cell: number, letter: 'S' | 'E', colour: string): void => {
    fillShape(context, frame, isRound ? arcPoints(grid.centre(cell), HALF_PASSAGE) : outlineOf(grid, cell), colour);
    // Among letters that spell something, an S or an E would be read with them.
    if (rule?.name === 'letters')
      fillShape(context, frame, arcPoints(grid.centre(cell), letter === 'S' ? 0.14 : 0.3), '#ffffff');
    else drawLetter(context, frame, letter, grid.centre(cell), isRound ? 0.45 : 0.6, '#ffffff');
  };
  for (const goal of goals) mark(goal, 'E', END_COLOUR);
  // The start of a jumping maze has a number to show.
  if (start !== null && rule?.name === 'jump') fillShape(context, frame, arcPoints(grid.centre(start), 0.42), GREEN);
  else if (start !== null) mark(start, 'S', START_COLOUR);
}
