import { InputError } from '../../base/errors.js';
import { type Phrase, phrase } from '../../base/phrase.js';

export interface Line {
  /** From 1, counting blank lines too. */
  number: number;
  text: string;
}

/** A line without a spreadsheet's empty trailing cells, and without its quotes when it is a single cell. */
function tidy(line: string): string {
  let end = line.length;
  for (;;) {
    if (end > 0 && ' \t,;\x1a'.includes(line[end - 1])) end--;
    else if (line.endsWith('""', end) && (end === 2 || ',;\t'.includes(line[end - 3]))) end -= 2;
    else break;
  }
  const text = line.slice(0, end);
  const cell = /^\s*(?:"([^"]*)"|'([^']*)')$/.exec(text);
  return cell ? (cell[1] ?? cell[2]).trimEnd() : text;
}

/** The non-blank lines. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  const breaks = /\r?\n|\r/g;
  const plain = text.replace(/^\uFEFF/, '').replace(/\u00a0/g, ' ');
  for (let from = 0, number = 1; from < plain.length; number++) {
    const found = breaks.exec(plain);
    const line = tidy(plain.slice(from, found?.index));
    if (line) lines.push({ number, text: line });
    from = found ? breaks.lastIndex : plain.length;
  }
  return lines;
}

/** The words of a line, however a person or a spreadsheet has set them apart. */
export function wordsOf(text: string): string[] {
  return text.match(/[^\s,;"]+/g) ?? [];
}

export function isNumbers(text: string): boolean {
  return !/[^\d\s,;"-]|-(?!\d)/.test(text) && /\d/.test(text);
}

/** The lines from the first that is all numbers, if every line after it is too. */
export function numberLines(lines: readonly Line[]): Line[] | null {
  const first = lines.findIndex(({ text }) => isNumbers(text));
  const body = lines.slice(first);
  return first >= 0 && first <= 10 && body.every(({ text }) => isNumbers(text)) ? body : null;
}

/** Puts spaces for tabs, with a stop every `stop` columns. */
export function expandTabs(text: string, stop: number): string {
  let added = 0;
  return text.replace(/\t/g, (_tab, at: number) => {
    const width = stop - ((at + added) % stop);
    added += width - 1;
    return ' '.repeat(width);
  });
}

/** Takes off the indent that all the lines share. */
export function dedent(lines: readonly Line[]): Line[] {
  const indent = lines.reduce((least, { text }) => Math.min(least, text.search(/[^ ]|$/)), Number.POSITIVE_INFINITY);
  return lines.map(({ number, text }) => ({ number, text: text.slice(indent) }));
}

/** A text is in no known format, which its first lines are enough to show. */
export class NoFormat extends InputError {}

export function lineError(line: Pick<Line, 'number'>, cause: Phrase): InputError {
  return new InputError(phrase('Line {number}: {cause}.', { number: line.number, cause }));
}

/** Text from a character code for each square, a row a line. */
export function rowsOfText(codes: Uint8Array, cols: number, spaced = false): string {
  const pitch = spaced ? 2 : 1;
  const width = spaced ? 2 * cols : cols + 1;
  const out = new Uint8Array((codes.length / cols) * width).fill(32);
  for (let row = 0; row * cols < codes.length; row++) {
    for (let col = 0; col < cols; col++) out[row * width + col * pitch] = codes[row * cols + col];
    out[(row + 1) * width - 1] = 10;
  }
  return new TextDecoder().decode(out);
}
