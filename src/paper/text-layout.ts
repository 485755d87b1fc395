import type { Context2D } from '../base/context-2d.js';
import { canvasWithFont } from './canvas.js';
import { EMOJI_FONT, FONT } from './font.js';
import { breakablePieces, faceFor, inBlackAndWhite, inDirectionOf } from './scripts.js';

const graphemes = new Intl.Segmenter();
const words = new Intl.Segmenter(undefined, { granularity: 'word' });
let ruler: Context2D | undefined;

/** A value for a context's `font`. */
export function font(size: number, heavy = false): string {
  return `${heavy ? 800 : 700} ${size}px ${FONT}, ${EMOJI_FONT}`;
}

export function widthOf(text: string, face: string): number {
  ruler ??= canvasWithFont().createCanvas(1, 1).getContext('2d');
  ruler.font = faceFor(face, text);
  return ruler.measureText(inBlackAndWhite(text)).width;
}

/** Control characters have no business on paper. */
function paragraphsOf(text: string): string[] {
  const lines = text.normalize('NFC').split('\n');
  return lines.map((line) => line.replace(/[\p{Cc} ]+/gu, ' ').replace(/^ | $/g, ''));
}

/** Breaks text into lines between words, and inside a word only if it is wider than a line. */
export function wrap(text: string, face: string, width: number): string[] {
  const isTooWide = (line: string): boolean => widthOf(line.trimEnd(), face) > width;
  const split = (piece: string, segmenter: Intl.Segmenter): string[] =>
    isTooWide(piece) ? Array.from(segmenter.segment(piece), ({ segment }) => segment) : [piece];
  return paragraphsOf(text).flatMap((paragraph) => {
    const lines = [''];
    if (!paragraph) return lines;
    // Thai has no place to break but between the words that a dictionary finds.
    const pieces = breakablePieces(paragraph).flatMap((piece) =>
      split(piece, words).flatMap((word) => split(word, graphemes)),
    );
    for (const piece of pieces) {
      const line = lines[lines.length - 1];
      if (line && piece.trim() && isTooWide(line + piece)) lines.push(piece);
      else lines[lines.length - 1] += piece;
    }
    return inDirectionOf(
      paragraph,
      lines.map((line) => line.trimEnd()),
    );
  });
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
  const pieces = paragraphsOf(text).flatMap(breakablePieces);
  for (let size = largest; ; size = Math.max(smallest, size - 2)) {
    const face = font(size, heavy);
    const widest = size > smallest ? Math.max(...pieces.map((piece) => widthOf(piece.trimEnd(), face))) : size;
    for (let count = 1; widthFor(count, size) >= widest && count <= text.length; count++) {
      const lines = wrap(text, face, widthFor(count, size));
      if (lines.length <= count) return { lines, size, fits: true };
    }
    if (size <= smallest) return { lines: wrap(text, face, widthFor(1, size)), size, fits: false };
  }
}
