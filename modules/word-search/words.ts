import { InputError, readWords } from 'mazebox';
import { capitals } from 'mazebox/paper';

export const MAX_WORDS = 30;
export const MAX_LENGTH = 20;
const MAX_LETTERS = 240;

export interface Word {
  /** As it is listed, with any space, apostrophe or hyphen. */
  shown: string;
  /** As it is in the grid: capitals, and nothing else. */
  letters: string;
}

function named(words: readonly Word[]): string {
  return new Intl.ListFormat('en-GB').format(
    words.map(({ shown }) => (shown.length > 40 ? `${shown.slice(0, 40)}…` : shown)),
  );
}

export const UNSURE_SPACES =
  'A line with spaces could be one phrase or several words. Put a comma after each word or phrase.';

/** Returns the words of a pasted list, and a warning for each heading. Throws if its spaces have two readings. */
export function wordsIn(text: string, locale?: string): { words: Word[]; warnings: string[] } {
  const { entries, leftOut, question } = readWords(text);
  if (question) throw new InputError(UNSURE_SPACES);
  const words = entries.map((entry): [string, Word] => {
    const shown = capitals(entry, locale).normalize('NFC');
    const letters = shown.replace(/[ '-]/g, '');
    return [letters, { shown, letters }];
  });
  return { words: [...new Map(words).values()], warnings: leftOut.slice(0, 8).map(({ reason }) => reason) };
}

export function isTooShort({ letters }: Word): boolean {
  return letters.length < 2;
}

export function shortWordWarnings(words: readonly Word[]): string[] {
  const short = words.filter(isTooShort);
  return short.length > 0
    ? [`A word needs two letters, so ${named(short.slice(0, 8))} ${short.length > 1 ? 'are' : 'is'} left out.`]
    : [];
}

/** Refuses a list that no grid can hold, and names the words at fault. */
export function checkWords(words: readonly Word[]): void {
  const refuse = (some: readonly Word[], why: string): void => {
    const more = some.length > 8 ? `, and ${some.length - 8} more,` : '';
    if (some.length > 0) throw new InputError(`${named(some.slice(0, 8))}${more} cannot fit: ${why}.`);
  };
  if (words.length === 0) throw new InputError('The list has no words in it.');
  refuse(
    words.filter(({ letters }) => /[\p{M}\u{10000}-\u{10ffff}]/u.test(letters)),
    'a cell holds one plain letter, with no separate vowel sign or accent',
  );
  refuse(
    words.filter(({ letters }) => letters.length > MAX_LENGTH),
    `a word has 2 to ${MAX_LENGTH} letters`,
  );
  let letters = 0;
  refuse(
    words.filter((word, i) => {
      letters += word.letters.length;
      return i >= MAX_WORDS || letters > MAX_LETTERS;
    }),
    `a word search holds ${MAX_WORDS} words, of ${MAX_LETTERS} letters in all`,
  );
}
