import { InputError } from 'mazebox';

export const MAX_WORDS = 30;
export const MAX_LENGTH = 20;
const MAX_LETTERS = 240;

export interface Word {
  /** As it is listed, with any apostrophe or hyphen. */
  shown: string;
  /** As it is in the grid: capitals, and nothing else. */
  letters: string;
}

const backwards = (text: string): string => [...text].reverse().join('');

/** The places where one word can be read in another, either way. A place that reads both ways counts once. */
function timesIn(outer: string, inner: string): number {
  return [...outer].filter((_, at) => outer.startsWith(inner, at) || outer.startsWith(backwards(inner), at)).length;
}

function named(words: readonly Word[]): string {
  return new Intl.ListFormat('en-GB').format(
    words.map(({ shown }) => (shown.length > 40 ? `${shown.slice(0, 40)}…` : shown)),
  );
}

/** The words in a pasted list. Anything but letters parts them, except an apostrophe or a hyphen inside a word. */
export function wordsIn(text: string): Word[] {
  const capitals = text
    .toUpperCase()
    .normalize('NFC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, (sign) => (sign === '\u200b' ? ' ' : ''))
    .replace(/[’ʼ`´]/g, "'");
  const found = capitals.match(/\p{L}[\p{L}\p{M}]*(?:['-]\p{L}[\p{L}\p{M}]*)*/gu) ?? [];
  const words = found.map((shown): [string, Word] => {
    const letters = shown.replace(/['-]/g, '');
    return [letters, { shown, letters }];
  });
  return [...new Map(words).values()];
}

/** The words that need a place of their own, longest first. Any other is found inside one of them. */
export function toPlace(words: readonly Word[]): Word[] {
  const placed: Word[] = [];
  for (const word of words.toSorted((a, b) => b.letters.length - a.letters.length)) {
    const holders = placed.flatMap((other) => Array<Word>(timesIn(other.letters, word.letters)).fill(other));
    if (holders.length > 1)
      throw new InputError(
        `${word.shown} would be found more than once, inside ${named([...new Set(holders)])}. Take it out of the list.`,
      );
    if (holders.length === 0) placed.push(word);
  }
  return placed;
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
    words.filter(({ letters }) => letters.length < 2 || letters.length > MAX_LENGTH),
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
