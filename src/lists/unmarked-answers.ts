import type { FoundCard } from './card-tables.js';
import { holdsFor } from './table.js';

// Finds the answers that stand inside a card's text with no mark before them.

/** An answer in brackets, in quotation marks after a question, or after the last question mark. */
const AFTER_QUESTION = [
  // The clues of this riddle follow its question, and its last sentence is the answer.
  /^(Wh(?:at|o) am I\? I .*[.!]) +((?:An?|The) [^.!?]+[.!]?)$/s,
  /^(.*[.?!])\s+\(([^()]+)\)$/s,
  /^(.*[?？])\s+(["“].+["”])$/s,
  /^(.*[?？]["”]?)[\s,:–—-]+([^?]*[\p{L}\d][^?]*)$/su,
];
/** A line in brackets, or after an arrow or a pointing hand. */
const SET_APART = /^(?:\(([^()]+)\)\.?|(?:👉|➡|→|⇒|[-=]>)\ufe0f?\s*(.+))$/u;
/** A riddle's answer names a thing: an article, and up to three words. */
const NAMES_A_THING = /^(?:An?|The|Your|El|La|Los|Las|Una?|Une|Les?|Der|Die|Das|Eine?)(?: [\p{L}'’-]+){1,3}[.!]?$/u;

const SHORT_LINE = /^[^\s?]+(?: [^\s?]+){0,3}$/;

export function looksLikeAnswer(line: string): boolean {
  return SET_APART.test(line.trim()) || NAMES_A_THING.test(line.trim());
}

/** Returns a card with what follows its question as the answer, if anything does. */
export function splitAfterQuestion(card: FoundCard): FoundCard {
  const [, text, answer] = AFTER_QUESTION.map((pattern) => pattern.exec(card.text)).find(Boolean) ?? [];
  return text ? { ...card, text, answer } : card;
}

/** Where most cards have answers, any short last line is one too. */
function splitLastLine(card: FoundCard, mostHaveAnswers: boolean): FoundCard {
  const [, text, last] = /^(.*[.?!…]["”»]?)\s*\n(.+)$/s.exec(card.text) ?? [];
  if (card.answer || !text || !(looksLikeAnswer(last) || (mostHaveAnswers && SHORT_LINE.test(last)))) return card;
  const [, bracketed, pointedAt] = SET_APART.exec(last.trim()) ?? [];
  return { ...card, text, answer: bracketed ?? pointedAt ?? last };
}

/** Takes each card's answer out of its text, provided that most cards then have one. */
export function withUnmarkedAnswers(cards: FoundCard[]): FoundCard[] {
  const hasAnswers = cards.some(({ answer }) => answer);
  const mostHaveAnswers = holdsFor(0.5, cards, ({ answer }) => answer);
  const split = cards
    .map((card) => splitLastLine(card, mostHaveAnswers))
    .map((card) => (hasAnswers || card.answer ? card : splitAfterQuestion(card)));
  return holdsFor(0.5, split, ({ answer }) => answer) ? split : cards;
}
