import bidiFactory from 'bidi-js';
import { LineBreaker } from 'linebreak';
import type { Context2D } from '../base/context-2d.js';
import { useSystemFonts } from './canvas.js';
import { EMOJI_FONT, FONT } from './font.js';

// What scripts other than Latin need. The rules are Unicode's, from ICU and from libraries that implement its annexes.

/** Text in this range needs none of them. */
const PLAIN = /^[\0-\u036f]*$/;
/** The bundled fonts have all of these. */
const BUNDLED = /^[\0-\u017f–—‘’“”„•…€\u202f\p{Emoji}\p{Default_Ignorable_Code_Point}]*$/u;
const RIGHT_TO_LEFT_MARK = '\u200f';
const ISOLATE_RIGHT_TO_LEFT = '\u2067';
const END_ISOLATE = '\u2069';
/** The bundled font has only the Greek letters that mathematics uses, which would not match the rest. */
const GREEK_FONTS = '"Noto Sans", "DejaVu Sans"';

let bidi: ReturnType<typeof bidiFactory> | undefined;

export function isRightToLeft(text: string): boolean {
  if (PLAIN.test(text)) return false;
  bidi ??= bidiFactory();
  return bidi.getEmbeddingLevels(text).paragraphs[0]?.level === 1;
}

/** Marks the lines of a right-to-left paragraph as such, since one of them may begin with a Latin word. */
export function inDirectionOf(paragraph: string, lines: string[]): string[] {
  return isRightToLeft(paragraph) ? lines.map((line) => RIGHT_TO_LEFT_MARK + line) : lines;
}

/** A paragraph, cut wherever a line may break. That is between words too, in scripts that have no spaces. */
export function breakablePieces(paragraph: string): string[] {
  if (PLAIN.test(paragraph)) return paragraph.split(/(?<= )/);
  const wordStarts = new Set(
    Array.from(new Intl.Segmenter(undefined, { granularity: 'word' }).segment(paragraph), ({ index }) => index),
  );
  const breaker = new LineBreaker(paragraph);
  const cuts = [0];
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak())
    if (wordStarts.has(next.position)) cuts.push(next.position);
  return cuts.map((cut, i) => paragraph.slice(cut, cuts[i + 1]));
}

export function faceFor(face: string, text: string): string {
  if (!BUNDLED.test(text) || !(face.includes(FONT) || face.includes(EMOJI_FONT))) useSystemFonts();
  const isGreek = /\p{Script=Greek}/u.test(text) && !/\p{Script=Latin}/u.test(text);
  return isGreek ? face.replace('px ', `px ${GREEK_FONTS}, `) : face;
}

/** Phones put U+FE0F after an emoji to ask for colour, and a colour font's pale glyph would print as scraps. */
export function inBlackAndWhite(text: string): string {
  return text.replaceAll('\ufe0f', '');
}

/** Makes a context write and measure each text in its own direction and font. `onText` is told of each that is written. */
export function withScripts<Context extends Context2D>(context: Context, onText?: (text: string) => void): Context {
  const call = <Result>(method: keyof Context2D, text: string, ...place: unknown[]): Result => {
    const { font } = context;
    context.font = faceFor(font, text);
    const isolated = isRightToLeft(text) ? ISOLATE_RIGHT_TO_LEFT + text + END_ISOLATE : text;
    const result = Object.getPrototypeOf(context)[method].call(context, inBlackAndWhite(isolated), ...place);
    context.font = font;
    return result;
  };
  for (const method of ['fillText', 'strokeText'] as const)
    context[method] = (text, ...place): void => {
      onText?.(String(text));
      call(method, String(text), ...place);
    };
  context.measureText = (text): { width: number } => call('measureText', String(text));
  return context;
}

/** Capitals by a language's rules. Greek, and a text with letters that only Turkic languages have, need no `locale`. */
export function capitals(text: string, locale = 'en'): string {
  const evident = /\p{Script=Greek}/u.test(text) ? 'el' : /[ıİğĞ]/.test(text) && 'tr';
  return text.toLocaleUpperCase(evident || locale);
}
