import { anySide } from '../sides.js';
import type { Carving, Generator } from './carving.js';

/** Grows from the newest cell, and one time in eight from a random one. Winding, with many forks. */
function carve(carving: Carving): void {
  const { grid, random } = carving;
  const active = new Int32Array(grid.size);
  active[0] = random.below(grid.size);
  for (let count = 1; count > 0; ) {
    const index = random.below(8) === 0 ? random.below(count) : count - 1;
    const cell = active[index];
    const sides = carving.untouched(cell);
    if (sides) active[count++] = carving.toggle(cell, anySide(sides, random));
    else active[index] = active[--count];
  }
}

export const growingTree: Generator = { title: 'Growing tree', carve };
