import { MAX_CARD_LENGTH, MAX_CARD_LINES } from './limits.js';

export interface Card {
  text: string;
  answer: string | null;
}

/** In the settings a card is one text, in which the first bar or tab begins the answer. A text that has either needs the table. */
export type StoredCard = string | { text: string; answer?: string };

export function splitCard(card: StoredCard): Card {
  const [text, answer] = typeof card === 'string' ? card.split(/[|\t](.*)/s) : [card.text, card.answer];
  return { text: text.trim(), answer: answer?.trim() || null };
}

export function joinCard({ text, answer }: Card): StoredCard {
  if (/[|\t]/.test(text)) return answer ? { text, answer } : { text };
  return answer ? `${text} | ${answer}` : text;
}

export function isTooLong(card: StoredCard): boolean {
  const whole = typeof card === 'string' ? card.trim() : [card.text, card.answer ?? ''].join('');
  return whole.length > MAX_CARD_LENGTH || whole.split('\n').length > MAX_CARD_LINES;
}

/** Returns a card's first words in quotation marks, to name it by. */
export function firstWords(card: StoredCard): string {
  const words = splitCard(card).text.split(/\s+/);
  const start = [...words.slice(0, 6).join(' ')].slice(0, 40).join('');
  return `"${start}${start === words.join(' ') ? '' : '…'}"`;
}
