import { startOf } from '../ends.js';
import type { Maze } from '../maze.js';
import { firstSide } from '../sides.js';
import { Queue } from './queue.js';
import { Notes, type Solution, type Solver } from './solution.js';

/** Turns the goal's half round, so that every distance and predecessor counts from the start. */
function meet(notes: Notes, near: number, far: number, fromGoal: (cell: number) => boolean): Solution {
  const { predecessor, distance } = notes;
  const { visited } = notes.ended('found');
  const half = visited.filter(fromGoal);
  for (const cell of half) distance[cell] = -1;
  let goal = near;
  for (let cell = far; cell >= 0; ) {
    const onward = predecessor[cell];
    notes.reach(cell, goal);
    goal = cell;
    cell = onward;
  }
  for (const cell of half) {
    const from = predecessor[cell];
    if (distance[cell] < 0 && from >= 0 && distance[from] >= 0) notes.reach(cell, from);
  }
  return notes.found(goal);
}

/** Breadth-first from both ends, a layer each in turn, until they touch. */
function solve(maze: Maze): Solution {
  const { grid, open } = maze;
  const start = startOf(maze);
  const notes = new Notes(grid.size);
  const queues = [new Queue(), new Queue()];
  const owner = new Uint8Array(grid.size);
  const claim = (cell: number, from: number, end: number): void => {
    notes.enter(cell, from);
    owner[cell] = end;
    queues[end].add(cell);
  };
  claim(start, -1, 0);
  if (maze.goals.includes(start)) return notes.found(start);
  for (const goal of maze.goals) claim(goal, -1, 1);

  for (let end = 0; queues[end].size > 0; end = 1 - end) {
    for (let layer = queues[end].size; layer > 0; layer--) {
      const cell = queues[end].take();
      for (let sides = open[cell]; sides; sides &= sides - 1) {
        const next = grid.through(cell, firstSide(sides));
        if (notes.distance[next] < 0) claim(next, cell, end);
        else if (owner[next] !== end) return meet(notes, end ? next : cell, end ? cell : next, (at) => owner[at] === 1);
      }
    }
  }
  for (let cell = 0; cell < grid.size; cell++) if (owner[cell]) notes.distance[cell] = -1;
  return notes.ended('no-path');
}

export const bidirectional: Solver = { title: 'Bidirectional', solve };
