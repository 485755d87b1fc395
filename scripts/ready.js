// Installs and builds whatever is missing or out of date.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './shell.js';

/**
 * When a file, or anything in a folder, last changed. 0 if it is missing.
 * @param {string} path
 * @returns {number}
 */
function changed(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  return Math.max(
    stats?.mtimeMs ?? 0,
    ...(stats?.isDirectory() ? readdirSync(path).map((name) => changed(join(path, name))) : []),
  );
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`mazebox needs Node 20.19 or newer, and this is ${process.versions.node}.`);
  process.exit(1);
}
if (changed('node_modules/.package-lock.json') < changed('package-lock.json') || !changed('node_modules/.bin/tsc')) {
  console.error('Installing the libraries...');
  run('npm', 'ci', '--include=dev', '--no-audit', '--no-fund');
}
const SOURCES = ['src', 'modules', 'locales', 'mazes', 'scripts', 'tsconfig.json', 'tsconfig.library.json'];
if (changed('dist/built') < Math.max(...SOURCES.map(changed))) {
  console.error('Building...');
  run(process.execPath, 'scripts/build.js');
}
