import { type HeadingKind, headingKind, isNotAChild, isTitle } from './headings.js';
import { candidateTables, holdsFor, oneLine, type Row, rowOf, valuesIn, widthOf, withoutListMark } from './table.js';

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

/** Returns the rows of a list. With `keepsLines`, a list of one column is not searched for remarks. */
export function nameRows(text: string, keepsLines: boolean): Row[] {
  const headingsIn = (rows: Row[]): number => {
    const heading = nameHeadingRow(rows);
    return heading && heading.cells.length > 1 ? knownHeadings(heading) : 0;
  };
  const [best] = candidateTables(text).sort((a, b) => headingsIn(b) - headingsIn(a));
  const rows = widthOf(best) === 1 && !keepsLines ? splitAtRemarks(best) : best;
  const tidy = (cell: string): string => oneLine(/\p{L}/u.test(cell) ? withoutListMark(cell) : cell);
  return rows.map((row) => ({ ...row, cells: row.cells.map(tidy) }));
}
