import type { Align, Block, Paper } from 'mazebox';
import { font, isRightToLeft, widthOf } from 'mazebox/paper';

// Finds the tables in a note, and fits them to the paper. Lengths are in dots.

type Rows = string[][];

const SMALLEST_SIZE = 15;
/** What the box's tables leave at the two edges together, and between two columns. */
const MARGINS = 24;
const COLUMN_GAP = 15;
/** A cell ends at two spaces that do not end a sentence, or at three. */
const SPACED_CELL = /\S(?:\S| (?=\S)|(?<=[.!?]) {2}(?=\S))*/g;
const TICK_BOX = /^\s*(?:[-*] )?\[[ xX]?\]/;
const BULLET_AND_TAB = /^\s*(?:[-*•–]|\d{1,3}[.)]|[a-z]\))\t[^\t]*$/;

function cellsOf(line: string): RegExpExecArray[] {
  return [...line.matchAll(SPACED_CELL)];
}

function isRow(line = ''): boolean {
  return cellsOf(line).length > 1 && !TICK_BOX.test(line) && !BULLET_AND_TAB.test(line);
}

/** A spreadsheet's row has a tab for each cell, even an empty one. Typed rows may have several tabs for one gap. */
function splitAtTabs(lines: readonly string[]): Rows {
  const rows = lines.map((line) => line.split('\t').map((cell) => cell.trim()));
  const packed = rows.map((row) => row.filter(Boolean));
  const isTyped =
    packed.every(({ length }) => length === packed[0].length) &&
    rows.some(({ length }) => length !== rows[0].length) &&
    rows.every(([first]) => first);
  return isTyped && rows[0].length > packed[0].length ? packed : rows;
}

/** A row with fewer cells than the fullest has each of them in the column that begins nearest to it. */
function splitAtSpaces(lines: readonly string[]): Rows {
  const found = lines.map(cellsOf);
  const starts = found.reduce((a, b) => (b.length > a.length ? b : a)).map(({ index }) => index);
  return found.map((cells) => {
    const row = starts.map(() => '');
    let free = 0;
    for (const [i, { 0: text, index }] of cells.entries()) {
      const open = starts.slice(free, starts.length - (cells.length - i - 1)).map((start) => Math.abs(start - index));
      free += open.indexOf(Math.min(...open));
      row[free++] = text;
    }
    return row;
  });
}

function rowsOf(lines: readonly string[]): Rows {
  const rows = lines.every((line) => line.includes('\t'))
    ? splitAtTabs(lines)
    : splitAtSpaces(lines.map((line) => line.replaceAll('\t', '    ')));
  const width = Math.max(...rows.map(({ length }) => length));
  const used = [...Array(width).keys()].filter((column) => rows.some((row) => row[column]));
  return rows.map((row) => used.map((column) => row[column] ?? ''));
}

/** Rewrites a Markdown table, and a spreadsheet's cell of several lines, as plain cells between tabs. */
function withPlainTabs(text: string): string {
  return text
    .replace(/^ *\|[-:| ]+\| *\n/gm, '')
    .replace(/^ *\|(.*\|.*)\| *$/gm, (_, cells: string) => cells.replace(/ *\| */g, '\t').replace(/^ +| +$/g, ''))
    .replace(/(?<=\t)"([^"\t]*\n[^"\t]*)"(?=\t|$)|^"([^"\t]*\n[^"\t]*)"(?=\t)/gm, (_, later, first) =>
      (later ?? first).replaceAll('\n', ' / '),
    );
}

/** Returns a note's lines, with each table among them as its rows. A line by itself is no table. */
export function partsOf(text: string): (string | Rows)[] {
  const lines = withPlainTabs(text).split('\n');
  const parts: (string | Rows)[] = [];
  for (let at = 0; at < lines.length; ) {
    let end = at;
    // Inside a pasted table, a row may have only one cell that is not empty.
    while (isRow(lines[end]) || (end > at && lines[at].includes('\t') && /\S\t|\t\t/.test(lines[end] ?? ''))) end++;
    parts.push(end - at > 1 ? rowsOf(lines.slice(at, end)) : lines[at]);
    at = Math.max(end, at + 1);
  }
  return parts;
}

/** Whether some columns fit side by side with no word broken. */
function fits(rows: Rows, size: number, paper: Paper): boolean {
  const widest = (column: number): number =>
    Math.max(...rows.flatMap((row) => row[column].split(' ')).map((word) => widthOf(word, font(size))));
  return (
    rows[0].reduce((sum, _, column) => sum + widest(column) + COLUMN_GAP, -COLUMN_GAP + 1) <= paper.width - MARGINS
  );
}

function tableOf(rows: Rows, largest: number, paper: Paper): Block {
  let size = largest;
  while (size > SMALLEST_SIZE && !fits(rows, size, paper)) size--;
  if (isRightToLeft(rows.flat().join(' ')))
    return { type: 'table', rows: rows.map((row) => row.toReversed()), align: rows[0].map(() => 'right'), size };
  const isNumbers = (column: number): boolean =>
    column > 0 && rows.slice(1).every((row) => /^\P{L}*$/u.test(row[column]));
  return {
    type: 'table',
    rows,
    align: rows[0].map((_, column): Align => (isNumbers(column) ? 'right' : 'left')),
    size,
  };
}

/** A table shrinks to fit. One that is still too wide goes on below, with its first column again. */
export function tableBlocks(rows: Rows, size: number, paper: Paper): Block[] {
  const slice = (from: number, to: number): Rows => rows.map((row) => [row[0], ...row.slice(from, to)]);
  const blocks: Block[] = [];
  for (let from = 1; from < rows[0].length; ) {
    let to = from + 1;
    while (to < rows[0].length && fits(slice(from, to + 1), SMALLEST_SIZE, paper)) to++;
    const isWhole = from === 1 && to === rows[0].length;
    blocks.push(
      ...(from > 1 ? [{ type: 'rule' } as const] : []),
      tableOf(slice(from, to), isWhole ? size : SMALLEST_SIZE, paper),
    );
    from = to;
  }
  return blocks;
}
