import { InputError, quote } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import type { Card } from './card.js';
import {
  type Line,
  QUESTION_MARK,
  readAlternating,
  readAnswersAtEnd,
  readBlocks,
  readDivided,
  readMarked,
  readPairs,
  readSeparated,
  readSingleLines,
  readVerses,
} from './card-lines.js';
import { type FoundCard, readAnki, readCardTable } from './card-tables.js';
import { headingKind } from './headings.js';
import type { LeftOut, ListAnswers, Reading } from './reading.js';
import { cleanText, holdsFor, withoutListMark } from './table.js';
import { withUnmarkedAnswers } from './unmarked-answers.js';

/** A title has few words, and does not end as a sentence does. */
const TITLE = /^[^.?!|\t]{1,60}$/;
const ARROW = /^(?:👉|➡|→|⇒)\ufe0f? *(?=\S)/u;
const KIND_OF_JOKE = /\b(jokes|riddles|chistes|adivinanzas|blagues|devinettes|witze)\b/i;
const WEB_CLUTTER =
  /^\s*(advertisement|(show|reveal|see)( the)? answer|related:.*|publicidad|publicité|anzeige|werbung)$/i;

function tidy(text: string): string {
  return text
    .replace(/[ \t]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n')
    .trim();
}

/** Rewrites the marks of a word processor's list, and the less usual marks of an answer, as the plain ones. */
function withPlainMarks(given: string): string {
  // A word processor puts a tab after each number or bullet, and has no other.
  const outline = given
    .replace(/^[ \t]*o\t|^[ \t]+o (?=\p{Lu})/gmu, 'A: ')
    .replace(/^([ \t]*(?:\d+[.)]|[a-z][.)]|[•·\uf0b7]))\t/gm, '$1 ');
  const text = /\S *\t/.test(outline) ? given : outline;
  // "A." marks an answer only after "Q." or a number, and not among the choices A, B and C.
  if (/^[ \t]*B[.)]/im.test(text)) return text;
  if (/^Q\d*[.)]/m.test(text)) return text.replace(/^ *A\d*[.)]|(?<=[?.!] +)A\d+[.)]/gm, 'A:');
  return /^ *1[.)]/m.test(text) ? text.replace(/^[ \t]*a[.)] /gm, 'A: ') : text;
}

/** Returns the lines without Markdown's emphasis. Its headings, and a first line that names the list, are left out. */
function linesOf(text: string): { lines: Line[]; leftOut: LeftOut[] } {
  const all = text.split('\n').map((each, i) => ({
    line: i + 1,
    text: each
      .replace(/\*\*(.+?)\*\*/g, '$1')
      .replace(/^\s*([*_])(\S.*\S)\1\s*$/, '$2')
      .trimEnd(),
  }));
  const first = all.find((line) => line.text);
  const isHeading = (line: Line): boolean =>
    /^#{1,6} (?!\d+[.)]|answers)[^?]*$/i.test(line.text) ||
    WEB_CLUTTER.test(line.text) ||
    (line === first &&
      TITLE.test(line.text) &&
      (headingKind(line.text) === 'question' || line.text.endsWith(':') || KIND_OF_JOKE.test(line.text)) &&
      !/^\w:/.test(line.text));
  return {
    lines: all.map((line) => ({ ...line, text: isHeading(line) ? '' : line.text.replace(/^(#{1,6}|>) /, '') })),
    leftOut: all
      .filter(isHeading)
      .map(({ line, text: title }) => ({ line, reason: phrase('{text} is a heading.', { text: quote(title) }) })),
  };
}

/** Tries each layout in turn, from those that mark their cards most plainly. */
function findCards(text: string, answers: ListAnswers): Reading<FoundCard> {
  const { lines, leftOut } = linesOf(text);
  const fromLines = (entries: FoundCard[] | undefined): Reading<FoundCard> | undefined =>
    entries && { entries, leftOut };
  if (answers.layout)
    return { entries: answers.layout === 'pairs' ? readPairs(lines) : readSingleLines(lines), leftOut };
  if (answers.column) return readCardTable(text, answers) as Reading<FoundCard>;
  const hasCsvQuotes = /^"|[,;\t]"/m.test(text) && /^[^\n"]*[,;\t][^\n"]*\n/.test(text);
  const reading = readAnki(text) ??
    (hasCsvQuotes ? readCardTable(text, answers) : undefined) ??
    fromLines(readAnswersAtEnd(lines) ?? readDivided(lines) ?? readMarked(lines)) ??
    readCardTable(text, answers) ??
    fromLines(readSeparated(lines) ?? readBlocks(lines) ?? readVerses(lines) ?? readAlternating(lines)) ?? {
      entries: readSingleLines(lines),
      leftOut,
    };
  return { ...reading, entries: withUnmarkedAnswers(reading.entries) };
}

/** Reads a list of jokes, riddles or clues. A card's `line` is where it begins. */
export function readCards(given: string, answers: ListAnswers = {}): Reading<Card & { line: number }> {
  const reading = findCards(answers.column ? cleanText(given) : withPlainMarks(cleanText(given)), answers);
  const cards = reading.entries.map(({ line, text, answer = '' }) => ({
    line,
    text: tidy(withoutListMark(text.trim()).replace(QUESTION_MARK, '')),
    answer: tidy(answer).replace(ARROW, '') || null,
  }));
  // Among cards with answers, a short line with none is a title if it comes first, or names a kind of joke.
  const isFirstAlone = cards.length > 2 && cards.slice(1).every(({ answer }) => answer);
  const hasAnswers = holdsFor(0.5, cards, ({ answer }) => answer);
  const isTitle = ({ text, answer }: Card, i: number): boolean =>
    !answer && TITLE.test(text) && ((i === 0 && isFirstAlone) || (hasAnswers && KIND_OF_JOKE.test(text)));
  const leftOut = [
    ...reading.leftOut,
    ...cards
      .filter(isTitle)
      .map(({ line, text }) => ({ line, reason: phrase('{text} is a heading.', { text: quote(text) }) })),
    ...cards.filter(({ text }) => !text).map(({ line }) => ({ line, reason: phrase('It has no text.') })),
  ].sort((a, b) => a.line - b.line);
  const entries = cards.filter((card, i) => card.text && !isTitle(card, i));
  if (entries.length === 0 && !reading.question) throw new InputError(phrase('The list has no cards in it.'));
  return { ...reading, entries, leftOut };
}
