import {
  type HeadingKind,
  headingKind,
  isNotAChild,
  isStaffRole,
  isTitle,
  keyWords,
  putsSurnameFirst,
} from './headings.js';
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

/** The rows under the headings, and the kind of each column. */
export interface Sheet {
  body: Row[];
  heading: Row | undefined;
  kinds: (HeadingKind | undefined)[];
}

/** Title rows come before the headings, but not more than this many. */
const MAX_TITLE_ROWS = 20;
/** A line with so many words is more than one child's name. */
const WORDS_OF_SEVERAL_NAMES = { alone: 6, inMostLines: 5 };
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

/** In one column, "Children" further down stands over a part of the list, unless only titles and staff come before it. */
function headsWholeList(heading: Row, rows: readonly Row[]): boolean {
  const above = rows.slice(0, rows.indexOf(heading));
  const staff = above.findIndex((row) => isTitleRow(row) && isStaffRole(row.cells[0].replace(/s$/, '')));
  return (staff < 0 ? above : above.slice(0, staff)).every(isTitleRow);
}

/** Returns the first row with a heading over names, but for a title such as "Students: 28" that has fuller headings below it. */
export function nameHeadingRow(rows: readonly Row[]): Row | undefined {
  const [first, ...later] = rows.slice(0, MAX_TITLE_ROWS).filter(hasNameHeading);
  if (widthOf(rows) === 1) return first && headsWholeList(first, rows) ? first : undefined;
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

/** Whether a word of a name comes twice in a row, as a surname does where a child and her parent stand side by side. */
function repeatsAName({ cells }: Row, heading: Row): boolean {
  const isName = (column: number): boolean => /Name$/.test(String(headingKind(heading.cells[column])));
  const words = cells.flatMap((cell, column) => (isName(column) ? [...new Set(keyWords(cell))] : []));
  return words.some((word, i) => word.length > 1 && words.indexOf(word) < i);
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
  if (holdsFor(0.25, rows.slice(start + 1), (row) => repeatsAName(row, heading))) return rows;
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
  // In columns that are lined up with spaces, a comma belongs to a name.
  const lines = text.split('\n').filter((line) => line.trim());
  if (!/[\t;|"]|,\S/.test(text) && holdsFor(0.8, lines, (line) => /[^\s,] {2,}\S/.test(withoutListMark(line.trim()))))
    return parseRows(text, '\t');
  const [best] = candidateTables(text).sort((a, b) => headingsIn(b) - headingsIn(a));
  const heading = nameHeadingRow(best);
  // Under a heading that puts the surname first, a comma belongs to the name.
  if (heading?.cells.length === 1 && widthOf(best) === 2 && putsSurnameFirst(heading.cells[0]) && !/[;\t]/.test(text))
    return parseRows(text, '\t');
  const byWords = widthOf(best) === 1 ? best.map(({ line, cells }) => rowOf(line, cells[0].split(/ +/))) : [];
  const least = best.length === 1 ? WORDS_OF_SEVERAL_NAMES.alone : WORDS_OF_SEVERAL_NAMES.inMostLines;
  const hasSeveralNames = ({ cells }: Row): boolean =>
    cells.length >= least && cells.every((word) => /^\p{L}/u.test(word) && !/^\p{Ll}/u.test(word));
  return !heading && holdsFor(0.5, byWords, hasSeveralNames) ? byWords : stacked(best);
}

/** Returns the rows of a list. With `keepsLines`, a list of one column is not searched for remarks. */
export function nameRows(text: string, keepsLines: boolean): Row[] {
  const table = bestTable(withPlainCommas(text));
  const rows = widthOf(table) === 1 && !keepsLines ? splitAtRemarks(table) : table;
  const tidy = (cell: string): string =>
    oneLine(/\p{L}/u.test(cell) ? withoutListMark(cell) : cell).replace(/^"([^"]+)"$/, '$1');
  return rows.map((row) => ({ ...row, cells: row.cells.map(tidy) }));
}
