import Papa from 'papaparse';
import { InputError, quote } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import { MAX_LINE_LENGTH, MAX_LIST_LINES, MAX_LIST_MB } from './limits.js';

// The first step for every list: from text to rows of cells. Nothing here knows what a heading means.

export interface Row {
  /** The line that it begins on, from 1. */
  line: number;
  /** Trimmed, and without the empty ones at the end. */
  cells: string[];
  /** How many cells it has with those. */
  width: number;
}

const DELIMITERS = ['\t', ';', ',', '|'];
const MAX_STRAY_QUOTES = 20;
/** A bullet, a tick box or a number at the start of an entry. */
const LIST_MARK = /^(?:\(?#?\d{1,4}[.)](?!\d)\s*|[-*+–—]\s+|[•·◦▪‣●○■□☐✓\uf0a7\uf0b7]\s*)/u;

/** The time and the sender before a message that was copied from a chat. */
const CHAT_PREFIX = /^(?:\[\d[\d/.:, ]{8,22}(?:[ap]m)?\] |\d[\d/.]{5,9},? \d\d?:\d\d(?: ?[ap]m)? - )[^:\n]{1,40}: /gim;
/** The line under the headings of a table in Markdown. */
const TABLE_RULE = /^\|? ?:?-{2,}:? ?(?:\| ?:?-{2,}:? ?)+\|?$/gm;

export function withoutListMark(text: string): string {
  return text.replace(LIST_MARK, '');
}

/** Returns the text on one line, with single spaces. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Returns a list with plain line ends and no invisible characters. Throws if it is not a list at all. */
export function cleanText(given: string): string {
  if (/[^\P{Cc}\s]/u.test(given.slice(0, 10)) || given.startsWith('%PDF'))
    throw new InputError(phrase("That is a program's own file. Save it as CSV, or copy the list and paste it."));
  if (/^\s*(?:\{\\rtf|<(?:!doctype|html|\?xml|table)|[[{]\s*(?:\{|\[|"[^"\n]*"\s*[:,]))/i.test(given))
    throw new InputError(phrase('That is a web page or a data file. Open it, then copy the list and paste it.'));
  const text = given
    .slice(0, MAX_LIST_MB * 2 ** 20 + 1)
    .normalize('NFC')
    .replace(/\r+\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\u00ad\u200e\u200f\u202a-\u202e\u2060\ufeff]/gu, '')
    .replace(/[\p{Zs}\u200b]/gu, ' ')
    .replace(/ {9,}/g, '        ')
    .replace(/^sep=.(?=\n)|^```\w*$/gim, '')
    .replace(CHAT_PREFIX, '')
    .replace(TABLE_RULE, '');
  if (given.length > MAX_LIST_MB * 2 ** 20 || text.trimEnd().split('\n').length > MAX_LIST_LINES)
    throw new InputError(
      phrase('A list can have {lines} lines and {mb} MB, and this has more.', {
        lines: MAX_LIST_LINES,
        mb: MAX_LIST_MB,
      }),
    );
  const long = text.split('\n').findIndex(({ length }) => length > MAX_LINE_LENGTH);
  if (long >= 0)
    throw new InputError(
      phrase('Line {line} has more than {limit} characters.', { line: long + 1, limit: MAX_LINE_LENGTH }),
    );
  return text;
}

export function rowOf(line: number, given: readonly string[]): Row {
  const cells = given.map((cell) => cell.trim());
  return { line, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1), width: cells.length };
}

/** Whether a row of several lines is several whole rows, which two stray quotation marks have joined. Ditto marks do that. */
function isSeveralRows(source: string, width: number, delimiter: string): boolean {
  const lines = source.replace(/\n$/, '').split('\n');
  // Prose has a space after its commas.
  const widthOfLine = (line: string): number =>
    line.split(delimiter).filter((cell, i) => i === 0 || delimiter === '\t' || !cell.startsWith(' ')).length;
  const beginsVerse = /^"[^,]+,$/.test(lines[0]);
  return width > 1 && lines.length > 1 && !beginsVerse && lines.every((line) => widthOfLine(line) === width);
}

/** Returns the rows that are not empty. A line whose quotation marks are not CSV's is split as it stands. */
export function parseRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  let strays = 0;
  for (let rest = text; rest; ) {
    const chunk = rest;
    let start = 0;
    rest = '';
    Papa.parse<string[]>(chunk, {
      delimiter,
      newline: '\n',
      // Each stray quotation mark has the rest read again, so after many, none counts.
      fastMode: strays >= MAX_STRAY_QUOTES || undefined,
      step({ data, errors, meta }, parser): void {
        if (errors.length > 0 || isSeveralRows(chunk.slice(start, meta.cursor), data.length, delimiter)) {
          const [first] = chunk.slice(start).split('\n', 1);
          rows.push(rowOf(line++, first.split(delimiter)));
          rest = chunk.slice(start + first.length + 1);
          strays++;
          parser.abort();
          return;
        }
        rows.push(rowOf(line, data));
        line += chunk.slice(start, meta.cursor).split('\n').length - 1;
        start = meta.cursor;
      },
    });
  }
  return rows.filter(({ cells }) => cells.length > 0);
}

/** Returns the table that each delimiter gives, the one that splits the most rows first. A program puts no space after its own. */
export function candidateTables(text: string): Row[][] {
  const lines = text.split('\n');
  const scored = DELIMITERS.filter((delimiter) => delimiter === ',' || text.includes(delimiter)).map((delimiter) => {
    const rows = parseRows(text, delimiter);
    const split = rows.filter(({ cells }) => cells.length > 1).length;
    const spaced = lines.filter((line) => line.split(delimiter, 2)[1]?.startsWith(' ')).length;
    const isTrailing = lines.some((line) => line.trimEnd().endsWith(delimiter) || line.endsWith(delimiter));
    return {
      rows,
      score: split - Math.min(split, spaced) / 2 + (isTrailing ? 0.1 : 0) + (delimiter === ',' && !split ? 0.05 : 0),
    };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ rows }) => rows);
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
}

export function valuesIn(rows: readonly Row[], column: number): string[] {
  return rows.flatMap(({ cells }) => cells[column] || []);
}

/** Returns the indexes of the columns that hold something other than the rows' own numbers. */
export function contentColumns(rows: readonly Row[]): number[] {
  const isCounter = (values: string[]): boolean =>
    values.every(
      (value, i) => /^\d+[.)]?$/.test(value) && Number.parseInt(value, 10) === Number.parseInt(values[0], 10) + i,
    );
  const filled = Array.from({ length: widthOf(rows) }, (_, column) => column).filter(
    (column) => valuesIn(rows, column).length > 0,
  );
  return filled.length > 1 && isCounter(valuesIn(rows, filled[0])) ? filled.slice(1) : filled;
}

const isSameText = (a: string, b: string): boolean =>
  oneLine(a).localeCompare(oneLine(b), 'en', { sensitivity: 'base' }) === 0;

/** Finds the column that she has named. For a heading, it also returns the row that has it. */
export function findColumn(rows: readonly Row[], wanted: string): { column: number; heading?: Row } {
  const width = widthOf(rows);
  if (/^\d+$/.test(wanted)) {
    if (Number(wanted) >= 1 && Number(wanted) <= width) return { column: Number(wanted) - 1 };
    throw new InputError(phrase('There is no column {wanted}. The list has columns 1 to {width}.', { wanted, width }));
  }
  const heading = rows.find(({ cells }) => cells.some((cell) => cell && isSameText(cell, wanted)));
  if (heading) return { column: heading.cells.findIndex((cell) => isSameText(cell, wanted)), heading };
  throw new InputError(
    phrase('No column has the heading {wanted}. Give its number, from 1 to {width}.', { wanted: quote(wanted), width }),
  );
}

/** Whether at least this share of some items pass a test. It is false of none. */
export function holdsFor<Item>(
  share: number,
  items: readonly Item[],
  test: (item: Item, index: number) => unknown,
): boolean {
  return items.length > 0 && items.filter(test).length >= share * items.length;
}
