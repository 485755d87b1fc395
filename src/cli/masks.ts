import { existsSync } from 'node:fs';
import type { Outline } from '../maze/masks/outline.js';
import { SILHOUETTES } from '../maze/masks/silhouettes.js';
import { readInput } from './input.js';

export const MASK_HELP = `a picture, a word, or one of: ${Object.keys(SILHOUETTES).join(', ')}`;

export function isPictureMask(mask: string): boolean {
  return !Object.hasOwn(SILHOUETTES, mask.toLowerCase()) && (/\/|\.\w{2,4}$/.test(mask) || existsSync(mask));
}

/** The outline of a picture or a word. A built-in silhouette needs none. */
export async function ownOutline(mask: string | undefined): Promise<Outline | undefined> {
  if (mask === undefined || Object.hasOwn(SILHOUETTES, mask.toLowerCase())) return undefined;
  if (isPictureMask(mask)) return (await import('./pictures.js')).imageOutline(await readInput(mask));
  return (await import('../word-outline.js')).wordOutline(mask);
}
