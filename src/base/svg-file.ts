import { InputError } from './errors.js';
import { phrase } from './phrase.js';

const SVG_START = /^(\s|<\?[^>]*>|<!--[^>]*>|<!DOCTYPE[^>[]*(\[[^\]]*\])?\s*>)*<svg[\s>]/i;
/** Each takes over a kilobyte once it is parsed. This is room for four lines round each cell of 200×200. */
const MAX_ELEMENTS = 170_000;
const OPENS = 0x3c;
const SLASH = 0x2f;

export function isSvg(bytes: Uint8Array): boolean {
  return SVG_START.test(new TextDecoder().decode(bytes.subarray(0, 8192)).replace(/<!--.*?-->/gs, ''));
}

/** Throws for an SVG with too many elements, and ignores other formats. Call it before a library parses the file. */
export function checkElements(bytes: Uint8Array): void {
  if (!isSvg(bytes)) return;
  for (let at = bytes.indexOf(OPENS), count = 0; at >= 0; at = bytes.indexOf(OPENS, at + 1))
    if (bytes[at + 1] !== SLASH && ++count > MAX_ELEMENTS)
      throw new InputError(
        phrase('The SVG has too many parts: the limit is {limit} elements. Save it as a PNG.', { limit: MAX_ELEMENTS }),
      );
}
