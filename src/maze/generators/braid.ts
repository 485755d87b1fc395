import { anySide, countSides } from '../sides.js';
import type { Carving } from './carving.js';

/** Opens up a share of the dead ends, which makes loops. */
export function braid(carving: Carving, share: number): void {
  const { grid, random, open } = carving;
  for (let cell = 0; cell < grid.size; cell++) {
    const closed = grid.inner(cell) & ~open[cell];
    if (countSides(open[cell]) === 1 && closed && random.chance(share)) carving.toggle(cell, anySide(closed, random));
  }
}
