import { InputError } from '../../base/errors.js';
import { MAX_SQUARES } from '../limits.js';

// One quick look at a large text, before any reader spends time and memory on it.

/** Each line costs memory of its own. This is room for any maze of lines but a vast wall list. */
const MAX_LINES = MAX_SQUARES / 5;
/** Between two line breaks or brackets. */
const MAX_ROW = 1_000_000;
const MAX_DEPTH = 16;
const LARGE = 1_000_000;

export interface Shape {
  lines: number;
  longestRow: number;
  depth: number;
  brackets: number;
  commas: number;
  /** Whatever stands between blanks, commas and brackets. */
  words: number;
  /** Letters that no format has in its rows. */
  prose: number;
}

/** Places in the list below. */
const [SIGN, PROSE, COMMA, BREAK, OPENS] = [0, 1, 3, 4, 5];
const KINDS = new Uint8Array(128);
for (const [kind, signs] of ['', 'dhijkqvyzDHIJKQVYZ', ' \t', ',;', '\n\r', '[{', ']}'].entries())
  for (const sign of signs) KINDS[sign.charCodeAt(0)] = kind;

export function shapeOf(text: string): Shape {
  const shape = { lines: 0, longestRow: 0, depth: 0, brackets: 0, commas: 0, words: 0, prose: 0 };
  let depth = 0;
  let rowFrom = 0;
  let before = BREAK;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    // Of all that is beyond ASCII, a maze has only a block, a dot and a space.
    const kind = code < 128 ? KINDS[code] : code === 0x2588 || code === 0xb7 || code === 0xa0 ? SIGN : PROSE;
    if (kind <= PROSE) {
      shape.prose += kind;
      if (before > PROSE) shape.words++;
    } else if (kind === COMMA) shape.commas++;
    else if (kind >= BREAK) {
      shape.longestRow = Math.max(shape.longestRow, at - rowFrom);
      rowFrom = at;
      if (kind === OPENS) {
        shape.brackets++;
        shape.depth = Math.max(shape.depth, ++depth);
      } else if (kind !== BREAK) depth = Math.max(0, depth - 1);
      else if (code === 13 || text.charCodeAt(at - 1) !== 13) shape.lines++;
    }
    before = kind;
  }
  return { ...shape, longestRow: Math.max(shape.longestRow, text.length - rowFrom) };
}

export function checkDepth({ depth }: Shape): void {
  if (depth > MAX_DEPTH) throw new InputError(`This is no maze: its brackets are nested more than ${MAX_DEPTH} deep.`);
}

/** The first lines of a large text, if they are short ones, which cost the most to read. */
export function firstOfManyLines(text: string): string | undefined {
  if (text.length < LARGE) return undefined;
  const lines = text.slice(0, LARGE / 10).split(/\r?\n|\r/);
  return lines.filter((line) => line.trim()).length > 500 ? lines.slice(0, -1).join('\n') : undefined;
}

/** The text, unless it is past a limit, or is large and plainly no maze. */
export function sieved(text: string): string {
  if (text.length < LARGE) return text;
  const shape = shapeOf(text);
  checkDepth(shape);
  if (shape.prose > text.length / 20) throw new InputError('This is no maze: it is mostly words.');
  if (shape.longestRow > MAX_ROW)
    throw new InputError(
      `This is no maze that mazebox reads: a line or a row may have ${MAX_ROW / 1e6} million characters.`,
    );
  if (Math.max(shape.lines, shape.brackets) > MAX_LINES)
    throw new InputError(`The file is too long: the limit is ${MAX_LINES / 1e6} million lines or rows.`);
  if (Math.max(shape.words, shape.commas) > MAX_SQUARES + shape.lines + LARGE / 100)
    throw new InputError(`The file has too many squares: the limit is ${MAX_SQUARES / 1e6} million.`);
  return text;
}
