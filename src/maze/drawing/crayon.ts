import type { PlainContext2D } from '../../base/context-2d.js';
import type { Point } from '../grids/grid.js';
import type { Maze } from '../maze.js';
import { arcPoints, type Frame, traceLine } from './lines.js';
import { BEYOND, cornerAt, openSides, turned } from './weave.js';

/** Half the width of a crayon maze's passage, in cells, between the middles of its two walls. */
const HALF_CRAYON = 0.43;

/** The wall in one corner of a cell, in the order of a weave's corners: round outside a bend, and round inside it. */
function corners(): Point[][] {
  // biome-ignore format: a line for each wall.
  return [
    arcPoints([0, 0], HALF_CRAYON, 0.25, 0.5),
    [[0.5, HALF_CRAYON], [0, HALF_CRAYON]],
    [[HALF_CRAYON, 0], [HALF_CRAYON, 0.5]],
    arcPoints([0.5, 0.5], 0.5 - HALF_CRAYON, 1, 0.75),
  ];
}

/** Adds the walls of a crayon maze to the path, or else the ground between its passages. */
export function traceCrayon(context: PlainContext2D, maze: Maze, frame: Frame, part: 'walls' | 'ground'): void {
  const lines = corners().map((wall, i) => (part === 'walls' ? wall : [...wall, ...BEYOND[i]]));
  for (const cell of maze.open.keys()) {
    const open = openSides(maze, cell);
    for (let side = 0; side < 4; side++)
      traceLine(context, frame, turned(maze, cell, side, lines[cornerAt(open, side)]));
  }
}
