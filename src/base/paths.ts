import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where an installed box keeps its configuration and its data. */
export const SYSTEM_CONFIG = '/etc/mazebox/config.toml';
export const SYSTEM_STATE = '/var/lib/mazebox';

/** This file runs from src/base under test, from dist/bin when bundled, and otherwise from dist/src/base. */
const root = ['../..', '../../..']
  .map((up) => fileURLToPath(new URL(up, import.meta.url)))
  .find((folder) => existsSync(join(folder, 'package.json'))) as string;

/** The path of a file that ships in the package. */
export function packagePath(name: string): string {
  return join(root, name);
}

export const VERSION: string = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;
