import type { Context2D } from '../base/context-2d.js';
import { canvasWithFont } from './canvas.js';
import { EMOJI_FONT, FONT } from './font.js';

const graphemes = new Intl.Segmenter();
let ruler: Context2D | undefined;

/** A value for a context's `font`. */
export function font(size: number, heavy = false): string {
  return `${heavy ? 800 : 700} ${size}px ${FONT}, ${EMOJI_FONT}`;
}

export function widthOf(text: string, face: string): number {
  ruler ??= canvasWithFont().createCanvas(1, 1).getContext('2d');
  ruler.font = face;
  return ruler.measureText(text).width;
}

/** Control characters have no business on paper. */
function printable(text: string): string {
  return text.normalize('NFC').replace(/[^\P{Cc}\n]/gu, ' ');
}

/** Breaks text into lines at spaces, and inside a word only if it is wider than a line. */
export function wrap(text: string, face: string, width: number): string[] {
  const lines: string[] = [];
  for (const paragraph of printable(text).split('\n')) {
    let line = '';
    for (const word of paragraph.split(' ').filter(Boolean)) {
      const parts =
        widthOf(word, face) > width ? Array.from(graphemes.segment(word), ({ segment }) => segment) : [word];
      for (const [i, part] of parts.entries()) {
        const longer = line && i === 0 ? `${line} ${part}` : line + part;
        if (line && widthOf(longer, face) > width) {
          lines.push(line);
          line = part;
        } else line = longer;
      }
    }
    lines.push(line);
  }
  return lines;
}

export interface Fit {
  largest: number;
  smallest: number;
  heavy?: boolean;
  /** The room for a line, when there are `count` lines of this size. */
  widthFor(count: number, size: number): number;
}

/** The largest size at which text fits with its words whole, or else the smallest size. It may not fit even then. */
export function fitText(
  text: string,
  { largest, smallest, heavy, widthFor }: Fit,
): { lines: string[]; size: number; fits: boolean } {
  const words = printable(text).split(/[ \n]+/);
  for (let size = largest; ; size = Math.max(smallest, size - 2)) {
    const face = font(size, heavy);
    const widest = size > smallest ? Math.max(...words.map((word) => widthOf(word, face))) : size;
    for (let count = 1; widthFor(count, size) >= widest && count <= text.length; count++) {
      const lines = wrap(text, face, widthFor(count, size));
      if (lines.length <= count) return { lines, size, fits: true };
    }
    if (size <= smallest) return { lines: wrap(text, face, widthFor(1, size)), size, fits: false };
  }
}
