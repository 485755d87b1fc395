import type { Context2D } from '../base/context-2d.js';
import { InputError } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import type { Align, Drawing, Paper, Table, Text } from './module.js';
import { isRightToLeft } from './scripts.js';
import { fitText, font, widthOf, wrap } from './text-layout.js';

const MARGIN = 12;
const LEADING = 1.25;
/** The thickest level line that a tilt of 1° brings within the heat limits on any head. */
const LINE = 2;
const CELL_PADDING = 6;

function pitchOf(size: number): number {
  return Math.round((size * LEADING) / 2) * 2;
}

interface Column {
  left: number;
  width: number;
  align?: Align;
}

function write(context: Context2D, lines: readonly string[], size: number, column: Column, top: number): void {
  const { left, width, align: wanted = 'center' } = column;
  for (const [i, line] of lines.entries()) {
    const align = wanted === 'start' ? (isRightToLeft(line) ? 'right' : 'left') : wanted;
    context.textAlign = align === 'left' || align === 'right' ? align : 'center';
    context.fillText(
      line,
      left + (align === 'left' ? 0 : align === 'right' ? width : width / 2),
      top + i * pitchOf(size) + size,
    );
  }
}

function paragraph(lines: readonly string[], size: number, heavy: boolean, paper: Paper, align?: Align): Drawing {
  return {
    type: 'drawing',
    width: paper.width,
    height: lines.length * pitchOf(size) + 4,
    angle: 0,
    draw(context): void {
      context.font = font(size, heavy);
      write(context, lines, size, { left: MARGIN, width: paper.width - 2 * MARGIN, align }, 0);
    },
  };
}

export function text({ text: words, size = 24, align }: Text, paper: Paper): Drawing {
  return paragraph(wrap(words, font(size), paper.width - 2 * MARGIN), size, false, paper, align);
}

/** A heading shrinks by up to a third to stay on one line. */
export function heading({ text: words, size: largest = 44, align }: Text, paper: Paper): Drawing {
  const widthFor = (count: number): number => (count === 1 ? paper.width - 2 * MARGIN : 0);
  const { lines, size } = fitText(words, { largest, smallest: Math.round((largest * 2) / 3), heavy: true, widthFor });
  return paragraph(lines, size, true, paper, align);
}

export function rule(paper: Paper): Drawing {
  const width = paper.width - 2 * MARGIN;
  return { type: 'drawing', width, height: 12 + LINE, draw: (context) => context.fillRect(0, 6, width, LINE) };
}

/**
 * Column widths. Each gets room for its longest word if all can. Then narrow columns get all that they need, and the wide
 * ones share the rest. Spare room is shared by all.
 */
function shareOut(wanted: readonly number[], longestWords: readonly number[], room: number): number[] {
  const needed = longestWords.reduce((sum, each) => sum + each, 0);
  const widths = longestWords.map((each) => (needed <= room ? each : 0));
  const extras = wanted.map((each, col) => each - widths[col]);
  let left = needed <= room ? room - needed : room;
  for (const [done, col] of [...extras.keys()].sort((a, b) => extras[a] - extras[b]).entries()) {
    const extra = Math.min(extras[col], left / (extras.length - done));
    widths[col] += extra;
    left -= extra;
  }
  return widths.map((width) => width + left / widths.length);
}

export function table({ rows, align = [], size = 24, header, lines: ruled }: Table, paper: Paper): Drawing {
  const face = (row: number): string => font(size, header && row === 0);
  const cells = rows.map((row) => row.map((cell) => String(cell ?? '')));
  const count = Math.max(1, ...cells.map(({ length }) => length));
  const width = paper.width - 2 * MARGIN;
  const edge = ruled ? LINE + CELL_PADDING : 0;
  const room = width - 2 * edge - (count - 1) * (LINE + 2 * CELL_PADDING);
  if (room < count * size * 0.6)
    throw new InputError(
      phrase('A table of {count} columns does not fit on this paper at size {size}.', { count, size }),
    );
  const widest = (separator: RegExp): number[] =>
    Array.from({ length: count }, (_, col) =>
      Math.max(
        0,
        ...cells.flatMap((row, y) => (row[col] ?? '').split(separator).map((part) => widthOf(part, face(y)) + 1)),
      ),
    );
  let left = edge;
  const columns = shareOut(widest(/\n/), widest(/[ \n]/), room).map((each, col): Column => {
    const column = { left, width: each, align: align[col] ?? 'left' };
    left += each + LINE + 2 * CELL_PADDING;
    return column;
  });
  const wrapped = cells.map((row, y) => row.map((cell, col) => wrap(cell, face(y), columns[col].width)));
  const hasLineAbove = (row: number): boolean => ruled === true || (header === true && row === 1);
  const tops = [4];
  for (const [y, row] of wrapped.entries()) {
    const padding = (hasLineAbove(y) ? 6 : 0) + (hasLineAbove(y + 1) ? 4 : 0);
    tops.push(tops[y] + Math.max(1, ...row.map(({ length }) => length)) * pitchOf(size) + padding);
  }
  const bottom = tops[rows.length];
  return {
    type: 'drawing',
    width,
    height: bottom + LINE + 4,
    draw(context): void {
      for (const [y, row] of wrapped.entries()) {
        context.font = face(y);
        for (const [col, lines] of row.entries())
          write(context, lines, size, columns[col], tops[y] + (hasLineAbove(y) ? 6 : 0));
      }
      for (const [y, top] of tops.entries()) if (hasLineAbove(y)) context.fillRect(0, top, width, LINE);
      for (const x of ruled ? [...columns.map((column) => column.left - edge), width - LINE] : [])
        context.fillRect(2 * Math.round(x / 2), tops[0], LINE, bottom - tops[0] + LINE);
    },
  };
}
