import { anySide } from '../sides.js';
import type { Carving, Generator } from './carving.js';

/** One random walk that opens the way into each cell it is the first to reach. Uniform, and slow to finish. */
function carve(carving: Carving): void {
  const { grid, random, open } = carving;
  let cell = random.below(grid.size);
  for (let left = grid.size - 1; left > 0; ) {
    const side = anySide(grid.inner(cell), random);
    const next = grid.through(cell, side);
    if (open[next] === 0) {
      carving.toggle(cell, side);
      left--;
    }
    cell = next;
  }
}

export const aldousBroder: Generator = { title: 'Aldous-Broder', carve };
