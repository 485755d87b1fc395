import { quote } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import { headingKind, isTitle } from './headings.js';
import type { LeftOut, ListAnswers, Reading } from './reading.js';
import { candidateTables, cleanText, findColumn, holdsFor, type Row, widthOf } from './table.js';

const WORD = String.raw`\p{L}[\p{L}\p{M}]*`;
/** An entry ends at anything but a letter, or a single space, apostrophe or hyphen between two letters. */
const ENTRY = new RegExp(`${WORD}(?:[ '-]${WORD})*`, 'gu');
/** A line of a worksheet that the pupil fills in. */
const BLANK_TO_FILL = /_{3,}/;

/** A heading with no colon, at the start of a line or of each column. */
const WEEKS = /^(?:[,;\t ]*(?:week|list|group|set|semana|semaine|woche) ?\d+(?: spellings?)?(?: words)?\b)+/i;

/** A heading such as "Long a words" or "Palabras con b". */
const KIND_OF_WORDS = /^(?:\p{Lu}[^,;\t]* (?:[Ww]ords|[Ll]etters|[Ss]ounds)|(?:Palabras|Mots|Wörter) [^,;:\t]+)$/u;

/** As in "accident(ally)". */
const OPTIONAL_ENDING = /(?<=\p{L})\(\p{L}+\)/gu;
/** The "and" before the last word of a list with commas. */
const LAST_AND = /(?<=, [\p{L}'-]+),? (?:and|y|et|und) (?=[\p{L}'-]+\.?$)/gmu;

const entriesIn = (text: string): string[] => text.match(ENTRY) ?? [];

/** Removes the sentence or the meaning after each word, if most lines have one. */
function withoutSentences(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim());
  const sentence = /(?<=^\P{L}*[\p{L}'-]+)(?:(?: [-–—=] |: |\t)[^\s,;\t]+ [^\s,;\t]+ | [-–—=] [^\s,;\t]+ [^\s,;\t]).*/u;
  return lines.length > 1 &&
    holdsFor(0.5, lines, (line) => sentence.test(line)) &&
    !headingKind(lines[0].split('\t')[0])
    ? text.replace(new RegExp(sentence, 'gmu'), '')
    : text;
}

/** Removes headings, whether on a line of their own or before a colon, and says which. */
function withoutHeadings(text: string): { text: string; leftOut: LeftOut[] } {
  const leftOut: LeftOut[] = [];
  const all = text.split('\n');
  const first = all.findIndex((line) => line.trim());
  const isOnlyLine = first === all.findLastIndex((line) => line.trim());
  const lines = all.map((line, i) => {
    const trimmed = line.trim();
    const before = /^[^:,;\t]+:/.exec(trimmed)?.[0];
    const namesList = (start: string): boolean =>
      isTitle(start) || (i === first && headingKind(start) === 'word' && /^\p{Lu}/u.test(start));
    let heading = '';
    if (
      before &&
      (before === trimmed || namesList(before.slice(0, -1)) || entriesIn(trimmed.slice(before.length)).length > 1)
    )
      heading = before;
    if (!before && !isOnlyLine && !/[,;\t]\s*\S/.test(trimmed) && namesList(trimmed)) heading = trimmed;
    if (!before && !heading) heading = WEEKS.exec(trimmed)?.[0] ?? '';
    if (!isOnlyLine && KIND_OF_WORDS.test(trimmed)) heading = trimmed;
    if ((BLANK_TO_FILL.test(trimmed) && before) || /^look\W+(say\W+)?cover\W+write/i.test(trimmed)) heading = trimmed;
    if (heading) leftOut.push({ line: i + 1, reason: phrase('{text} is a heading.', { text: quote(heading) }) });
    return heading ? trimmed.slice(heading.length) : line;
  });
  return { text: lines.join('\n'), leftOut };
}

/** Returns the column of words in a spreadsheet that has a heading for them, or that she has chosen. */
function wordColumn(
  text: string,
  wanted: string | undefined,
): { rows: Row[]; column: number; heading?: Row } | undefined {
  const tables = candidateTables(text);
  if (wanted === 'all') return undefined;
  const isHeading = ({ cells }: Row): boolean => cells.length > 1 && cells.some((cell) => headingKind(cell) === 'word');
  const headed = tables.find((rows) => rows.length > 1 && isHeading(rows[0]) && widthOf(rows) === rows[0].cells.length);
  const rows = headed ?? tables[0];
  if (wanted !== undefined && rows.length > 0) return { rows, heading: headed?.[0], ...findColumn(rows, wanted) };
  return headed && { rows, heading: rows[0], column: rows[0].cells.findIndex((cell) => headingKind(cell) === 'word') };
}

/** Whether spaces part the words, join those of a phrase, or could do either. */
function meaningOfSpaces(text: string): 'part' | 'join' | undefined {
  const lines = text.split('\n').filter((line) => entriesIn(line).length > 0);
  const sizes = entriesIn(text).map((entry) => entry.split(' ').filter((word) => word.length > 1).length);
  const hasOtherSeparator = (line: string): boolean => /[,;]/.test(line) || entriesIn(line).length > 1;
  if (lines.every((line) => hasOtherSeparator(line) || !entriesIn(line)[0].includes(' ')) || Math.max(...sizes) < 2)
    return 'join';
  if (lines.length === 1) return 'part';
  // In a column of single words, a line with two is a phrase.
  return Math.max(...sizes) === 2 && !holdsFor(0.5, sizes, (size) => size > 1) ? 'join' : undefined;
}

/** Reads a list of spelling words. As a `column`, `all` parts them at every space, and 1 keeps each line whole. */
export function readWords(given: string, answers: ListAnswers = {}): Reading<string> {
  const cleaned = cleanText(given)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[’ʼ`´]/g, "'")
    .replace(OPTIONAL_ENDING, '')
    .replace(LAST_AND, ', ');
  const { text, leftOut } = withoutHeadings(withoutSentences(cleaned));
  const table = wordColumn(text, answers.column);
  const cells = table?.rows
    .slice(table.heading ? table.rows.indexOf(table.heading) + 1 : 0)
    .map(({ cells: all }) => all[table.column] ?? '');
  const spaces = cells ? 'join' : answers.column ? 'part' : meaningOfSpaces(text);
  if (!spaces) return { entries: [], leftOut: [], question: 'spaces' };
  const found = (cells ?? [text]).flatMap(entriesIn);
  const words = spaces === 'part' ? found.flatMap((entry) => entry.split(' ')) : found;
  const keys = words.map((word) => word.toLowerCase());
  const firstPlaces = new Map(keys.map((key, i) => [key, i] as const).reverse());
  return { entries: words.filter((_, i) => firstPlaces.get(keys[i]) === i), leftOut };
}
