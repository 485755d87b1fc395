import type { Maze } from '../maze.js';
import { movesOf, nextCells } from '../rules/moves.js';
import type { Frontier } from './frontier.js';
import { type Solution, VisitLog } from './solution.js';

/** A file can have a rule that makes the trails too many to try. This counts the cells of all that are tried. */
const MAX_WORK = 30_000_000;

/** The search for a maze whose rule has moves of its own. The frontier holds trails, which all begin with `first`. */
export function searchTrails(maze: Maze, frontier: Frontier, first: readonly number[]): Solution {
  const moves = movesOf(maze);
  const log = new VisitLog(maze.grid.size);
  const isVisited = new Uint8Array(maze.grid.size);
  // A trail is its last cell, and the place in these lists of the trail before that.
  const cells = [...first];
  const before = first.map((_, i) => i - 1);
  log.reach(first[first.length - 1], -1);
  frontier.add(first.length - 1, 0);
  for (let work = 0; frontier.size > 0; ) {
    const taken = frontier.take();
    const trail: number[] = [];
    for (let at = taken; at >= 0; at = before[at]) trail.push(cells[at]);
    trail.reverse();
    if (!isVisited[cells[taken]]) log.visit(cells[taken]);
    isVisited[cells[taken]] = 1;
    if (moves.isWon(trail)) return { ...log.ended('found'), path: trail };
    work += trail.length;
    if (work > MAX_WORK) return log.ended('gave-up');
    for (const next of nextCells(maze, moves, trail)) {
      if (log.distance[next] < 0) log.reach(next, cells[taken]);
      else if (!moves.remembers) continue;
      before.push(taken);
      frontier.add(cells.push(next) - 1, 0);
    }
  }
  return log.ended('no-path');
}
