import { INITIALS } from '../art/initials.js';
import { PICTURES } from '../art/pictures.js';
import type { RevealName } from './hidden.js';
import { SILHOUETTES } from './silhouettes.js';

/** A mask names only the first seven pictures. Any other name is a word, which stored settings rely on. */
export function isMaskName(mask: string): boolean {
  return Object.hasOwn(SILHOUETTES, mask.toLowerCase());
}

/** The built-in picture or the initial that a text names. In capitals, a name is a word. */
export function revealNamed(text: string): RevealName | undefined {
  const lower = text.trim().toLowerCase();
  const upper = text.trim().toUpperCase();
  if (Object.hasOwn(INITIALS, upper)) return upper as RevealName;
  return Object.hasOwn(PICTURES, lower) && text.trim() !== upper ? (lower as RevealName) : undefined;
}
