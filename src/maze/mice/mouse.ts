import type { Random } from '../../base/random.js';
import type { Grid } from '../grids/grid.js';

/** What a mouse is shown in each time unit. */
export interface Surroundings {
  readonly cell: number;
  /** The set of open sides of its cell. */
  readonly exits: number;
  /** The side on which cheese lies in a straight, unblocked line within `range` cells, or -1. */
  look(range: number): number;
  /** The side from which the smell comes along the passages, or -1 if none does. */
  sniff(): number;
}

/** What a mouse knows before it sets out. It is not told the walls. */
export interface Briefing {
  grid: Grid;
  goals: readonly number[];
  random: Random;
}

export const GIVE_UP = -1;
export const TELEPORT = -2;

/** Returns one move: an open side, GIVE_UP or TELEPORT. */
export type Strategy = (surroundings: Surroundings) => number;

/** An entry in the table of mice. */
export interface Mouse {
  title: string;
  habit: string;
  /** Needs no passage to reach the cheese. */
  teleports?: true;
  /** Draws no random numbers, so one run stands for any number of them. */
  sameEveryTime?: true;
  begin(briefing: Briefing): Strategy;
}
