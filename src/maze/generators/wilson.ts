import { anySide } from '../sides.js';
import type { Carving, Generator } from './carving.js';

/** Adds loop-erased random walks. Every perfect maze is equally likely. */
function carve(carving: Carving): void {
  const { grid, random } = carving;
  const joined = new Uint8Array(grid.size);
  const lastExit = new Uint8Array(grid.size);
  joined[random.below(grid.size)] = 1;
  for (let from = 0; from < grid.size; from++) {
    for (let cell = from; !joined[cell]; cell = grid.through(cell, lastExit[cell])) {
      lastExit[cell] = anySide(grid.inner(cell), random);
    }
    for (let cell = from; !joined[cell]; cell = carving.toggle(cell, lastExit[cell])) joined[cell] = 1;
  }
}

export const wilson: Generator = { title: 'Wilson', carve };
