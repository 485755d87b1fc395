import { EAST, NORTH } from '../grids/square.js';
import type { Carving, Generator } from './carving.js';

/** Cuts each row into runs, and opens each run upwards once. The top row is one corridor. */
function carve(carving: Carving): void {
  const { grid, random } = carving;
  for (let cell = 0, runStart = 0; cell < grid.size; cell++) {
    const topRow = cell < grid.cols;
    if (grid.neighbour(cell, EAST) >= 0 && (topRow || random.below(2) === 0)) carving.toggle(cell, EAST);
    else {
      if (!topRow) carving.toggle(random.between(runStart, cell), NORTH);
      runStart = cell + 1;
    }
  }
}

export const sidewinder: Generator = { title: 'Sidewinder', rectangleOnly: true, carve };
