import { startOf } from '../ends.js';
import type { Maze } from '../maze.js';
import { firstSide } from '../sides.js';
import { Queue } from './queue.js';
import { type Solution, type Solver, VisitLog } from './solution.js';

/** Reverses the goal's half of the search, so that every distance and predecessor counts from the start. */
function meet(log: VisitLog, near: number, far: number, fromGoal: (cell: number) => boolean): Solution {
  const { predecessor, distance } = log;
  const { visited } = log.ended('found');
  const half = visited.filter(fromGoal);
  for (const cell of half) distance[cell] = -1;
  let goal = near;
  for (let cell = far; cell >= 0; ) {
    const onward = predecessor[cell];
    log.reach(cell, goal);
    goal = cell;
    cell = onward;
  }
  for (const cell of half) {
    const from = predecessor[cell];
    if (distance[cell] < 0 && from >= 0 && distance[from] >= 0) log.reach(cell, from);
  }
  return log.found(goal);
}

/** Breadth-first from both ends, a layer each in turn, until they touch. */
function solve(maze: Maze): Solution {
  const { grid, open } = maze;
  const start = startOf(maze);
  const log = new VisitLog(grid.size);
  const queues = [new Queue(), new Queue()];
  const owner = new Uint8Array(grid.size);
  const claim = (cell: number, from: number, end: number): void => {
    log.enter(cell, from);
    owner[cell] = end;
    queues[end].add(cell);
  };
  claim(start, -1, 0);
  if (maze.goals.includes(start)) return log.found(start);
  for (const goal of maze.goals) claim(goal, -1, 1);

  for (let end = 0; queues[end].size > 0; end = 1 - end) {
    for (let layer = queues[end].size; layer > 0; layer--) {
      const cell = queues[end].take();
      for (let sides = open[cell]; sides; sides &= sides - 1) {
        const next = grid.through(cell, firstSide(sides));
        if (log.distance[next] < 0) claim(next, cell, end);
        else if (owner[next] !== end) return meet(log, end ? next : cell, end ? cell : next, (at) => owner[at] === 1);
      }
    }
  }
  for (let cell = 0; cell < grid.size; cell++) if (owner[cell]) log.distance[cell] = -1;
  return log.ended('no-path');
}

export const bidirectional: Solver = { title: 'Bidirectional', findsShortest: true, solve };
