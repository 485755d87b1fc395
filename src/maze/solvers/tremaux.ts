import { goalTest, startOf } from '../ends.js';
import type { Maze } from '../maze.js';
import { firstSide } from '../sides.js';
import { Notes, type Solution, type Solver } from './solution.js';

/** Chalks each passage it takes, turns back on meeting old ground, and leaves a spent cell the way it came. */
function solve(maze: Maze): Solution {
  const { grid, open } = maze;
  const notes = new Notes(grid.size);
  const isGoal = goalTest(maze);
  const chalked = new Uint8Array(grid.size);
  let cell = startOf(maze);
  notes.enter(cell, -1);
  while (cell >= 0 && !isGoal(cell)) {
    const fresh = open[cell] & ~chalked[cell];
    if (!fresh) {
      cell = notes.predecessor[cell];
      continue;
    }
    const side = firstSide(fresh);
    const next = grid.through(cell, side);
    chalked[cell] |= 1 << side;
    chalked[next] |= 1 << grid.back(cell, side);
    if (notes.enter(next, cell)) cell = next;
  }
  return cell < 0 ? notes.ended('no-path') : notes.found(cell);
}

export const tremaux: Solver = { title: 'Trémaux', solve };
