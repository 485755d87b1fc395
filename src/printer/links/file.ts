import { type FileHandle, open } from 'node:fs/promises';
import { messageOf } from '../../base/errors.js';
import { logFailure } from '../../base/ignored-errors.js';
import { cannotOpen, type Endpoint, type Link, type LinkKind } from './link.js';

/** The files that this process has written to. A change of settings must not empty them again. */
const written = new Set<string>();

function endpoint(uri: string): Endpoint | null {
  const path = /^file:(?:\/\/(?=\/))?(.+)$/.exec(uri)?.[1];
  if (!path) return null;
  return {
    isFile: true,
    async open(): Promise<Link> {
      const file: FileHandle = await open(path, 'a').catch((error: unknown) => {
        throw cannotOpen(path, `${path} cannot be written: ${messageOf(error)}.`);
      });
      return {
        oneWay: true,
        async write(bytes: Uint8Array): Promise<void> {
          // What the file held before goes only when there is a receipt to take its place.
          if (!written.has(path) && (await file.stat()).isFile()) await file.truncate();
          written.add(path);
          await file.appendFile(bytes);
        },
        finish: () => file.close(),
        destroy: () => void file.close().catch(logFailure('Closing the file')),
      };
    },
  };
}

export const file: LinkKind = { example: 'file:PATH', endpoint };
