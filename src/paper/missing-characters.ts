import type { Painter } from './module.js';
import { paint } from './paint.js';
import { font } from './text-layout.js';

const SIZE = 24;
/** No font has this, so it is drawn as whatever stands for a missing character. */
const UNASSIGNED = '\u{10FFFD}';
/** These are in the bundled font, or are not meant to show. */
const SAFE = /[ -~\p{Cc}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

function drawn(character: string, colour = '#000'): Buffer {
  const write: Painter = (context) => {
    context.font = font(SIZE);
    context.fillStyle = colour;
    context.fillText(character, SIZE, 1.5 * SIZE);
  };
  return Buffer.from(paint(write, 3 * SIZE, 0, 2 * SIZE, 1).data);
}

const isMissing = new Map<string, boolean>();

/** The characters of a text that would print as boxes, as scraps or as nothing, for want of a black-and-white font. */
export function missingCharacters(text: string): string[] {
  const doubtful = [...new Set(text.normalize('NFC'))].filter((character) => !SAFE.test(character));
  const unseen = doubtful.filter((character) => !isMissing.has(character));
  const [box, blank] = unseen.length > 0 ? [UNASSIGNED, ' '].map((sign) => drawn(sign)) : [];
  for (const character of unseen) {
    const dots = drawn(character);
    // Only a colour font's glyph shows when it is written in white.
    const isColoured = !drawn(character, '#fff').equals(blank);
    isMissing.set(character, dots.equals(box) || dots.equals(blank) || isColoured);
  }
  return doubtful.filter((character) => isMissing.get(character));
}
