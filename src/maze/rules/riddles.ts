import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { RIDDLES } from './riddle-texts.js';

/** A code has room for this many riddles in each language. */
const IN_A_LANGUAGE = 64;
/** This many boxes fit across narrow paper. */
export const MAX_ANSWER = 10;

export interface Riddle {
  /** A spelling word has none. */
  question?: string;
  /** In capitals, with a space between words. */
  answer: string;
  /** Words of its language, which the false trails are made to resemble. */
  words: readonly string[];
}

/** The numbers of a language's riddles, as codes store them. */
export function riddleNumbers(language = 'en'): number[] {
  const first = Math.max(0, Object.keys(RIDDLES).indexOf(language)) * IN_A_LANGUAGE;
  return linesAt(first).map((_, i) => first + i);
}

function linesAt(number: number): string[][] {
  const text = Object.values(RIDDLES)[Math.floor(number / IN_A_LANGUAGE)] ?? '';
  return text
    .trim()
    .split(/\n */)
    .map((line) => line.split('|'));
}

export function riddleAt(number: number): Riddle {
  const lines = linesAt(number);
  const [question, answer] = lines[number % IN_A_LANGUAGE] ?? [];
  if (!answer) throw new InputError(phrase('That code has a typo, or comes from a newer mazebox.'));
  return { question, answer, words: lines.map(([, word]) => word) };
}
