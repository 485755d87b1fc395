import type { Maze } from '../maze.js';
import type { Frontier } from '../solvers/frontier.js';
import { Queue } from '../solvers/queue.js';
import { search } from '../solvers/search.js';
import type { Solution } from '../solvers/solution.js';
import { Stack } from '../solvers/stack.js';

/** One turn of a search: the cell that it takes, those that it adds, and all that then wait, the oldest first. */
export interface Turn {
  taken: number;
  added: number[];
  waiting: number[];
}

export interface SearchRecord {
  solution: Solution;
  turns: Turn[];
}

/** Runs the engine's search, and notes all that it does to its frontier. */
function record(maze: Maze, frontier: Frontier): SearchRecord {
  const turns: Turn[] = [];
  const solution = search(maze, {
    get size(): number {
      return frontier.size;
    },
    add(cell, distance): void {
      frontier.add(cell, distance);
      turns.at(-1)?.added.push(cell);
      turns.at(-1)?.waiting.push(cell);
    },
    take(): number {
      const taken = frontier.take();
      turns.push({ taken, added: [], waiting: turns.at(-1)?.waiting.filter((cell) => cell !== taken) ?? [] });
      return taken;
    },
  });
  return { solution, turns };
}

export function recordBoth(maze: Maze): { dfs: SearchRecord; bfs: SearchRecord } {
  return { dfs: record(maze, new Stack()), bfs: record(maze, new Queue()) };
}
