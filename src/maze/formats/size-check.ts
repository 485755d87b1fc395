import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { MAX_SQUARES } from '../limits.js';

// The limits on a text file, checked in one pass before any reader spends memory on it.

/** Each line costs memory of its own. This is room for any maze of lines but a vast wall list. */
const MAX_LINES = MAX_SQUARES / 5;
/** Between two line breaks or brackets. */
const MAX_ROW = 1_000_000;
const MAX_DEPTH = 16;
/** A shorter text cannot cost much, and is not checked. */
export const LARGE = 1_000_000;

export interface TextCounts {
  lines: number;
  longestRow: number;
  depth: number;
  brackets: number;
  commas: number;
  /** Whatever stands between blanks, commas and brackets. */
  words: number;
}

/** Indexes into the list below. */
const OTHER = 0;
const COMMA = 2;
const BREAK = 3;
const OPENS = 4;
const KINDS = new Uint8Array(128);
for (const [kind, signs] of ['', ' \t', ',;', '\n\r', '[{', ']}'].entries())
  for (const sign of signs) KINDS[sign.charCodeAt(0)] = kind;

export function countText(text: string): TextCounts {
  const counts = { lines: 0, longestRow: 0, depth: 0, brackets: 0, commas: 0, words: 0 };
  let depth = 0;
  let rowFrom = 0;
  let before = BREAK;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const kind = code < 128 ? KINDS[code] : OTHER;
    if (kind === OTHER && before !== OTHER) counts.words++;
    else if (kind === COMMA) counts.commas++;
    else if (kind >= BREAK) {
      counts.longestRow = Math.max(counts.longestRow, at - rowFrom);
      rowFrom = at;
      if (kind === OPENS) {
        counts.brackets++;
        counts.depth = Math.max(counts.depth, ++depth);
      } else if (kind !== BREAK) depth = Math.max(0, depth - 1);
      else if (code === 13 || text.charCodeAt(at - 1) !== 13) counts.lines++;
    }
    before = kind;
  }
  return { ...counts, longestRow: Math.max(counts.longestRow, text.length - rowFrom) };
}

export function checkDepth({ depth }: TextCounts): void {
  if (depth > MAX_DEPTH)
    throw new InputError(
      phrase('This is no maze: its brackets are nested more than {limit} deep.', { limit: MAX_DEPTH }),
    );
}

/** Throws if a text is past a limit. */
export function checkTextSize(text: string): void {
  if (text.length < LARGE) return;
  const counts = countText(text);
  checkDepth(counts);
  if (counts.longestRow > MAX_ROW)
    throw new InputError(
      phrase('This is no maze that mazebox reads: a line or a row may have {limit} million characters.', {
        limit: MAX_ROW / 1e6,
      }),
    );
  if (Math.max(counts.lines, counts.brackets) > MAX_LINES)
    throw new InputError(
      phrase('The file is too long: the limit is {limit} million lines or rows.', { limit: MAX_LINES / 1e6 }),
    );
  if (Math.max(counts.words, counts.commas) > MAX_SQUARES + counts.lines + LARGE / 100)
    throw new InputError(
      phrase('The file has too many squares: the limit is {limit} million.', { limit: MAX_SQUARES / 1e6 }),
    );
}
