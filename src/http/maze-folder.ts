import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { checkFileSize } from '../base/file-size.js';

const MAX_LISTED = 500;

/** The files in the owner's folder. Hidden files, links and folders are left out. */
export async function listMazes(folder: string | undefined): Promise<string[]> {
  const entries = folder ? await readdir(folder, { withFileTypes: true }).catch(() => []) : [];
  const names = entries.filter((entry) => entry.isFile() && !entry.name.startsWith('.')).map(({ name }) => name);
  return names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).slice(0, MAX_LISTED);
}

/** Only a listed name is ever opened. */
export async function readListedMaze(folder: string | undefined, name: string): Promise<Uint8Array | undefined> {
  if (!folder || !(await listMazes(folder)).includes(name)) return undefined;
  checkFileSize((await stat(join(folder, name))).size);
  return readFile(join(folder, name));
}
