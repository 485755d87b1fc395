import type { Maze } from '../maze.js';
import type { Solution } from '../solvers/solution.js';
import { waysThrough } from './collect.js';

// Models of the work in a maze with moves of its own, in the units of difficulty/effort.ts. docs/difficulty.md has them.

const TRACING = 1.35;
/** A cell off the way is entered about half the time. */
const WRONG_CELL = 0.5;
/** Half of the other ways are tried, there and back. */
const OTHER_WAY = 0.75;
/** Reading a number, counting it out, and keeping one's place among all the cells that are nearer than the prize. */
const JUMP = 3;

/** `solution` is that of breadth-first search. Null if the ways are too many to count. */
export function ruleEffort(maze: Maze, path: readonly number[], { distance }: Solution): number | null {
  const moves = path.length - 1;
  if (maze.rule?.name === 'jump') return JUMP * moves * distance.filter((each) => each >= 0 && each < moves).length;
  const ways = waysThrough(maze);
  if (!ways) return null;
  // Each way is listed right after the one that it shares the longest beginning with, which is traced only once.
  const cells = ways.map((way, i) => way.length - way.findIndex((cell, step) => cell !== ways[i - 1]?.[step]));
  const others = cells.reduce((sum, count) => sum + count, 0) - path.length;
  return TRACING * moves + WRONG_CELL * (maze.grid.size - path.length) + OTHER_WAY * others;
}
