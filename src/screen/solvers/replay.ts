import type { Point } from '../../maze/grids/grid.js';
import type { Stage } from '../board/stage.js';

/** A record of an algorithm's work that can be wound to any step. */
export interface Replay {
  readonly stage: Stage;
  readonly steps: number;
  seek(step: number): void;
  /** The figures at this step, by name. */
  counts(): [name: string, value: string | number][];
  /** The stack, queue or heap at this step: its size now and at most, and the cells at its working end. */
  waiting?(): { kind: string; size: number; most: number; cells: number[] } | undefined;
}

export function startPoint({ stage: { maze } }: Replay): Point {
  return maze.grid.centre(maze.start ?? 0);
}
