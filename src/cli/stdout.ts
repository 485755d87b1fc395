import { writeSync } from 'node:fs';
import { codeOf } from '../base/errors.js';

let queued = false;

/** Exits quietly on EPIPE, as when the output is piped to `head`. */
function endIfUnread(error: unknown): void {
  if (codeOf(error) === 'EPIPE') process.exit();
  throw error;
}

/**
 * Writes to standard output. Returns false if the caller should wait for it to drain. It avoids `process.stdout` where
 * it can, as setting that up takes longer than solving a small maze.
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
