import { goalEstimate, startOf } from '../ends.js';
import type { Maze } from '../maze.js';
import { firstSide } from '../sides.js';
import type { Frontier } from './frontier.js';
import { Heap } from './heap.js';
import { Queue } from './queue.js';
import { Notes, type Solution, type Solver } from './solution.js';
import { Stack } from './stack.js';

const GOAL = 1;
const VISITED = 2;

function explore(
  { grid, open }: Maze,
  frontier: Frontier,
  sources: readonly number[],
  goals: readonly number[],
): Solution {
  const notes = new Notes(grid.size);
  const { distance, predecessor } = notes;
  const state = new Uint8Array(grid.size);
  for (const goal of goals) state[goal] = GOAL;
  for (const source of sources) {
    notes.reach(source, -1);
    frontier.add(source, 0);
  }
  while (frontier.size > 0) {
    const cell = frontier.take();
    if (state[cell] === VISITED) continue;
    notes.visit(cell);
    if (state[cell] === GOAL) return notes.found(cell);
    state[cell] = VISITED;
    const further = distance[cell] + 1;
    for (let sides = open[cell]; sides; sides &= sides - 1) {
      const next = grid.through(cell, firstSide(sides));
      // Only with a heap can a waiting cell be found again by a shorter way.
      if (state[next] === VISITED || (distance[next] >= 0 && distance[next] <= further)) continue;
      distance[next] = further;
      predecessor[next] = cell;
      frontier.add(next, further);
    }
  }
  return notes.ended('no-path');
}

/** Depth-first when handed a Stack, breadth-first with a Queue, and A* with a Heap. */
export function search(maze: Maze, frontier: Frontier): Solution {
  return explore(maze, frontier, [startOf(maze)], maze.goals);
}

/** Every cell that can be reached from the sources, with its distance from the nearest. */
export function flood(maze: Maze, sources: readonly number[]): Pick<Solution, 'visited' | 'distance' | 'predecessor'> {
  return explore(maze, new Queue(), sources, []);
}

export const depthFirst: Solver = {
  title: 'Depth-first',
  frontier: 'stack',
  solve: (maze) => search(maze, new Stack()),
};
export const breadthFirst: Solver = {
  title: 'Breadth-first',
  frontier: 'queue',
  solve: (maze) => search(maze, new Queue()),
};
export const aStar: Solver = {
  title: 'A*',
  frontier: 'heap',
  solve: (maze) => search(maze, new Heap(goalEstimate(maze))),
};
