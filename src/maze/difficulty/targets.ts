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
  isHard: boolean;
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

/** With a hidden picture the solution takes as much of the effort as it may, and the false trails need more cells. */
const PICTURE = { easy: { tracing: 0.75, cells: 0.87 }, hard: { tracing: 0.33, cells: 1.2 } };

export function targetsAt(level: number, hidesPicture = false): Targets {
  const isHard = level >= FIRST_HARD;
  const picture = hidesPicture ? PICTURE[isHard ? 'hard' : 'easy'] : undefined;
  const effort = effortAt(level) * (HARDER[level - FIRST_HARD] ?? 1);
  return {
    cells: atLevel(42, 1.425, level) * (FEWER[level - FIRST_HARD] ?? 1) * (picture?.cells ?? 1),
    effort,
    tracing: effort * (picture?.tracing ?? TRACING[level]),
    greedy: effort * (isHard ? 1.2 : picture ? 1 : 0.9),
    isHard,
  };
}
