import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeeds } from './shell.js';

/**
 * @param {string} name
 * @returns {boolean}
 */
export function isOnPath(name) {
  return [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'].some((folder) => existsSync(join(folder, name)));
}

/**
 * Installs Debian packages, saying so, if this user can without a password.
 * @param {string[]} packages
 * @returns {boolean}
 */
export function aptInstall(packages) {
  if (packages.length === 0) return true;
  const isRoot = process.getuid?.() === 0;
  if (!isOnPath('apt-get') || !(isRoot || (isOnPath('sudo') && succeeds('sudo', '-n', 'true')))) return false;
  console.error(`Installing Debian's ${packages.join(', ')}...`);
  const [program, ...before] = isRoot ? ['apt-get'] : ['sudo', '-n', 'apt-get'];
  succeeds(program, ...before, 'update', '-qq');
  return succeeds(program, ...before, 'install', '-y', '-qq', '--no-install-recommends', ...packages);
}
