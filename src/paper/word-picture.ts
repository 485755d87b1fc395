import { InputError, quote } from '../base/errors.js';
import { canBeOutline, MAX_OUTLINE_LETTERS } from '../base/outline-word.js';
import { phrase, withTechnical } from '../base/phrase.js';
import type { Grey } from './grey.js';
import type { Painter } from './module.js';
import { paint } from './paint.js';
import { font } from './text-layout.js';

const SIZE = 100;
const PITCH = 84;

/** A word in fat capitals, one under another as a roll of paper has room for. An error names the `purpose`. */
export function wordPicture(word: string, purpose: string): Grey {
  const letters = [...word.normalize('NFC').trim().toUpperCase()];
  if (!canBeOutline(letters.join(''))) {
    const values = { word: quote(word), limit: MAX_OUTLINE_LETTERS };
    const plain = phrase(
      '{word} cannot be drawn as a maze. A word has 1 to {limit} Latin or Cyrillic letters or digits.',
      values,
    );
    throw new InputError(
      withTechnical(
        plain,
        `${values.word} cannot be ${purpose}. A word has 1 to ${values.limit} Latin or Cyrillic letters or digits.`,
      ),
    );
  }
  // A letter with an accent needs more room above it.
  const heights = letters.map((letter) =>
    letter === ' ' ? PITCH / 3 : PITCH + (letter.normalize('NFD').length > 1 ? 22 : 0),
  );
  const painter: Painter = (context) => {
    Object.assign(context, { font: font(SIZE, true), textAlign: 'center', lineWidth: 8, lineJoin: 'round' });
    let baseline = 10;
    for (const [i, letter] of letters.entries()) {
      baseline += heights[i];
      context.fillText(letter, SIZE, baseline, SIZE * 0.85);
      context.strokeText(letter, SIZE, baseline, SIZE * 0.85);
    }
  };
  const height = heights.reduce((sum, each) => sum + each, 40);
  return paint(painter, 2 * SIZE, 0, height, 1);
}
