import type { Block, Drawing, Paper } from 'mazebox';
import { font, isRightToLeft, widthOf, wrap } from 'mazebox/paper';

// Sets a note that has indents, lists or columns, as it was typed. Lengths are in dots.

const MARGIN = 12;
const LEADING = 1.25;
/** An indent takes at most this share of the line. */
const MOST_INDENT = 0.4;
const MOST_COLUMNS = 4;
const ITEM = /^([ \t]*)(?:(?:[-*] )?\[([ xX]?)\][ \t]*|([-*•–]|\d{1,3}[.)]|[a-z]\))[ \t]+)?(.*)$/;
/** A tab, or two spaces that do not end a sentence. */
const COLUMN_GAP = /\s*\t\s*|(?<![.!?\s]) {2,}| {3,}/;

const cellsOf = (line: string): string[] => line.trim().split(COLUMN_GAP);

function isRow(line: string | undefined): boolean {
  const count = cellsOf(line ?? '').length;
  return count > 1 && count <= MOST_COLUMNS && ITEM.exec(line ?? '')?.[2] === undefined;
}

/** A line by itself is no table. */
function isInTable(lines: readonly string[], at: number): boolean {
  return isRow(lines[at]) && (isRow(lines[at - 1]) || isRow(lines[at + 1]));
}

export function hasLayout(text: string): boolean {
  return text
    .split('\n')
    .some((line, at, lines) => isInTable(lines, at) || (line.trim() && ITEM.exec(line)?.[4] !== line));
}

/** A line with its indent. What wraps hangs under the text, and not under the bullet or the tick box. */
function item(line: string, size: number, paper: Paper): Drawing {
  const [, spaces, tick, bullet, text] = ITEM.exec(line) ?? ['', '', undefined, undefined, line];
  const [face, pitch] = [font(size), 2 * Math.round((size * LEADING) / 2)];
  const indent =
    MARGIN + Math.min(MOST_INDENT * paper.width, (spaces?.replaceAll('\t', '    ').length ?? 0) * size * 0.4);
  const mark = bullet && /^[-*]$/.test(bullet) ? '•' : bullet;
  const left = indent + (tick !== undefined ? size * 1.25 : mark ? widthOf(mark, face) + size * 0.35 : 0);
  const lines = wrap(String(text), face, paper.width - MARGIN - left);
  const isMirrored = isRightToLeft(String(text));
  const across = (x: number): number => (isMirrored ? paper.width - x : x);
  return {
    type: 'drawing',
    width: paper.width,
    height: lines.length * pitch + 4,
    angle: 0,
    draw(context): void {
      Object.assign(context, { font: face, textAlign: isMirrored ? 'right' : 'left', lineWidth: 2 });
      if (mark) context.fillText(mark, across(indent), size);
      for (const [i, each] of lines.entries()) context.fillText(each, across(left), size + i * pitch);
      if (tick === undefined) return;
      const [x, y, side] = [isMirrored ? across(indent + size) : indent + 1, size * 0.2, size * 0.85].map(Math.round);
      context.strokeRect(x, y, side, side);
      if (!tick.trim()) return;
      context.beginPath();
      for (const [across, down] of [
        [0.2, 0.5],
        [0.45, 0.78],
        [0.85, 0.2],
      ])
        context.lineTo(x + across * side, y + down * side);
      context.lineWidth = 4;
      context.stroke();
    },
  };
}

export function layOut(text: string, size: number, paper: Paper): Block[] {
  const lines = text.split('\n');
  return lines.flatMap((line, at): Block | Block[] => {
    if (!isInTable(lines, at)) return item(line, size, paper);
    if (isInTable(lines, at - 1)) return [];
    const end = lines.findIndex((_, after) => after > at && !isInTable(lines, after));
    const rows = lines.slice(at, end < 0 ? undefined : end).map(cellsOf);
    const isNumbers = (col: number): boolean =>
      col > 0 && rows.slice(1).every((row) => /^[^\p{L}]*$/u.test(row[col] ?? ''));
    const align = Array.from(
      { length: MOST_COLUMNS },
      (_, col) => (isNumbers(col) ? 'right' : 'left') as 'right' | 'left',
    );
    return isRightToLeft(line)
      ? { type: 'table', rows: rows.map((row) => row.toReversed()), align: align.map(() => 'right'), size }
      : { type: 'table', rows, align, size };
  });
}
