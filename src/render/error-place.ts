import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../base/paths.js';

export const IMPORT_HOOKS: string = pathToFileURL(packagePath('dist/src/render/import-hooks.js')).href;
const CHECK_MS = 3000;

/** A syntax error's stack has no place in it. Node writes the place only when the error ends a process. */
function outputOfImporting(file: string): string {
  const script = `require('node:module').register(process.argv[1]); import(process.argv[2])`;
  const args = ['-e', script, IMPORT_HOOKS, pathToFileURL(file).href];
  return spawnSync(process.execPath, args, { encoding: 'utf8', timeout: CHECK_MS }).stderr ?? '';
}

/** Returns where in the owner's own code an error arose, such as ` (index.js, line 12)`, or an empty text. */
export function placeOfError(error: unknown, file: string): string {
  const folder = dirname(realpathSync(file));
  const placeIn = (text: string): string | undefined =>
    [...text.matchAll(/(?:file:\/\/)?(\/[^\n:]+\.[cm]?js):(\d+)/g)]
      .map(([whole, path, line]) => ({
        name: relative(folder, whole.startsWith('file:') ? decodeURI(path) : path),
        line,
      }))
      .filter(({ name }) => !/^\.\.|node_modules/.test(name))
      .map(({ name, line }) => ` (${name}, line ${line})`)[0];
  const { stack = '', name } = (error ?? {}) as Error;
  return placeIn(String(stack)) ?? (name === 'SyntaxError' ? placeIn(outputOfImporting(file)) : undefined) ?? '';
}
