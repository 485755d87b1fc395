import { EAST, SOUTH } from '../grids/square.js';
import type { Carving, Generator } from './carving.js';

/** Starts with an empty room, and divides each room by a wall with one gap. */
function carve(carving: Carving): void {
  const { grid, random, open } = carving;
  for (let cell = 0; cell < grid.size; cell++) open[cell] = grid.inner(cell);
  // Three numbers a room: its first cell, its rows and its columns.
  const rooms = [0, grid.rows, grid.cols];
  for (let top = 3; top > 0; ) {
    const cols = rooms[--top];
    const rows = rooms[--top];
    const first = rooms[--top];
    if (rows < 2 || cols < 2) continue;
    const level = rows === cols ? random.below(2) === 0 : rows > cols;
    const length = level ? cols : rows;
    const along = level ? 1 : grid.cols;
    const across = level ? grid.cols : 1;
    const before = random.between(1, (level ? rows : cols) - 1);
    const gap = random.below(length);
    for (let i = 0; i < length; i++) {
      if (i !== gap) carving.toggle(first + (before - 1) * across + i * along, level ? SOUTH : EAST);
    }
    rooms[top++] = first + before * across;
    rooms[top++] = level ? rows - before : rows;
    rooms[top++] = level ? cols : cols - before;
    rooms[top++] = first;
    rooms[top++] = level ? before : rows;
    rooms[top++] = level ? cols : before;
  }
}

export const recursiveDivision: Generator = { title: 'Recursive division', rectangleOnly: true, carve };
