import { goalTest, startOf } from '../ends.js';
import { type Maze, toggleSide } from '../maze.js';
import { countSides, firstSide } from '../sides.js';
import { flood } from './search.js';
import { Notes, type Solution, type Solver } from './solution.js';

/** Fills every dead end back to its junction. What is left is the path, with any loops; the shortest way is taken. */
function solve(maze: Maze): Solution {
  const { grid } = maze;
  const start = startOf(maze);
  const isGoal = goalTest(maze);
  const notes = new Notes(grid.size);
  const open = maze.open.slice();
  for (let first = 0; first < grid.size; first++) {
    for (let cell = first; countSides(open[cell]) === 1 && cell !== start && !isGoal(cell); ) {
      const side = firstSide(open[cell]);
      toggleSide(grid, open, cell, side);
      notes.visit(cell);
      notes.predecessor[cell] = grid.through(cell, side);
      cell = notes.predecessor[cell];
    }
  }
  const filled = notes.ended('no-path').visited;
  const left = flood({ ...maze, open }, [start]);
  for (const cell of left.visited) notes.enter(cell, left.predecessor[cell]);
  for (const cell of filled.toReversed()) {
    if (notes.distance[notes.predecessor[cell]] >= 0) notes.reach(cell, notes.predecessor[cell]);
  }
  const goal = left.visited.find(isGoal);
  return goal === undefined ? notes.ended('no-path') : notes.found(goal);
}

export const deadEndFilling: Solver = { title: 'Dead-end filling', solve };
