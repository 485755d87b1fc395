import { jumpsFrom } from '../../bench/judge-rules.js';
import { chooseMaze, openNeighbours, Random } from '../../src/index.js';

export function ruledMaze(rule, level, seed, more = {}) {
  const room = { cell: 40, minCell: 12, maxHeight: 1008, widthAt: () => 360 };
  return chooseMaze({ ...room, rule, difficulty: level / 11, ...more }, new Random(seed)).maze;
}

// What follows is written from the rules as a receipt states them, and uses nothing of the engine's.

/** Every shortest way from a cell to the goal. */
export function shortestJumps(maze, from = maze.start) {
  const seen = new Set([from]);
  for (let ways = [[from]]; ways.length > 0; ) {
    const won = ways.filter((way) => way.at(-1) === maze.goals[0]);
    if (won.length > 0) return won;
    ways = ways.flatMap((way) =>
      jumpsFrom(maze, way.at(-1))
        .filter((next) => !seen.has(next))
        .map((next) => [...way, next]),
    );
    for (const way of ways) seen.add(way.at(-1));
  }
  return [];
}

/** Every way through that uses no cell twice. */
export function allWays(maze, way = [maze.start]) {
  if (way.at(-1) === maze.goals[0]) return [way];
  return openNeighbours(maze, way.at(-1)).flatMap((next) => (way.includes(next) ? [] : allWays(maze, [...way, next])));
}
