import {
  type Context,
  deal,
  firstWords,
  MAX_ANSWER,
  type Phrase,
  phrase,
  type Riddle,
  readWords,
  riddleAt,
  riddleNumbers,
  type StoredCard,
  splitCard,
} from 'mazebox';
import { capitals } from 'mazebox/paper';
import type { MazeOptions } from './options.js';

export type RiddleSource = Pick<Context<MazeOptions>, 'options'> &
  Partial<Pick<Context<MazeOptions>, 'language' | 'locale' | 'borrowed'>>;

/** A longer one would crowd out the maze. */
const MAX_QUESTION = 200;
const MOST_NAMED = 3;
const DIGITS = '1234567890';
const EMOJI = /\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\ufe0f|\u200d/gu;

/** The cards of the deck that the owner has named, and her spelling words if she has asked for them. */
function ownCards({ options, borrowed }: RiddleSource): {
  cards: { text?: string; answer: string | null }[];
  warnings: Phrase[];
} {
  const title = options.riddle_deck?.trim();
  const decks = (borrowed?.cards?.decks ?? []) as { title: string; cards: StoredCard[] }[];
  const deck = decks.find((each) => each.title.trim().toLowerCase() === title?.toLowerCase());
  const list = options.spelling_words ? [borrowed?.['word-search']?.words ?? []].flat().join(',\n') : '';
  const words = readWords(list).entries.map((answer) => ({ answer }));
  const warnings: Phrase[] = [];
  if (title && !deck)
    warnings.push(phrase('Cards has no deck called "{deck}", so the letter mazes cannot use it.', { deck: title }));
  if (options.spelling_words && words.length === 0)
    warnings.push(phrase('Word search has no words of yours, so the letter mazes cannot spell them.'));
  return { cards: [...(deck?.cards.map(splitCard) ?? []), ...words], warnings };
}

/**
 * An answer as it is spelt. Signs are kept, as in 3.5 and DON'T, but not emoji or those that only open or close a sentence.
 * ß stays one letter, since telling it from ss is what a spelling list practises.
 */
function spelling(answer: string, locale?: string): string {
  return capitals(answer.replaceAll('ß', 'ẞ'), locale)
    .normalize('NFC')
    .replace(EMOJI, '')
    .replace(/^[¡¿\s]+|[.!?…\s]+$/g, '')
    .replace(/\s+/g, ' ');
}

/** Whether two words are of one alphabet, or both numbers. A false trail of another kind would be seen at once. */
function areAlike(a: string, b: string): boolean {
  return [/\p{sc=Latin}/u, /\p{sc=Cyrillic}/u, /\p{sc=Greek}/u, /\p{L}/u].every(
    (kind) => kind.test(a) === kind.test(b),
  );
}

/** The riddles that a maze of letters is dealt from: hers that have a short answer, or else ours by their numbers. */
export function riddlesFor(source: RiddleSource): { deal(turn: number): number | Riddle; warnings: Phrase[] } {
  const ours = riddleNumbers(source.language);
  const { cards, warnings } = ownCards(source);
  const all = cards.map(({ text, answer }) => ({ question: text, answer: spelling(answer ?? '', source.locale) }));
  const fits = ({ question = '', answer }: (typeof all)[number]): boolean =>
    question.length <= MAX_QUESTION && [...answer].length >= 2 && [...answer].length <= MAX_ANSWER;
  const own = all.filter(fits);
  const names = all
    .filter((each) => !fits(each))
    .map(({ question, answer }) => firstWords({ text: question ?? answer }));
  const values = { count: names.length, names: names.slice(0, MOST_NAMED), limit: MAX_ANSWER };
  if (names.length > 0)
    warnings.push(
      phrase(
        'An answer needs 2 to {limit} letters, so the letter mazes leave out {count} of yours, such as {names}.',
        values,
      ),
    );
  return {
    warnings,
    deal(turn): number | Riddle {
      if (own.length === 0) return deal({ seed: turn }, ours, { name: 'riddle' });
      const riddle = deal({ seed: turn }, own, { name: 'riddle' });
      const words = [...own.map(({ answer }) => answer.replaceAll(' ', '')), ...riddleAt(ours[0]).words, DIGITS];
      return { ...riddle, words: words.filter((word) => areAlike(word, riddle.answer)) };
    },
  };
}
