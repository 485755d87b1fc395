import { goalEstimate } from '../ends.js';
import { firstSide } from '../sides.js';
import { type Briefing, GIVE_UP, type Mouse, type Strategy } from './mouse.js';

const UNKNOWN = -1;
const ON_CHEESE = -2;

/**
 * Always takes a shortest way to the cheese on its own map, where every wall not yet met is open. Flooding the whole
 * map at each new wall would cost the square of the maze's size. So a flood is steered by the distances that earlier
 * ones proved, and stops at any earlier way that no wall has cut (tree-adaptive A*). The moves are as short.
 */
function begin({ grid, goals }: Briefing): Strategy {
  const { size } = grid;
  const guess = goalEstimate({ grid, goals });
  const open = new Uint8Array(size).map((_, cell) => grid.inner(cell));
  const atLeast = new Int32Array(size).map((_, cell) => guess(cell));
  /** The side by which a shortest path is known to leave each cell. Where it is set, `atLeast` is exact. */
  const way = new Int8Array(size).fill(UNKNOWN);
  for (const goal of goals) way[goal] = ON_CHEESE;
  const [steps, flooded, stamp] = [0, 1, 2].map(() => new Int32Array(size));
  const cameBy = new Uint8Array(size);
  /** A cell's `stamp` is this once the present flood has reached it, and one more once that has moved on from it. */
  let reached = 0;

  const learn = (end: number, count: number): void => {
    const total = steps[end] + atLeast[end];
    for (let i = 0; i < count; i++) atLeast[flooded[i]] = total - steps[flooded[i]];
    for (let cell = end; steps[cell] > 0; cell = grid.through(cell, cameBy[cell]))
      way[grid.through(cell, cameBy[cell])] = grid.back(cell, cameBy[cell]);
  };

  const plan = (from: number): void => {
    reached += 2;
    steps[from] = 0;
    stamp[from] = reached;
    // A step raises the estimated path length by 0, 1 or 2, so three stacks do the work of a heap.
    let now = [from];
    let soon: number[] = [];
    let later: number[] = [];
    for (let count = 0; now.length + soon.length + later.length > 0; [now, soon, later] = [soon, later, now]) {
      while (now.length > 0) {
        const cell = now.pop() as number;
        if (stamp[cell] > reached) continue;
        if (way[cell] !== UNKNOWN) return learn(cell, count);
        stamp[cell] = reached + 1;
        flooded[count++] = cell;
        for (let sides = open[cell]; sides; sides &= sides - 1) {
          const side = firstSide(sides);
          const next = grid.through(cell, side);
          if (stamp[next] >= reached && steps[next] <= steps[cell] + 1) continue;
          stamp[next] = reached;
          steps[next] = steps[cell] + 1;
          cameBy[next] = grid.back(cell, side);
          const longer = 1 + atLeast[next] - atLeast[cell];
          (longer < 1 ? now : longer < 2 ? soon : later).push(next);
        }
      }
    }
  };

  /** Adds a wall to the map, and discards every known path through it. */
  const close = (at: number, wall: number): void => {
    open[at] &= ~(1 << wall);
    if (way[at] !== wall) return;
    for (let cut = [at], cell = cut.pop(); cell !== undefined; cell = cut.pop()) {
      way[cell] = UNKNOWN;
      for (let sides = open[cell]; sides; sides &= sides - 1) {
        const side = firstSide(sides);
        if (way[grid.through(cell, side)] === grid.back(cell, side)) cut.push(grid.through(cell, side));
      }
    }
  };

  return ({ cell, exits }) => {
    for (let walls = open[cell] & ~exits; walls; walls &= walls - 1) {
      const side = firstSide(walls);
      close(cell, side);
      close(grid.through(cell, side), grid.back(cell, side));
    }
    if (way[cell] === UNKNOWN) plan(cell);
    return way[cell] < 0 ? GIVE_UP : way[cell];
  };
}

export const floodFill: Mouse = {
  title: 'Flood fill',
  habit: 'A micromouse: knows where the cheese is, and only the walls it has met.',
  sameEveryTime: true,
  begin,
};
