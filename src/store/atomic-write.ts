import {
  chownSync,
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from '../base/errors.js';

/** Replaces a file so that a power cut at any moment leaves either the old content or the new. */
export function writeAtomically(path: string, text: string, mode?: number): void {
  const folder = dirname(path);
  const draft = `${path}.new`;
  mkdirSync(folder, { recursive: true });
  try {
    writeFileSync(draft, text, { flush: true, mode });
  } catch (error) {
    if (codeOf(error) === 'ENOSPC') rmSync(draft, { force: true });
    throw error;
  }
  // What root writes must stay readable by the service.
  if (process.getuid?.() === 0) chownSync(draft, statSync(folder).uid, statSync(folder).gid);
  renameSync(draft, path);
  const handle = openSync(folder, 'r');
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}
