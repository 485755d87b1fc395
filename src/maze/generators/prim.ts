import { anySide, firstSide } from '../sides.js';
import type { Carving, Generator } from './carving.js';

/** Joins a random cell of the frontier to the maze. Many short dead ends. */
function carve(carving: Carving): void {
  const { grid, random } = carving;
  const frontier = new Int32Array(grid.size);
  /** For each cell, the sides that face the maze so far. */
  const facing = new Uint8Array(grid.size);
  const first = random.below(grid.size);
  let count = 0;
  for (let cell = first; ; ) {
    for (let sides = carving.untouched(cell); sides; sides &= sides - 1) {
      const side = firstSide(sides);
      const next = grid.through(cell, side);
      if (!facing[next]) frontier[count++] = next;
      facing[next] |= 1 << grid.back(cell, side);
    }
    if (count === 0) return;
    const index = random.below(count);
    cell = frontier[index];
    frontier[index] = frontier[--count];
    carving.toggle(cell, anySide(facing[cell], random));
  }
}

export const prim: Generator = { title: 'Prim', carve };
