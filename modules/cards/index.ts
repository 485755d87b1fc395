import {
  type Block,
  type Context,
  type Drawing,
  deal,
  firstWords,
  InputError,
  isTooLong,
  MAX_CARD_LENGTH,
  MAX_CARD_LINES,
  MAX_CARDS,
  type Module,
  type Paper,
  phrase,
  type Receipt,
  splitCard,
} from 'mazebox';
import { fitText, font, wrap } from 'mazebox/paper';
import { type Deck, marksFromCounts, nextCard, ORDERS } from './place.js';
import { RIDDLES } from './riddles.js';

interface Options {
  decks: Deck[];
  deck?: string;
}

const MAX = { decks: 20, title: 60 };
const MISTAKES = {
  title: 'it needs a title',
  cards: 'it needs some cards',
  blank: 'it needs some text',
  twins: 'two decks have one title',
};
const OWN_TITLE = 'Riddles';
/** In dots. A card is set as large as keeps it to about this height. */
const USUAL_HEIGHT = 240;
const MARGINS = 24;
const ANSWER_SIZE = 22;

/** The owner's decks, and then ours unless she has one of that title. */
function allDecks({ decks }: Options): Deck[] {
  const own: Deck = { title: OWN_TITLE, cards: RIDDLES, order: 'shuffle' };
  return decks.some(({ title }) => title === OWN_TITLE) ? decks : [...decks, own];
}

/** With none named, her decks take turns. Ours comes only if she has none. */
function chooseDeck(context: Context<Options>): Deck {
  const { options } = context;
  const decks = allDecks(options);
  if (options.deck === undefined) return deal(context, options.decks.length > 0 ? options.decks : decks);
  const named = decks.find(({ title }) => title.toLowerCase() === options.deck?.trim().toLowerCase());
  if (named) return named;
  throw new InputError(
    phrase('There is no deck called "{deck}". Choose from: {choices}.', {
      deck: options.deck,
      choices: decks.map(({ title }) => title).join(', '),
    }),
  );
}

function upsideDown(answer: string, paper: Paper): Drawing {
  const lines = wrap(answer, font(ANSWER_SIZE), paper.width - MARGINS);
  const pitch = ANSWER_SIZE + 6;
  const height = lines.length * pitch + 8;
  return {
    type: 'drawing',
    width: paper.width,
    height,
    angle: 0,
    draw(context): void {
      context.translate(paper.width / 2, height);
      context.scale(-1, -1);
      Object.assign(context, { font: font(ANSWER_SIZE), textAlign: 'center' });
      for (const [i, line] of lines.entries()) context.fillText(line, 0, ANSWER_SIZE + 2 + i * pitch);
    },
  };
}

function compose(context: Context<Options>): Receipt {
  const { paper, words } = context;
  const deck = chooseDeck(context);
  const say = (text: string): string => (deck.cards === RIDDLES && words?.[text]) || text;
  const { index, series } = nextCard(deck, context.options.decks, context);
  const card = deck.cards[index];
  const { text, answer } = splitCard(typeof card === 'string' ? say(card) : card);
  const widthFor = (count: number, size: number): number => (count * size <= USUAL_HEIGHT ? paper.width - MARGINS : 0);
  const { size } = fitText(text, { largest: 40, smallest: 26, widthFor });
  const foot: Block[] = answer ? [{ type: 'space', height: 24 }, { type: 'rule' }, upsideDown(answer, paper)] : [];
  return {
    series,
    label: deck.title,
    facts: { deck: deck.title, card: index + 1 },
    blocks: [
      { type: 'heading', text: say(deck.title), size: 32 },
      { type: 'rule' },
      { type: 'space', height: 8 },
      { type: 'text', text, size },
      ...foot,
    ],
  };
}

const cards: Module<Options> = {
  id: 'cards',
  title: 'Cards',
  weight: 0,
  words: [OWN_TITLE],
  presets: (options) => allDecks(options).map(({ title }) => ({ title, options: { deck: title } })),
  options(z): ReturnType<NonNullable<Module<Options>['options']>> {
    const text = z.string().trim().min(1, MISTAKES.blank);
    const card = z.union([text, z.strictObject({ text, answer: z.string().optional() })], MISTAKES.blank);
    const deck = z.strictObject({
      title: z.string(MISTAKES.title).trim().min(1).max(MAX.title).meta({ title: 'Title', plainText: true }),
      cards: z
        .array(card, MISTAKES.cards)
        .min(1)
        .max(MAX_CARDS)
        .superRefine((all, context) => {
          const long = all.filter(isTooLong).map(firstWords);
          const values = { length: MAX_CARD_LENGTH, lines: MAX_CARD_LINES, long };
          const cause = phrase(
            'a card can have {length} characters and {lines} lines, and these have more: {long}',
            values,
          );
          if (long.length > 0) context.addIssue({ code: 'custom', params: { phrase: cause } });
        })
        .meta({ title: 'Cards', description: 'An answer prints upside down.', plainText: true, list: 'cards' }),
      order: z
        .enum(ORDERS)
        .default('shuffle')
        .meta({ title: 'Order', choiceTitles: ['Shuffled, with no repeats', 'In order', 'One a day'] }),
      started: z.string().max(40).optional().meta({ title: 'Start this deck over', restart: true }),
    });
    return z.strictObject({
      decks: z
        .array(deck)
        .max(MAX.decks)
        .refine((all) => new Set(all.map(({ title }) => title.toLowerCase())).size === all.length, MISTAKES.twins)
        .default([])
        .meta({ title: 'Decks' }),
      deck: z.string().max(MAX.title).optional().meta({ title: 'Which deck', plainText: true, fromPresets: true }),
    });
  },
  migrateSeries: (context) => marksFromCounts(allDecks(context.options), context),
  compose,
};

/** Further texts that have translations. */
export const TRANSLATED = [...RIDDLES, ...Object.values(MISTAKES)];

export default cards;
