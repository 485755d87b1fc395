import type { Random } from '../../base/random.js';
import type { Grid } from '../grids/grid.js';
import { EAST, NORTH } from '../grids/square.js';
import { EAST_WEST, NORTH_SOUTH, withBridges } from '../grids/weave.js';
import { toggleSide } from '../maze.js';
import { firstSide } from '../sides.js';
import type { Carving } from './carving.js';

// Lets any generator make a weave: it is given a grid full of bridges, and those that it did not use are then removed.

const ALL_SIDES = 0b1111;
const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across]));

/** As many bridges as fit with a ring of plain cells round each, which keeps the grid in one piece. */
export function offerBridges(flat: Grid, random: Random, ends: readonly number[]): Grid {
  const bridges = new Uint8Array(flat.size);
  const cells = Int32Array.from(bridges.keys());
  random.shuffle(cells);
  for (const cell of cells) {
    const [row, col] = flat.place(cell);
    if (!ends.includes(cell) && AROUND.every(([down, across]) => bridges[flat.rank(row + down, col + across)] === 0))
      bridges[cell] = random.below(2) ? NORTH_SOUTH : EAST_WEST;
  }
  return withBridges(flat, bridges);
}

/** The grid with only the bridges where two passages cross. A tunnel under a dead end takes the dead end's place. */
export function keepCrossings(flat: Grid, { grid, open }: Carving): Grid {
  const bridges = Uint8Array.from(grid.bridges ?? []);
  for (const [cell, tunnel] of bridges.entries()) {
    if (!tunnel) continue;
    const side = tunnel === NORTH_SOUTH ? NORTH : EAST;
    const isDug = open[flat.through(cell, side)] & (1 << flat.back(cell, side));
    if (isDug && (open[cell] | tunnel) === ALL_SIDES) continue;
    bridges[cell] = 0;
    if (!isDug) continue;
    toggleSide(flat, open, cell, firstSide(open[cell]));
    open[cell] = tunnel;
  }
  return withBridges(flat, bridges);
}

/** Rewrites the trace of a carving for the grid that was kept. */
export function retrace(trace: number[], { grid: offered, open }: Carving, kept: Grid): void {
  const owed = open.slice();
  const steps = trace.splice(0);
  const note = (cell: number, side: number): void => {
    if (!(owed[cell] & (1 << side))) return;
    toggleSide(kept, owed, cell, side);
    trace.push(cell, side);
  };
  for (let i = 0; i < steps.length; i += 2) {
    note(steps[i], steps[i + 1]);
    note(offered.through(steps[i], steps[i + 1]), offered.back(steps[i], steps[i + 1]));
  }
}
