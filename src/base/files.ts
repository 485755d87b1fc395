import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join, sep } from 'node:path';

/** Lists a folder, without the hidden files and other litter of archives and tools. */
export function namesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !/^(\.|__\w+$|node_modules$|Thumbs\.db$|desktop\.ini$)|~$/.test(name))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

/** Whether a path is a folder or lies below it. Both are absolute. */
export function isInside(path: string, folder: string): boolean {
  return join(path, sep).startsWith(join(folder, sep));
}

/** The path of the first of some programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}

/** The text of a small system file, or an empty string if it cannot be read. */
export function readText(path: string): string {
  try {
    return readFileSync(path, 'utf8').replaceAll('\0', '').trim();
  } catch {
    return '';
  }
}
