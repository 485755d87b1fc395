import { type HeadingKind, headingKind, isNotAChild, isTitle, putsSurnameFirst } from './headings.js';
import {
  candidateTables,
  holdsFor,
  oneLine,
  parseRows,
  type Row,
  rowOf,
  valuesIn,
  widthOf,
  withoutListMark,
} from './table.js';

// Finds the table in a list of names, and its row of headings.

/** Title rows come before the headings, but not more than this many. */
const MAX_TITLE_ROWS = 20;
/** What people put between a name and a remark, a date, a number or an address on the same line. */
const REMARK_GAP = / [-–—=] |: +| {3,}| *[(<[](?=.)| (?=\S*(?:@|\d{3}|\d[/.-]\d))|(?<=\d{3}|^\d+) (?=\p{Lu})/u;

export const isNameKind = (kind: HeadingKind | undefined): boolean => kind === 'firstName' || kind === 'wholeName';

function knownHeadings({ cells }: Row): number {
  return cells.filter(headingKind).length;
}

/** A lone word such as "child" in a later column may be a remark, and so makes no heading. */
function hasNameHeading(row: Row): boolean {
  const column = row.cells.findIndex((cell) => isNameKind(headingKind(cell)));
  const isFirst = column === row.cells.findIndex(Boolean);
  return column >= 0 && (isFirst || knownHeadings(row) > 1 || /name|n[oó]m/i.test(row.cells[column]));
}

/** Returns the first row with a heading over names, but for a title such as "Students: 28" that has fuller headings below it. */
export function nameHeadingRow(rows: readonly Row[]): Row | undefined {
  const [first, ...later] = rows.slice(0, MAX_TITLE_ROWS).filter(hasNameHeading);
  // In one column, "Children" further down stands over a part of the list.
  if (widthOf(rows) === 1) return rows.slice(0, rows.indexOf(first)).every(isTitleRow) ? first : undefined;
  const mayBeTitle = first && isTitleRow(first) && knownHeadings(first) === 1;
  return (mayBeTitle && later.find((row) => knownHeadings(row) > 1)) || first;
}

export function isTitleRow({ cells }: Row): boolean {
  const first = cells.find(Boolean) ?? '';
  return isTitle(first) || isNotAChild(first);
}

/** Returns the first row if it has headings that name no child: known ones, or words over columns of numbers. */
export function otherHeadingRow(rows: readonly Row[]): Row | undefined {
  const [first, ...rest] = rows.filter((row) => !isTitleRow(row));
  const isOverNumbers = (cell: string, column: number): boolean =>
    /^\D+$/.test(cell) && rest.length > 1 && holdsFor(1, rest, ({ cells }) => /\d/.test(cells[column] ?? ''));
  const isKnown = (cell: string, column: number): boolean =>
    ['other', 'lastName', 'level', 'role'].includes(String(headingKind(cell))) &&
    !/\d/.test(cell) &&
    !valuesIn(rest, column).includes(cell);
  return first?.cells.some((cell, column) => isKnown(cell, column) || isOverNumbers(cell, column)) ? first : undefined;
}

function splitAtRemarks(rows: readonly Row[]): Row[] {
  const isAligned = holdsFor(0.6, rows, ({ cells }) => withoutListMark(cells[0]).includes('  '));
  return rows.map(({ line, cells }) => {
    const text = withoutListMark(cells[0]);
    const parts = (isAligned ? text.replace(/ {2}/g, '   ') : text).split(REMARK_GAP);
    return rowOf(
      line,
      parts.map((part, i) => (i > 0 ? part.replace(/[)>\]]\s*$/, '') : part)),
    );
  });
}

/** Turns names that are written as in a sentence or an email's address line into a list with commas. */
function withPlainCommas(text: string): string {
  return text
    .replace(/ ?<[^<>\s]+@[^<>\s]+>/g, '')
    .replace(
      /^((?:[^,;\t"\n]+, ){1,}[^,;\t"\n]+?),? (?:and|&|y|e|et|und) (\p{Lu}[^,;\t"\n.]*)\.?$/gmu,
      (line, start, last) => (/,.*,/.test(line) || !text.trim().includes('\n') ? `${start}, ${last}` : line),
    );
}

/** A register may have two blocks of the same columns side by side. This puts the later ones under the first. */
function stacked(rows: Row[]): Row[] {
  const heading = nameHeadingRow(rows);
  const cells = heading?.cells ?? [];
  const period = cells.findIndex(
    (_, at) =>
      at > 0 && cells.every((cell, i) => cell === cells[i % at]) && cells.slice(at).map(headingKind).some(isNameKind),
  );
  if (!heading || period < 0) return rows;
  const start = rows.indexOf(heading);
  const block = (some: Row[], from: number): Row[] =>
    some
      .map((row) => rowOf(row.line, row.cells.slice(from, from + period)))
      .filter((row) => row.cells.some((cell) => /\D/.test(cell)));
  const starts = [...cells.keys()].filter((at) => at % period === 0);
  return [
    ...rows.slice(0, start),
    ...block([heading], 0),
    ...starts.flatMap((from) => block(rows.slice(start + 1), from)),
  ];
}

/** Returns the table of a list. */
function bestTable(text: string): Row[] {
  const headingsIn = (rows: Row[]): number => {
    const heading = nameHeadingRow(rows);
    return heading && heading.cells.length > 1 ? knownHeadings(heading) : 0;
  };
  const [best] = candidateTables(text).sort((a, b) => headingsIn(b) - headingsIn(a));
  const heading = nameHeadingRow(best);
  // Under a heading that puts the surname first, a comma belongs to the name.
  if (heading?.cells.length === 1 && widthOf(best) === 2 && putsSurnameFirst(heading.cells[0]) && !/[;\t]/.test(text))
    return parseRows(text, '\t');
  // Six words are more than one child's name.
  const words = best.length === 1 && best[0].cells.length === 1 ? best[0].cells[0].split(/ +/) : [];
  return words.length >= 6 && !words.some((word) => /^\p{Ll}/u.test(word))
    ? [rowOf(best[0].line, words)]
    : stacked(best);
}

/** Returns the rows of a list. With `keepsLines`, a list of one column is not searched for remarks. */
export function nameRows(text: string, keepsLines: boolean): Row[] {
  const table = bestTable(withPlainCommas(text));
  const rows = widthOf(table) === 1 && !keepsLines ? splitAtRemarks(table) : table;
  const tidy = (cell: string): string =>
    oneLine(/\p{L}/u.test(cell) ? withoutListMark(cell) : cell).replace(/^"([^"]+)"$/, '$1');
  return rows.map((row) => ({ ...row, cells: row.cells.map(tidy) }));
}
