import { InputError } from './errors.js';
import { phrase } from './phrase.js';

const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** Call before reading a file that someone has brought. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new InputError(phrase('The file is too large: the limit is 64 MB.'));
}
