import { atLevel, effortAt } from './rate.js';

/** From this level up, a maze must have tempting false trails and no obvious route. */
export const FIRST_HARD = 8;

/**
 * What is typical of a level. Holding its size and its solution's length, as well as its effort, keeps the levels in
 * order for someone who solves in another way than the model does.
 */
export interface Targets {
  cells: number;
  effort: number;
  tracing: number;
  /** The effort of someone who always heads for the exit. */
  greedy: number;
}

/** By level, the share of the effort that is following the solution. */
const TRACING = [0.67, 0.65, 0.63, 0.62, 0.6, 0.57, 0.53, 0.45, 0.33, 0.32, 0.31, 0.3];
/**
 * From the first hard level, the target effort as a multiple of the middle of the level's band. HURT ME's band has no
 * top.
 */
const HARDER = [1.08, 1.08, 1.08, 1.15];
/** From the first hard level, the factor on the cell count: false trails give more effort with fewer cells. */
const FEWER = [0.89, 0.88, 0.88, 0.92];

export function targetsAt(level: number): Targets {
  const effort = effortAt(level) * (HARDER[level - FIRST_HARD] ?? 1);
  return {
    cells: atLevel(42, 1.425, level) * (FEWER[level - FIRST_HARD] ?? 1),
    effort,
    tracing: effort * TRACING[level],
    greedy: effort * (level >= FIRST_HARD ? 1.2 : 0.9),
  };
}
