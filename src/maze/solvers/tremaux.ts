import { goalTest, startOf } from '../ends.js';
import type { Maze } from '../maze.js';
import { firstSide } from '../sides.js';
import { type Solution, type Solver, VisitLog } from './solution.js';

/** Marks each passage it takes, turns back at a visited cell, and leaves a finished cell the way it came. */
function solve(maze: Maze): Solution {
  const { grid, open } = maze;
  const log = new VisitLog(grid.size);
  const isGoal = goalTest(maze);
  const chalked = new Uint8Array(grid.size);
  let cell = startOf(maze);
  log.enter(cell, -1);
  while (cell >= 0 && !isGoal(cell)) {
    const fresh = open[cell] & ~chalked[cell];
    if (!fresh) {
      cell = log.predecessor[cell];
      continue;
    }
    const side = firstSide(fresh);
    const next = grid.through(cell, side);
    chalked[cell] |= 1 << side;
    chalked[next] |= 1 << grid.back(cell, side);
    if (log.enter(next, cell)) cell = next;
  }
  return cell < 0 ? log.ended('no-path') : log.found(cell);
}

export const tremaux: Solver = { title: 'Trémaux', solve };
