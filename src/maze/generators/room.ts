import { distanceBetween } from '../grids/grid.js';
import { walledMaze } from '../maze.js';
import { flood } from '../solvers/search.js';
import type { Carving } from './carving.js';
import { UnionFind } from './union-find.js';

/** By the least span of a maze, in cells: how far from the goal a cell of its room may lie. */
const REACHES = [
  { span: 22, reach: 2.9 },
  { span: 10, reach: 1.55 },
  { span: 4, reach: 0 },
];

/**
 * Clears a room round the goal of a carved maze, and leaves only the entrance that is nearest the start. What lay behind
 * the other entrances is joined to the maze elsewhere.
 */
export function clearRoom(carving: Carving): void {
  const { grid, open, random, ends } = carving;
  const reach = REACHES.find(({ span }) => Math.min(grid.width, grid.height) >= span)?.reach;
  if (reach === undefined || grid.mask || grid.shape === 'weave') return;
  const inRoom = open.map((_, cell) => Number(distanceBetween(grid.centre(cell), grid.centre(ends[1])) <= reach));
  const { visited, predecessor } = flood(walledMaze(grid, open), [ends[0]]);
  const first = visited.find((cell) => inRoom[cell] === 1) as number;
  const pieces = new UnionFind(grid.size);
  const walls: number[] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    for (let side = 0; side < grid.sides; side++) {
      const next = grid.neighbour(cell, side);
      const isOpen = (open[cell] & (1 << side)) !== 0;
      if (next < 0) continue;
      if (inRoom[cell]) {
        const staysOpen = inRoom[next] === 1 || (cell === first && next === predecessor[first]);
        if (isOpen !== staysOpen) carving.toggle(cell, side);
      } else if (next > cell && !inRoom[next]) {
        if (isOpen) pieces.join(cell, next);
        else walls.push(cell * grid.sides + side);
      }
    }
  }
  const shuffled = Int32Array.from(walls);
  random.shuffle(shuffled);
  for (const wall of shuffled) {
    const cell = Math.floor(wall / grid.sides);
    if (pieces.join(cell, grid.through(cell, wall % grid.sides))) carving.toggle(cell, wall % grid.sides);
  }
}
