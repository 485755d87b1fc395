import { readdirSync, statSync } from 'node:fs';

/** What a folder holds, without what archives and tools leave in it. */
export function namesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !/^(\.|__\w+$|node_modules$|Thumbs\.db$|desktop\.ini$)|~$/.test(name))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

export function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}
