import type { Context2D } from '../../base/context-2d.js';
import type { Translator } from '../../base/i18n.js';

// Lengths on a page are in points.

export const PAGES = { a4: [595.28, 841.89], letter: [612, 792] } satisfies Record<string, [number, number]>;
/** For each number of mazes on a page: how many go across, and the size of the figures at their ends. */
export const LAYOUTS = { 1: [1, 44], 2: [1, 34], 4: [2, 28], 6: [2, 24] } satisfies Record<number, [number, number]>;
export const MAX_TITLE = 80;

const MARGIN = 36;
const HEAD = 44;
const GAP = 20;
/** A line of small print. */
export const SMALL_PRINT = 16;
export const INK = '#000000';

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Sheets {
  page: keyof typeof PAGES;
  perPage: keyof typeof LAYOUTS;
  title?: string;
  /** Whose each maze is, in order. */
  names?: readonly string[];
  /** The children have different levels, so only the keys say which. */
  hidesLabels?: boolean;
  /** Returns a value for a context's `font`. */
  font(size: number, heavy: boolean): string;
  translator: Translator;
}

/** Draws one page. */
export type Page = (context: Context2D) => void;

export interface Lettering {
  size: number;
  heavy?: boolean;
  align?: 'left' | 'center' | 'right';
  /** The widest that the text may be. Longer text is set smaller. */
  room?: number;
}

export function write(context: Context2D, { font }: Sheets, text: string, x: number, y: number, look: Lettering): void {
  const { size, heavy = false, align = 'left', room = Number.POSITIVE_INFINITY } = look;
  const line = text.replace(/\p{Cc}+/gu, ' ');
  Object.assign(context, { font: font(size, heavy), textAlign: align, fillStyle: INK });
  context.font = font(Math.min(size, Math.floor((10 * size * room) / context.measureText(line).width) / 10), heavy);
  context.fillText(line, x, y);
}

/** The page under its heading, in equal parts, in reading order. */
export function areasOf(page: Sheets['page'], across: number, down: number): Area[] {
  const width = (PAGES[page][0] - 2 * MARGIN + GAP) / across - GAP;
  const height = (PAGES[page][1] - 2 * MARGIN - HEAD + GAP) / down - GAP;
  return Array.from({ length: across * down }, (_, i) => ({
    x: MARGIN + (i % across) * (width + GAP),
    y: MARGIN + HEAD + Math.floor(i / across) * (height + GAP),
    width,
    height,
  }));
}

/** What a maze is called on the sheets: its child's name, or its number. */
export function nameOf(sheets: Sheets, number: number): string {
  return sheets.names?.[number - 1] ?? sheets.translator.t('Maze {number}', { number });
}

/** `child` goes on the line for a name, which an empty string leaves blank. With none, there is no such line. */
export function drawHead(context: Context2D, sheets: Sheets, title: string, child?: string): void {
  const withName = child !== undefined;
  const right = PAGES[sheets.page][0] - MARGIN;
  const y = MARGIN + 22;
  const name = 170;
  write(context, sheets, title, MARGIN, y, {
    size: 26,
    heavy: true,
    room: right - MARGIN - (withName ? name + 56 : 0),
  });
  if (!withName) return;
  write(context, sheets, sheets.translator.t('Name'), right - name - 6, y, { size: 12, align: 'right' });
  if (child) write(context, sheets, child, right - name + 4, y - 3, { size: 18, heavy: true, room: name - 8 });
  context.fillRect(right - name, y + 1, name, 0.8);
}
