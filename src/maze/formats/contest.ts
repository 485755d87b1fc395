import type { Grid } from '../grids/grid.js';
import type { Maze } from '../maze.js';

export const CONTEST_SIDE = 16;

function middle(count: number): number[] {
  return [...new Set([(count - 1) >> 1, count >> 1])];
}

/** A micromouse runs from the bottom left to the cells at the centre. */
export function contestEnds({ rows, cols }: Grid): Pick<Maze, 'start' | 'goals'> {
  return {
    start: (rows - 1) * cols,
    goals: middle(rows).flatMap((row) => middle(cols).map((col) => row * cols + col)),
  };
}
