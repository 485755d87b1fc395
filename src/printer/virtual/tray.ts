import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, Fault, phraseOf } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { dotsToPng } from '../../paper/png.js';
import type { Sheet } from './paper.js';

const KEPT = 500;
const NAME = /^receipt-(\d{6,})\.bin$/;

/** A folder that holds the latest sheets: a PNG and the raw bytes for each, and any complaints. */
export class Tray {
  private readonly numbers: number[];

  constructor(
    private readonly folder: string,
    private readonly kept: number = KEPT,
  ) {
    try {
      mkdirSync(folder, { recursive: true });
      this.numbers = readdirSync(folder)
        .flatMap((name) => NAME.exec(name)?.slice(1).map(Number) ?? [])
        .sort((a, b) => a - b);
    } catch (error) {
      throw new Fault(
        phrase('The folder {folder} cannot be used for receipts: {cause}.', { folder, cause: phraseOf(error) }),
      );
    }
  }

  private path(number: number, extension: string): string {
    return join(this.folder, `receipt-${String(number).padStart(6, '0')}.${extension}`);
  }

  /** Another process may be filling the same folder, so a number is claimed by creating its file. */
  private claim(bytes: Uint8Array): number {
    for (let number = (this.numbers.at(-1) ?? 0) + 1; ; number++) {
      try {
        writeFileSync(this.path(number, 'bin'), bytes, { flag: 'wx' });
        return number;
      } catch (error) {
        if (codeOf(error) !== 'EEXIST') throw error;
      }
    }
  }

  /** Returns the picture's path. */
  add({ dots, bytes, complaints }: Sheet): string {
    mkdirSync(this.folder, { recursive: true });
    const number = this.claim(bytes);
    this.numbers.push(number);
    if (complaints.length > 0) writeFileSync(this.path(number, 'txt'), `${complaints.join('\n')}\n`);
    // Whoever watches the folder never sees half a picture.
    writeFileSync(this.path(number, 'part'), dotsToPng(dots));
    renameSync(this.path(number, 'part'), this.path(number, 'png'));
    for (const old of this.numbers.splice(0, Math.max(0, this.numbers.length - this.kept))) {
      for (const extension of ['png', 'bin', 'txt']) rmSync(this.path(old, extension), { force: true });
    }
    return this.path(number, 'png');
  }
}
