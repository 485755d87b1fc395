import type { Maze } from '../maze.js';
import { refuseOwnMoves } from '../rules/rule.js';
import { bidirectional } from './bidirectional.js';
import { deadEndFilling } from './dead-end-filling.js';
import { aStar, breadthFirst, depthFirst } from './search.js';
import type { Solution, Solver } from './solution.js';
import { tremaux } from './tremaux.js';
import { wallFollower } from './wall-follower.js';

export const SOLVERS = {
  bfs: breadthFirst,
  dfs: depthFirst,
  astar: aStar,
  bidirectional,
  'wall-follower': wallFollower,
  tremaux,
  'dead-end-filling': deadEndFilling,
} satisfies Record<string, Solver>;

export type SolverName = keyof typeof SOLVERS;

export function solve(maze: Maze, algorithm: SolverName = 'bfs'): Solution {
  if (!SOLVERS[algorithm].frontier) refuseOwnMoves(maze);
  return SOLVERS[algorithm].solve(maze);
}
