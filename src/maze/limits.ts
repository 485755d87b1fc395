import { InputError } from '../base/errors.js';

export const MAX_SQUARES = 25_000_000;
const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** Call before allocating anything of this size. */
export function checkSize(rows: number, cols: number, most: number = MAX_SQUARES): void {
  if (rows * cols > most) {
    throw new InputError(`${rows} × ${cols} is too large: the limit is ${most / 1e6} million squares.`);
  }
}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new InputError('The file is too large: the limit is 64 MB.');
}
