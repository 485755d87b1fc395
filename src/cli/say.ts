import { writeSync } from 'node:fs';
import { codeOf } from '../base/errors.js';

let queued = false;

/** A reader such as `head` may leave early. That is no failure, and there is no more to do. */
function endIfUnread(error: unknown): void {
  if (codeOf(error) === 'EPIPE') process.exit();
  throw error;
}

/**
 * Writes to standard output, and says whether it can take more now. Setting up `process.stdout` takes longer than
 * solving a small maze, so it is a last resort.
 */
export function write(content: string | Uint8Array): boolean {
  let bytes = typeof content === 'string' ? Buffer.from(content) : content;
  try {
    while (!queued && bytes.length > 0) bytes = bytes.subarray(writeSync(1, bytes));
  } catch (error) {
    if (codeOf(error) !== 'EAGAIN') endIfUnread(error);
    process.stdout.on('error', endIfUnread);
    queued = true;
  }
  return !queued || process.stdout.write(bytes);
}

export function say(line: string): void {
  write(`${line}\n`);
}
