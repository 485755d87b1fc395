import type { Block, Drawing, Paper } from 'mazebox';
import { font, isRightToLeft, widthOf, wrap } from 'mazebox/paper';
import { partsOf, tableBlocks } from './table.js';

// Sets a note that has indents, lists or columns, as it was typed. Lengths are in dots.

const MARGIN = 12;
const LEADING = 1.25;
/** An indent takes at most this share of the line. */
const MOST_INDENT = 0.4;
const ITEM = /^([ \t]*)(?:(?:[-*] )?\[([ xX]?)\][ \t]*|([-*•–]|\d{1,3}[.)]|[a-z]\))[ \t]+)?(.*)$/;

export function hasLayout(text: string): boolean {
  return partsOf(text).some((part) => typeof part !== 'string' || (part.trim() && ITEM.exec(part)?.[4] !== part));
}

/** A line with its indent. What wraps hangs under the text, and not under the bullet or the tick box. */
function item(line: string, size: number, paper: Paper): Drawing {
  const [, spaces, tick, bullet, text] = ITEM.exec(line) ?? ['', '', undefined, undefined, line];
  const face = font(size);
  const pitch = 2 * Math.round((size * LEADING) / 2);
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
  return partsOf(text).flatMap((part) =>
    typeof part === 'string' ? item(part, size, paper) : tableBlocks(part, size, paper),
  );
}
