import {
  chownSync,
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { z } from 'zod';
import { codeOf, messageOf } from '../base/errors.js';

const VERSION = 1;

/** After a power cut at any moment, the file is either as it was or as it is to be. */
export function writeWhole(path: string, text: string, mode?: number): void {
  const [folder, draft] = [dirname(path), `${path}.new`];
  mkdirSync(folder, { recursive: true });
  writeFileSync(draft, text, { flush: true, mode });
  // What root writes must stay the service's to read.
  if (process.getuid?.() === 0) chownSync(draft, statSync(folder).uid, statSync(folder).gid);
  renameSync(draft, path);
  const handle = openSync(folder, 'r');
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** A small JSON file in the state folder, with its format and version. */
export class Stored<Content extends object> {
  readonly path: string;

  constructor(
    state: string,
    private readonly name: string,
    private readonly schema: z.ZodType<Content>,
    private readonly mode?: number,
  ) {
    this.path = join(state, `${name}.json`);
  }

  /** Nothing if there is no file, and `damaged` if it makes no sense. Throws for a file that must be left alone. */
  read(): Content | 'damaged' | undefined {
    let json: { version?: unknown } | null;
    try {
      json = JSON.parse(readFileSync(this.path, 'utf8').trim());
    } catch (error) {
      if (error instanceof SyntaxError) return 'damaged';
      if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
      throw new Error(
        `${this.path} cannot be read${codeOf(error) === 'EACCES' ? ' by this user. Use sudo' : ` (${messageOf(error)})`}.`,
      );
    }
    if (Number(json?.version) > VERSION) throw new Error(`${this.path} was written by a newer mazebox.`);
    return this.schema.safeParse(json).data ?? 'damaged';
  }

  /** A damaged file is first put aside, under the ending `.damaged`. */
  write(content: Content): void {
    if (this.read() === 'damaged') renameSync(this.path, `${this.path}.damaged`);
    const whole = { format: `mazebox-${this.name}`, version: VERSION, ...content };
    writeWhole(this.path, `${JSON.stringify(whole, null, 2)}\n`, this.mode);
  }
}
