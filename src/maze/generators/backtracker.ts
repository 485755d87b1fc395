import { anySide } from '../sides.js';
import type { Carving, Generator } from './carving.js';

/** Walks on at random, and backs up when boxed in. Long, winding passages. */
function carve(carving: Carving): void {
  const { grid, random } = carving;
  const trail = new Int32Array(grid.size);
  trail[0] = random.below(grid.size);
  for (let top = 0; top >= 0; ) {
    const cell = trail[top];
    const sides = carving.untouched(cell);
    if (sides) trail[++top] = carving.toggle(cell, anySide(sides, random));
    else top--;
  }
}

export const backtracker: Generator = { title: 'Backtracker', carve };
