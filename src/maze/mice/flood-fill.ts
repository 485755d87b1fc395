import { goalEstimate } from '../ends.js';
import { firstSide } from '../sides.js';
import { Heap } from '../solvers/heap.js';
import { type Briefing, GIVE_UP, type Mouse, type Strategy } from './mouse.js';

/**
 * Always takes a shortest way to the cheese on its own map, where every wall not yet met is open.
 * Flooding the whole map at each new wall would cost the square of the maze's size, so the flood is
 * steered by the distances that earlier floods proved (adaptive A*). The moves are as short.
 */
function begin({ grid, goals }: Briefing): Strategy {
  const walls = new Uint8Array(grid.size);
  const proved = new Int32Array(grid.size);
  const steps = new Int32Array(grid.size);
  const cameBy = new Uint8Array(grid.size);
  /** Twice the number of the last flood that reached a cell, plus one once the flood moved on from it. */
  const stamp = new Int32Array(grid.size);
  const cheese = new Set(goals);
  const guess = goalEstimate({ grid, goals });
  const atLeast = (cell: number): number => proved[cell] || guess(cell);
  /** The sides still to take, the next one last. */
  let route: number[] = [];
  let reached = 0;

  const routeTo = (goal: number, flooded: number[]): number[] => {
    for (const cell of flooded) proved[cell] = steps[goal] - steps[cell];
    const sides: number[] = [];
    for (let cell = goal; steps[cell] > 0; cell = grid.through(cell, cameBy[cell]))
      sides.push(grid.back(cell, cameBy[cell]));
    return sides;
  };

  const plan = (from: number): number[] => {
    reached += 2;
    const flooded: number[] = [];
    const heap = new Heap(atLeast);
    steps[from] = 0;
    heap.add(from, 0);
    while (heap.size > 0) {
      const cell = heap.take();
      if (stamp[cell] > reached) continue;
      if (cheese.has(cell)) return routeTo(cell, flooded);
      stamp[cell] = reached + 1;
      flooded.push(cell);
      for (let sides = grid.inner(cell) & ~walls[cell]; sides; sides &= sides - 1) {
        const side = firstSide(sides);
        const next = grid.through(cell, side);
        if (stamp[next] >= reached && steps[next] <= steps[cell] + 1) continue;
        stamp[next] = reached;
        steps[next] = steps[cell] + 1;
        cameBy[next] = grid.back(cell, side);
        heap.add(next, steps[next]);
      }
    }
    return [];
  };

  return ({ cell, exits }) => {
    for (let sides = grid.inner(cell) & ~exits; sides; sides &= sides - 1) {
      const side = firstSide(sides);
      walls[grid.through(cell, side)] |= 1 << grid.back(cell, side);
    }
    walls[cell] = ~exits;
    if (route.length === 0 || !(exits & (1 << route[route.length - 1]))) route = plan(cell);
    return route.pop() ?? GIVE_UP;
  };
}

export const floodFill: Mouse = {
  title: 'Flood fill',
  habit: 'A micromouse: knows where the cheese is, and only the walls it has met.',
  sameEveryTime: true,
  begin,
};
