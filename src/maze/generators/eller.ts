import { EAST, SOUTH } from '../grids/square.js';
import type { Carving, Generator } from './carving.js';

/**
 * A row at a time, knowing only which cells of the row are joined. Joined cells form a ring in column
 * order, and rings never cross, so two neighbours are joined exactly when one follows the other.
 */
function carve(carving: Carving): void {
  const {
    grid: { rows, cols },
    random,
  } = carving;
  const next = Int32Array.from({ length: cols }, (_, col) => col);
  const previous = next.slice();
  const link = (from: number, to: number): void => {
    next[from] = to;
    previous[to] = from;
  };
  for (let row = 0; row < rows; row++) {
    const last = row === rows - 1;
    for (let col = 0; col < cols; col++) {
      const coins = random.below(4);
      if (col + 1 < cols && next[col] !== col + 1 && (last || coins & 1)) {
        link(previous[col + 1], next[col]);
        link(col, col + 1);
        carving.toggle(row * cols + col, EAST);
      }
      if (last || (next[col] !== col && coins & 2)) {
        link(previous[col], next[col]);
        link(col, col);
      } else carving.toggle(row * cols + col, SOUTH);
    }
  }
}

export const eller: Generator = { title: 'Eller', rectangleOnly: true, carve };
