import { chmodSync, cpSync, existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { packagePath } from '../base/paths.js';
import { launcher } from './manifest.js';

interface Manifest {
  files?: string[];
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** Where Node would find a package from a folder. */
function locate(name: string, from: string): string | undefined {
  const here = join(from, 'node_modules', name);
  if (existsSync(join(here, 'package.json'))) return here;
  return dirname(from) === from ? undefined : locate(name, dirname(from));
}

/** The folders of all that a package needs to run. A clone's development tools are not among them. */
function dependenciesOf(root: string): string[] {
  const found = new Set([root]);
  for (const folder of found) {
    const { dependencies, optionalDependencies } = manifestOf(folder);
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies }))
      found.add(locate(name, folder) ?? root);
  }
  return [...found].slice(1);
}

/**
 * Copies mazebox to where a service can run it, with a launcher called `mazebox`. The service cannot see into
 * home folders, and should not change when a clone or a global install does.
 */
export function copyProgram(target: string): void {
  const root = realpathSync(packagePath(''));
  const draft = `${target}.new`;
  const inside = 'node_modules/mazebox';
  rmSync(draft, { recursive: true, force: true });
  for (const name of ['package.json', 'LICENSE', ...(manifestOf(root).files ?? [])])
    cpSync(join(root, name), join(draft, inside, name), { recursive: true });
  for (const folder of dependenciesOf(root)) {
    const own = !relative(root, folder).startsWith('..');
    const to = own
      ? join(inside, relative(root, folder))
      : folder.slice(folder.lastIndexOf('/node_modules/', commonLength(root, folder)));
    cpSync(folder, join(draft, to), {
      recursive: true,
      dereference: true,
      filter: (path) => path !== join(folder, 'node_modules'),
    });
  }

  let node = process.execPath;
  if (!/^\/(usr|bin)\//.test(node)) {
    cpSync(node, join(draft, 'node'));
    node = join(target, 'node');
  }
  writeFileSync(join(draft, 'mazebox'), launcher(node, target));
  chmodSync(join(draft, 'mazebox'), 0o755);
  rmSync(target, { recursive: true, force: true });
  renameSync(draft, target);
}

function commonLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
