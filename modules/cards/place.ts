import { createHash } from 'node:crypto';
import { type Context, deal, type StoredCard } from 'mazebox';

// Which card of a deck comes next. The box counts a mark for each card: the round in which it was last dealt, or for a
// daily deck the day. A card is known by its text, so a deck keeps its place when its title or its other cards change.

export const ORDERS = ['shuffle', 'in-order', 'daily'] as const;

export interface Deck {
  title: string;
  cards: StoredCard[];
  order: (typeof ORDERS)[number];
  /** When it was last started over. Any new value starts it over. */
  started?: string;
}

/** A card's index in its deck, and the amounts for the box to add to its series once it has printed. */
interface Dealt {
  index: number;
  series?: Record<string, number>;
}

type DealContext = Pick<Context<unknown>, 'seed' | 'isRepeatable' | 'series' | 'today' | 'box'>;

const DAY_MS = 86_400_000;

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 10);
}

/** The series name of each card. A text that stands twice, even in two decks with one start time, gets two names. */
function namesOf(deck: Deck, all: readonly Deck[]): string[] {
  const seen = new Map<string, number>();
  const count = (card: string): number => seen.set(card, (seen.get(card) ?? 0) + 1).get(card) as number;
  const textsOf = ({ cards }: Deck): string[] =>
    cards.map((card) => (typeof card === 'string' ? card : JSON.stringify(card)));
  for (const other of all.slice(0, Math.max(0, all.indexOf(deck))))
    if (other.started === deck.started) textsOf(other).forEach(count);
  return textsOf(deck).map((card) => hashOf(`${deck.started} ${count(card)} ${card}`));
}

/** Converts the one count that release 2 kept for a whole deck into a round for each card. */
function roundsFromCount({ cards, order }: Deck, name: string, count: number): number[] {
  const indexes = [...cards.keys()];
  const rounds = indexes.map(() => Math.floor(count / cards.length));
  for (let seed = count - (count % cards.length); seed < count; seed++)
    rounds[order === 'shuffle' ? deal({ seed }, indexes, { name }) : seed % cards.length]++;
  return rounds;
}

/** Each round has an order of its own. No card ends one round and begins the next, as the two halves never mix. */
function shuffled(names: readonly string[], round: number): number[] {
  const sorted = names.toSorted();
  const middle = sorted[Math.floor(names.length / 2)];
  const ranks = names.map((name) => Number(name >= middle) + hashOf(`${round} ${name}`));
  return [...names.keys()].sort((a, b) => (ranks[a] < ranks[b] ? -1 : 1));
}

/** Returns the next card's index, and the round that it is dealt in. */
function nextInRound({ order }: Deck, names: readonly string[], rounds: readonly number[]): [number, number] {
  const round = Math.max(1, ...rounds);
  if (order === 'shuffle') {
    const left = shuffled(names, round).find((index) => rounds[index] < round);
    return left === undefined ? [shuffled(names, round + 1)[0], round + 1] : [left, round];
  }
  const next = rounds.lastIndexOf(round) + 1;
  return next < rounds.length ? [next, round] : [0, round + 1];
}

function nextByRounds(deck: Deck, names: readonly string[], { series }: DealContext): Dealt {
  const rounds = names.map((name) => series[name] ?? 0);
  const [index, round] = nextInRound(deck, names, rounds);
  return { index, series: { [names[index]]: round - rounds[index] } };
}

/** Counts the days from the card that last printed or, if none has, from the deck's start. */
function cardOfTheDay({ cards, started }: Deck, names: readonly string[], { series, today }: DealContext): Dealt {
  const day = Date.parse(today) / DAY_MS;
  const days = names.map((name) => series[`day ${name}`] ?? 0);
  const last = Math.max(...days);
  const passed = day - (last || (Date.parse(started?.slice(0, 10) ?? '') || 0) / DAY_MS);
  const index = (days.indexOf(last) + Math.max(0, passed)) % cards.length;
  return {
    index,
    series: passed >= 0 && days[index] < day ? { [`day ${names[index]}`]: day - days[index] } : undefined,
  };
}

/** A box that does not know the date deals a daily deck in order. */
export function nextCard(deck: Deck, all: readonly Deck[], context: DealContext): Dealt {
  const names = namesOf(deck, all);
  if (deck.order === 'daily' && context.box.knowsDate) return cardOfTheDay(deck, names, context);
  if (!context.isRepeatable) return nextByRounds(deck, names, context);
  const { length } = deck.cards;
  const inOrder = (((context.seed - 1) % length) + length) % length;
  return { index: deck.order === 'shuffle' ? deal(context, [...deck.cards.keys()]) : inOrder };
}

/** Returns the amounts that turn the one count that release 2 kept for each deck into marks for its cards. */
export function marksFromCounts(decks: readonly Deck[], context: DealContext): Record<string, number> {
  const { series, box } = context;
  const amounts = decks.flatMap((deck) => {
    const oldName = [deck.title, deck.started].filter(Boolean).join(' ');
    const count = Object.hasOwn(series, oldName) ? series[oldName] : 0;
    if (count <= 0) return [];
    const names = namesOf(deck, decks);
    const rounds = names.some((name) => series[name]) ? [] : roundsFromCount(deck, oldName, count);
    const today = deck.order === 'daily' && box.knowsDate ? cardOfTheDay(deck, names, context).series : undefined;
    return [[oldName, -count], ...rounds.map((round, i) => [names[i], round]), ...Object.entries(today ?? {})];
  });
  return Object.fromEntries(amounts);
}
