import { NORTH, WEST } from '../grids/square.js';
import { anySide } from '../sides.js';
import type { Carving, Generator } from './carving.js';

/** Opens each cell upwards or to the left. */
function carve(carving: Carving): void {
  const { grid, random } = carving;
  for (let cell = 1; cell < grid.size; cell++) {
    carving.toggle(cell, anySide(grid.inner(cell) & ((1 << NORTH) | (1 << WEST)), random));
  }
}

export const binaryTree: Generator = { title: 'Binary tree', rectangleOnly: true, carve };
