import { InputError, type Phrase, phrase, pluralPhrase, readWords } from 'mazebox';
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

const MOST_NAMED = 8;

function named(words: readonly Word[]): Phrase | string {
  const names = words.slice(0, MOST_NAMED).map(({ shown }) => (shown.length > 40 ? `${shown.slice(0, 40)}…` : shown));
  if (words.length > MOST_NAMED)
    return phrase('{names}, and {count} more,', { names, count: words.length - MOST_NAMED });
  return names.length > 1 ? phrase('{names} and {last}', { names: names.slice(0, -1), last: names.at(-1) }) : names[0];
}

/** Returns the words of a pasted list, and a warning for each heading. Throws if its spaces have two readings. */
export function wordsIn(text: string, locale?: string): { words: Word[]; warnings: Phrase[] } {
  const { entries, leftOut, question } = readWords(text);
  if (question)
    throw new InputError(
      phrase('A line with spaces could be one phrase or several words. Put a comma after each word or phrase.'),
    );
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

export function shortWordWarnings(words: readonly Word[]): Phrase[] {
  const short = words.filter(isTooShort);
  if (short.length === 0) return [];
  return [
    pluralPhrase(
      short.length,
      'A word needs two letters, so {words} is left out.',
      'A word needs two letters, so {words} are left out.',
      { words: named(short) },
    ),
  ];
}

/** Refuses a list that no grid can hold, and names the words at fault. */
export function checkWords(words: readonly Word[]): void {
  const refuse = (some: readonly Word[], why: Phrase): void => {
    if (some.length > 0) throw new InputError(phrase('{words} cannot fit: {why}.', { words: named(some), why }));
  };
  if (words.length === 0) throw new InputError(phrase('The list has no words in it.'));
  refuse(
    words.filter(({ letters }) => /[\p{M}\u{10000}-\u{10ffff}]/u.test(letters)),
    phrase('a cell holds one plain letter, with no separate vowel sign or accent'),
  );
  refuse(
    words.filter(({ letters }) => letters.length > MAX_LENGTH),
    phrase('a word has 2 to {limit} letters', { limit: MAX_LENGTH }),
  );
  let letters = 0;
  refuse(
    words.filter((word, i) => {
      letters += word.letters.length;
      return i >= MAX_WORDS || letters > MAX_LETTERS;
    }),
    phrase('a word search holds {words} words, of {letters} letters in all', {
      words: MAX_WORDS,
      letters: MAX_LETTERS,
    }),
  );
}
