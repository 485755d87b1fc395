import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import type { Random } from '../../base/random.js';
import { goalTest, startOf } from '../ends.js';
import { isOpen, type Maze, openNeighbours, toggleSide } from '../maze.js';
import { flood } from '../solvers/search.js';

// Opens loops in a maze, and lays items so that one way alone gathers them all. Codes depend on every step.

const ITEMS = { least: 2, most: 5 };
/** A wall is opened only between cells that are this many moves apart, so that its loop is a real choice. */
const LEAST_LOOP = 7;
/** The way that gathers everything is at least this many times as long as the shortest. */
const DETOUR = 1.25;
const MAX_STEPS = 500_000;
const MAX_DEPTH = 2000;
const TRIES = 200;

/** Every way from the start to a goal that uses no cell twice. Null if there are too many to list. */
export function waysThrough(maze: Maze): number[][] | null {
  const isGoal = goalTest(maze);
  const ways: number[][] = [];
  const trail = new Set<number>();
  let steps = 0;
  const visit = (cell: number): void => {
    if (trail.size > MAX_DEPTH) steps = MAX_STEPS;
    if (++steps > MAX_STEPS || trail.has(cell)) return;
    trail.add(cell);
    if (isGoal(cell)) ways.push([...trail]);
    else openNeighbours(maze, cell).forEach(visit);
    trail.delete(cell);
  };
  visit(startOf(maze));
  return steps > MAX_STEPS ? null : ways;
}

function withLoops(tree: Maze, count: number, random: Random): Maze {
  const maze = { ...tree, open: tree.open.slice() };
  const { grid } = maze;
  for (let tried = 0, left = count; left > 0 && tried < TRIES; tried++) {
    const cell = random.below(grid.size);
    const side = random.below(grid.sides);
    const next = grid.neighbour(cell, side);
    if (next < 0 || isOpen(maze, cell, side) || flood(maze, [cell]).distance[next] < LEAST_LOOP) continue;
    toggleSide(grid, maze.open, cell, side);
    left--;
  }
  return maze;
}

/** The fewest cells that it can find on a way such that every other way misses one. Each rules out as many as any could. */
function itemsFor(maze: Maze, way: number[], ways: number[][], random: Random): number[] | undefined {
  const items: number[] = [];
  const all = ways.filter((other) => other !== way).map((other) => new Set(other));
  for (let rivals = all; rivals.length > 0 || items.length < ITEMS.least; ) {
    const judges = rivals.length > 0 ? rivals : all;
    const free = way.slice(1, -1).filter((cell) => items.every((item) => maze.grid.fewestMoves(cell, item) > 1));
    const ruledOut = free.map((cell) => judges.filter((other) => !other.has(cell)).length);
    const most = Math.max(0, ...ruledOut);
    if (most === 0 || items.length === ITEMS.most) return undefined;
    const item = random.pick(free.filter((_, i) => ruledOut[i] === most));
    items.push(item);
    rivals = rivals.filter((other) => other.has(item));
  }
  return items.sort((a, b) => a - b);
}

export function withItems(tree: Maze, loops: number, random: Random): Maze {
  for (let tried = 0; tried < TRIES; tried++) {
    const maze = withLoops(tree, loops, random);
    const ways = waysThrough(maze) ?? [];
    const shortest = Math.min(...ways.map(({ length }) => length));
    const long = ways.filter(({ length }) => length >= DETOUR * shortest);
    const items = ways.length > loops && long.length > 0 && itemsFor(maze, random.pick(long), ways, random);
    if (items) return { ...maze, rule: { name: 'collect', items } };
  }
  throw new InputError(phrase('A maze of this size has no room for things to collect. Use more cells.'));
}
