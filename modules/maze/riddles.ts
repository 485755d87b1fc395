import {
  type Context,
  deal,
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

/** The owner's cards or spelling words, if she has asked for them. */
function ownCards({ options, borrowed }: RiddleSource): { text?: string; answer: string | null }[] | undefined {
  const title = options.riddle_deck?.trim().toLowerCase();
  const decks = (borrowed?.cards?.decks ?? []) as { title: string; cards: StoredCard[] }[];
  const cards = decks.find((deck) => deck.title.trim().toLowerCase() === title)?.cards.map(splitCard) ?? [];
  const list = options.spelling_words ? [borrowed?.['word-search']?.words ?? []].flat().join(',\n') : '';
  const words = readWords(list).entries.map((answer) => ({ answer }));
  return title || options.spelling_words ? [...cards, ...words] : undefined;
}

/** The riddles that a maze of letters is dealt from: hers that have a short answer, or else ours by their numbers. */
export function riddlesFor(source: RiddleSource): { deal(turn: number): number | Riddle; warnings: Phrase[] } {
  const ours = riddleNumbers(source.language);
  const cards = ownCards(source);
  const own = (cards ?? [])
    .map(({ text, answer }) => ({
      question: text,
      answer: capitals(answer ?? '', source.locale)
        .normalize('NFC')
        .replace(/[^\p{L}\p{N}]/gu, ''),
    }))
    .filter(
      ({ question = '', answer }) =>
        question.length <= MAX_QUESTION && answer.length > 1 && [...answer].length <= MAX_ANSWER,
    );
  const values = { count: (cards?.length ?? 0) - own.length, limit: MAX_ANSWER };
  const warnings = [
    ...(cards && own.length === 0
      ? [
          phrase(
            'The letter mazes use our riddles, because no deck or spelling word of yours has an answer of 2 to {limit} letters.',
            values,
          ),
        ]
      : []),
    ...(own.length > 0 && values.count > 0
      ? [
          phrase(
            'The letter mazes leave out {count} of your cards or words. An answer needs 2 to {limit} letters.',
            values,
          ),
        ]
      : []),
  ];
  const hers = own.map(({ answer }) => answer);
  // Words of our own would put letters of the wrong alphabet on the false trails, or letters among her numbers.
  const words = hers.some((word) => /\p{sc=Latin}/u.test(word)) ? [...hers, ...riddleAt(ours[0]).words] : hers;
  const all: (number | Riddle)[] = own.length > 0 ? own.map((each) => ({ ...each, words })) : ours;
  return { deal: (turn) => deal({ seed: turn }, all, { name: 'riddle' }), warnings };
}
