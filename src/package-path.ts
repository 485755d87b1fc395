import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This file runs from dist/src or dist/bin when built, and from src under test. */
const root = fileURLToPath(new URL(import.meta.url.endsWith('.ts') ? '..' : '../..', import.meta.url));

/** The path of a file that ships in the package. */
export function packagePath(name: string): string {
  return join(root, name);
}
