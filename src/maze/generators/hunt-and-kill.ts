import { anySide } from '../sides.js';
import type { Carving, Generator } from './carving.js';

/** Walks on at random; when boxed in, hunts for the first unused cell beside the maze. */
function carve(carving: Carving): void {
  const { grid, random, open } = carving;
  let firstUnused = 0;
  // Starting in the first cell keeps each hunt short.
  for (let cell = 0; ; ) {
    for (let sides = carving.untouched(cell); sides; sides = carving.untouched(cell)) {
      cell = carving.toggle(cell, anySide(sides, random));
    }
    while (firstUnused < grid.size && open[firstUnused]) firstUnused++;
    if (firstUnused === grid.size) return;
    cell = firstUnused;
    while (open[cell] || !carving.touched(cell)) cell++;
    carving.toggle(cell, anySide(carving.touched(cell), random));
  }
}

export const huntAndKill: Generator = { title: 'Hunt and kill', carve };
