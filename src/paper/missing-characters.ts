import type { Painter } from './module.js';
import { paint } from './paint.js';
import { font } from './text-layout.js';

const SIZE = 24;
/** No font has this, so it is drawn as whatever stands for a missing character. */
const UNASSIGNED = '\u{10FFFD}';
/** These are in the bundled font, or are not meant to show. */
const SAFE = /[ -~\p{Cc}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

function drawn(character: string): Buffer {
  const write: Painter = (context) => {
    context.font = font(SIZE);
    context.fillText(character, SIZE, 1.5 * SIZE);
  };
  return Buffer.from(paint(write, 3 * SIZE, 0, 2 * SIZE, 1).data);
}

const isMissing = new Map<string, boolean>();

/** The characters of a text that no font on this machine has. */
export function missingCharacters(text: string): string[] {
  const doubtful = [...new Set(text.normalize('NFC'))].filter((character) => !SAFE.test(character));
  const unseen = doubtful.filter((character) => !isMissing.has(character));
  const signs = unseen.length > 0 ? [drawn(UNASSIGNED), drawn(' ')] : [];
  for (const character of unseen) {
    const dots = drawn(character);
    isMissing.set(
      character,
      signs.some((sign) => sign.equals(dots)),
    );
  }
  return doubtful.filter((character) => isMissing.get(character));
}
