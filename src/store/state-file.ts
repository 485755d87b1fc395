import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { codeOf, Fault, messageOf, phraseOf } from '../base/errors.js';
import { logFailure } from '../base/ignored-errors.js';
import { phrase, withTechnical } from '../base/phrase.js';
import { writeAtomically } from './atomic-write.js';

/** The endings of a file's last good copy, of a damaged file that the copy replaced, and of one that had no good copy. */
export const ENDINGS = { copy: '.copy', replaced: '.replaced', damaged: '.damaged' };

/** A file cannot be parsed, and nor can its copy. */
export class DamagedFile extends Fault {}

export interface FileFormat<Content> {
  name: string;
  mode?: number;
  /** Deleting the file is a documented way to reset it, so the copy does not bring it back. */
  resettable?: boolean;
  /** Returns undefined for a damaged file. Throws for one that must be left alone. */
  parse(text: string, path: string): Content | undefined;
  stringify(content: Content): string;
}

/** Returns undefined if there is no such file. */
export function readIfPresent(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    const cause = codeOf(error) === 'EACCES' ? ' by this user. Use sudo' : ` (${messageOf(error)})`;
    throw Object.assign(
      new Fault(
        withTechnical(
          phrase('{path} cannot be read: {cause}.', { path, cause: phraseOf(error) }),
          `${path} cannot be read${cause}.`,
        ),
      ),
      { code: codeOf(error) },
    );
  }
}

/** `NAME.json`, with its format and version. The schema also sees `version`, so that it can migrate an older one. */
export function jsonFormat<Content>(name: string, version: number, schema: z.ZodType<Content>): FileFormat<Content> {
  return {
    name: `${name}.json`,
    stringify: (content) => `${JSON.stringify({ format: `mazebox-${name}`, version, ...content }, null, 2)}\n`,
    parse(text, path): Content | undefined {
      let json: { version?: unknown } | null;
      try {
        json = JSON.parse(text.trim());
      } catch {
        return undefined;
      }
      if (Number(json?.version) > version) throw new Fault(phrase('{path} was written by a newer mazebox.', { path }));
      return schema.safeParse(json).data;
    },
  };
}

/** A small file in the state folder. It is written twice, and its copy takes its place if it is damaged. */
export class StateFile<Content> {
  readonly path: string;

  constructor(
    state: string,
    private readonly format: FileFormat<Content>,
  ) {
    this.path = join(state, format.name);
  }

  private parse(text: string | undefined): Content | undefined {
    return text === undefined ? undefined : this.format.parse(text, this.path);
  }

  /** On a SD card that cannot be written, the file can still be read. */
  private repair(step: () => void): void {
    try {
      step();
    } catch (error) {
      logFailure(`Updating ${this.path} or its copy`)(error);
    }
  }

  /** Returns undefined if the file was never written. Throws if it and its copy are damaged, or it must be left alone. */
  read(): Content | undefined {
    const { path, format } = this;
    const [text, copy] = [path, path + ENDINGS.copy].map(readIfPresent);
    if (text === undefined && (copy === undefined || format.resettable)) {
      if (copy !== undefined) this.repair(() => rmSync(path + ENDINGS.copy));
      return undefined;
    }
    const content = this.parse(text);
    if (content !== undefined) {
      if (copy !== text) this.repair(() => writeAtomically(path + ENDINGS.copy, String(text), format.mode));
      return content;
    }
    const lastGood = this.parse(copy);
    if (lastGood === undefined)
      throw new DamagedFile(phrase('{path} is damaged, and there is no good copy of it.', { path }));
    this.repair(() => {
      writeAtomically(path + ENDINGS.replaced, text ?? '', format.mode);
      writeAtomically(path, String(copy), format.mode);
    });
    return lastGood;
  }

  /** Deletes what was put aside after damage, which may hold anything that the file once did. */
  removeDamagedCopies(): void {
    for (const ending of [ENDINGS.replaced, ENDINGS.damaged]) rmSync(this.path + ending, { force: true });
  }

  /** A file that is damaged beyond repair is first put aside. Content that would be read as damaged is refused. */
  write(content: Content): void {
    const { path, format } = this;
    const text = format.stringify(content);
    if (this.parse(text) === undefined) throw new Error(`${path} was not written, as it could not be read again.`);
    try {
      this.read();
    } catch (error) {
      if (!(error instanceof DamagedFile)) throw error;
      if (readIfPresent(path) !== undefined) copyFileSync(path, path + ENDINGS.damaged);
    }
    writeAtomically(path, text, format.mode);
    this.repair(() => writeAtomically(path + ENDINGS.copy, text, format.mode));
  }
}
