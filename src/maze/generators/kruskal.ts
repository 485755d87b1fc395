import type { Carving, Generator } from './carving.js';
import { UnionFind } from './union-find.js';

/** Takes down walls in a random order, wherever that joins two separate parts. */
function carve(carving: Carving): void {
  const { grid, random } = carving;
  const all = new Int32Array((grid.size * grid.sides) / 2);
  let count = 0;
  for (let cell = 0; cell < grid.size; cell++) {
    for (let side = 0; side < grid.sides; side++) if (grid.neighbour(cell, side) > cell) all[count++] = cell * 8 + side;
  }
  const walls = all.subarray(0, count);
  random.shuffle(walls);
  const sets = new UnionFind(grid.size);
  for (const wall of walls) {
    if (sets.join(wall >> 3, grid.through(wall >> 3, wall & 7))) carving.toggle(wall >> 3, wall & 7);
  }
}

export const kruskal: Generator = { title: 'Kruskal', carve };
