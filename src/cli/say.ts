import { writeSync } from 'node:fs';
import { codeOf } from '../errors.js';

let queued = false;

/** Writes to standard output. Setting up `process.stdout` takes longer than solving a small maze, so it is a last resort. */
export function write(text: string): void {
  let bytes = Buffer.from(text);
  try {
    while (!queued && bytes.length > 0) bytes = bytes.subarray(writeSync(1, bytes));
  } catch (error) {
    if (codeOf(error) !== 'EAGAIN') throw error;
    queued = true;
  }
  if (queued) process.stdout.write(bytes);
}

export function say(line: string): void {
  write(`${line}\n`);
}
