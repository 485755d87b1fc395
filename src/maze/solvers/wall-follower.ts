import { goalTest, startOf } from '../ends.js';
import type { Maze } from '../maze.js';
import { handOnWall } from './hand-on-wall.js';
import { type Solution, type Solver, VisitLog } from './solution.js';

/** The path is the walk without its detours. A goal on an island is never reached. */
function solve(maze: Maze): Solution {
  const log = new VisitLog(maze.grid.size);
  const isGoal = goalTest(maze);
  const turn = handOnWall(maze.grid);
  let cell = startOf(maze);
  log.enter(cell, -1);
  while (!isGoal(cell)) {
    const side = turn(cell, maze.open[cell]);
    if (side < 0) return log.ended('gave-up');
    const next = maze.grid.through(cell, side);
    log.enter(next, cell);
    cell = next;
  }
  return log.found(cell);
}

export const wallFollower: Solver = { title: 'Wall follower', solve };
