import { EFFORT_OF_A_MOVE } from '../difficulty/effort.js';
import type { Maze } from '../maze.js';
import type { Solution } from '../solvers/solution.js';
import { waysThrough } from './collect.js';
import { movesOf, nextCells } from './moves.js';

// Models of the work in a maze with moves of its own, in the units of difficulty/effort.ts. docs/difficulty.md has them.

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
  return EFFORT_OF_A_MOVE * moves + WRONG_CELL * (maze.grid.size - path.length) + OTHER_WAY * others;
}

/** The jumps that it takes on average to land on the prize by chance. It solves the linear equations by elimination. */
export function jumpsByChance(maze: Maze): number {
  const { size } = maze.grid;
  const moves = movesOf(maze);
  // A cell's figure is 1 more than the mean of those of the cells that it leads to.
  const rows = Array.from({ length: size }, (_, cell) => {
    const row = new Float64Array(size + 1);
    const onward = moves.isWon([cell]) ? [] : nextCells(maze, moves, [cell]);
    row[cell] = 1;
    row[size] = Math.sign(onward.length);
    for (const next of onward) row[next] -= 1 / onward.length;
    return row;
  });
  for (const [pivot, known] of rows.entries())
    for (const row of rows) {
      const factor = row === known ? 0 : row[pivot] / known[pivot];
      for (let i = pivot; i <= size; i++) row[i] -= factor * known[i];
    }
  const start = maze.start ?? 0;
  return rows[start][size] / rows[start][start];
}
