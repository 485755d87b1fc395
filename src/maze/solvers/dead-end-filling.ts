import { goalTest, startOf } from '../ends.js';
import { type Maze, toggleSide } from '../maze.js';
import { countSides, firstSide } from '../sides.js';
import { flood } from './search.js';
import { type Solution, type Solver, VisitLog } from './solution.js';

/** Fills every dead end back to its junction. What is left is the path, with any loops; the shortest way is taken. */
function solve(maze: Maze): Solution {
  const { grid } = maze;
  const start = startOf(maze);
  const isGoal = goalTest(maze);
  const log = new VisitLog(grid.size);
  const open = maze.open.slice();
  for (let first = 0; first < grid.size; first++) {
    for (let cell = first; countSides(open[cell]) === 1 && cell !== start && !isGoal(cell); ) {
      const side = firstSide(open[cell]);
      toggleSide(grid, open, cell, side);
      log.visit(cell);
      log.predecessor[cell] = grid.through(cell, side);
      cell = log.predecessor[cell];
    }
  }
  const filled = log.ended('no-path').visited;
  const left = flood({ ...maze, open }, [start]);
  for (const cell of left.visited) log.enter(cell, left.predecessor[cell]);
  for (const cell of filled.toReversed()) {
    if (log.distance[log.predecessor[cell]] >= 0) log.reach(cell, log.predecessor[cell]);
  }
  const goal = left.visited.find(isGoal);
  return goal === undefined ? log.ended('no-path') : log.found(goal);
}

export const deadEndFilling: Solver = { title: 'Dead-end filling', solve };
