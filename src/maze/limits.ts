import { InputError } from '../base/errors.js';
import { phrase } from '../base/phrase.js';

export const MAX_SQUARES = 25_000_000;

/** Call before allocating anything of this size. */
export function checkSize(rows: number, cols: number, most: number = MAX_SQUARES): void {
  if (rows * cols > most) {
    throw new InputError(
      phrase('{rows} × {cols} is too large: the limit is {limit} million squares.', { rows, cols, limit: most / 1e6 }),
    );
  }
}
