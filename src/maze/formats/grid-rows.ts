import { InputError, quote } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { dedent, expandTabs, type Line, lineError, NoFormat, wordsOf } from './text.js';

// Finds the rows of a character grid among titles, brackets and separators, as one character a square.

const GLYPHS = '#X%@1█.0O·SAPMEBFGC';
const STRAY = new RegExp(`[^${GLYPHS} ]`, 'i');
const STRAYS = new RegExp(STRAY, 'gi');
const MAX_TITLE_LINES = 10;
/** In rows. */
const MAX_CORRIDOR = 100;
const NO_MAZE = phrase('This is no maze: it has no rows of walls and floor, in any format that mazebox reads.');

export interface GridRows {
  rows: Line[];
  cols: number;
}

/** The innermost lists of a nested list, each as a line, or null if there are none. */
function listRows(lines: readonly Line[]): Line[] | null {
  if (!lines.some(({ text }) => /[[{][\s"']*\S/.test(text))) return null;
  const rows: Line[] = [];
  let open: Line | null = null;
  let depth = 0;
  for (const { number, text } of lines) {
    for (const [part] of text.matchAll(/[[{]|[\]}]|[^[\]{}]+/g)) {
      if (part === '[' || part === '{') {
        open = { number, text: '' };
        depth++;
      } else if (part === ']' || part === '}') {
        if (open?.text.includes(',') || open?.text.trim().match(/^\S$|[\s;]/)) rows.push(open);
        open = null;
        depth--;
      } else if (open) open.text += part;
    }
    if (open && /[^\s,;]$/.test(open.text)) open.text += open.text.includes(',') ? ',' : ' ';
  }
  // One list of strings holds a row in each string.
  const strings = rows.length === 1 ? rows[0].text.match(/"[^"]{2,}"|'[^']{2,}'/g) : null;
  if (strings && !rows[0].text.match(/["'].["']\s*,/))
    return strings.map((text) => ({ ...rows[0], text: text.slice(1, -1) }));
  if (rows.length < Math.min(2, lines.length) || rows.length * 4 < Math.min(lines.length, 12)) return null;
  if (depth !== 0) throw new InputError(phrase('The brackets of the nested list do not match. Is the file cut short?'));
  return rows.map(({ number, text }) => ({ number, text: plainCells(text.replaceAll("'", '"').trim()) }));
}

/** numpy has no commas between quoted characters. A quoted space is floor, even at the end of a row. */
function plainCells(row: string): string {
  return row.replace(/"(.)"(\s+(?="))?/g, (_, sign, gap) => `"${sign === ' ' ? '·' : sign}"${gap ? ',' : ''}`);
}

function bare(text: string): string {
  // split and join give a flat string, where replace would give a rope that takes more memory.
  return text.split(/[\s,;"']+/).join('');
}

/** Whether a line is words, as opposed to a row with a typing mistake. */
function isTitle(text: string): boolean {
  // A spreadsheet's row with "NaN" or "#REF!" in one cell is a faulty row, which must not vanish.
  const cells =
    text.length < 100_000
      ? text
          .split(/[,;\t]/)
          .map(bare)
          .filter(Boolean)
      : [];
  if (cells.filter((cell) => cell.length === 1 && !STRAY.test(cell)).length * 2 > cells.length + 1) return false;
  const letters = bare(text);
  const strays = letters.length - letters.replace(STRAYS, '').length;
  const word = /[a-z\u00c0-\u1fff]{3}/i.test(text.replace(/[xo]/gi, '#'));
  return (
    strays * 2 >= letters.length ||
    (strays > 0 && word) ||
    (word && /[SAPM].*[SAPM]|[a-z]{2}/.test(text) && !/[#%@█]/.test(text))
  );
}

function sizeOf(text: string): number[] | null {
  const words = text.length < 40 ? wordsOf(text.replace(/(?<=\d) ?[x×] ?(?=\d)/i, ' ')) : [];
  return words.length > 0 && words.length <= 2 && words.every((word) => /^[1-9]\d{0,8}$/.test(word))
    ? words.map(Number)
    : null;
}

function splitCells(line: Line, separator: RegExp): Line {
  if (!/[^,]{2}|,,|^,|[\s;"']/.test(line.text)) return { number: line.number, text: line.text.split(',').join('') };
  const cells = line.text.split(separator).map(
    (cell) =>
      cell
        .trim()
        .replace(/^(["'])(.*)\1$/, '$2')
        .replace(/^([01])\.0+$/, '$1') || ' ',
  );
  const wide = cells.find((cell) => cell.length > 1);
  if (wide)
    throw lineError(
      line,
      phrase('{wide} is more than one square. A grid has one character in each cell', { wide: quote(wide) }),
    );
  return { number: line.number, text: cells.join('').trimEnd() };
}

function unseparated(lines: readonly Line[]): Line[] {
  const all = (pattern: RegExp): boolean => lines.every(({ text }) => !pattern.test(text));
  if (!all(/[,;]/)) return lines.map((line) => splitCells(line, /[,;\t]/));
  const spaced = all(/[^\s"']{2}/);
  // With a sign for the floor, any white space separates. Without one, a blank is the floor, and its place counts.
  if (spaced && !all(/[.0O·]/i) && !(all(/[0O·]/i) && !all(/%/)))
    return lines.map(({ number, text }) => ({ number, text: bare(text) }));
  if (spaced && !all(/\t/)) return lines.map((line) => splitCells(line, /\t/));
  const readings = (all(/\t/) ? [8] : [8, 4, 2, 1]).map((stop) =>
    dedent(lines.map(({ number, text }) => ({ number, text: expandTabs(text, stop) }))),
  );
  const raggedness = (rows: Line[]): number => new Set(rows.map(({ text }) => text.length)).size;
  const rows = readings.reduce((best, reading) => (raggedness(reading) < raggedness(best) ? reading : best));
  const evenOnly = spaced && rows.every(({ text }) => !/\S/.test(text.replace(/.(.?)/g, '$1')));
  return evenOnly ? rows.map(({ number, text }) => ({ number, text: text.replace(/(.).?/g, '$1') })) : rows;
}

/**
 * Where a space is the floor, an editor leaves a corridor with both ends open as an empty line. One between two rows
 * that are mostly wall is put back, unless every row is followed by one.
 */
function withCorridors(rows: Line[]): Line[] {
  const isWalls = ({ text }: Line): boolean => 2 * text.replace(/[^#X%@█1]/gi, '').length > text.length;
  const blanksAfter = (i: number): number => (rows[i + 1]?.number ?? 0) - rows[i].number - 1;
  const gaps = [...rows.keys()].filter((i) => blanksAfter(i) > 0);
  const hasFloor = rows.some(({ text }) => /[^#X%@█1]/i.test(text));
  if (
    gaps.length === 0 ||
    (gaps.length === rows.length - 1 && hasFloor) ||
    rows.some(({ text }) => /[.0O·]/i.test(text))
  )
    return rows;
  return rows.flatMap((row, i) => {
    const count =
      blanksAfter(i) > 0 && isWalls(row) && isWalls(rows[i + 1]) ? Math.min(MAX_CORRIDOR, blanksAfter(i)) : 0;
    return [row, ...Array.from({ length: count }, (_, n) => ({ number: row.number + 1 + n, text: '' }))];
  });
}

function widthOf(rows: readonly Line[]): number {
  return rows.reduce((most, { text }) => Math.max(most, text.length), 0);
}

/** The columns that a line with the size gives to these rows, or 0 if it does not fit them. */
function sizedCols(size: readonly number[], rows: readonly Line[]): number {
  const [first, second = first] = size;
  const width = widthOf(rows);
  const digits = rows.some(({ text }) => text.includes('0'));
  for (const [down, across] of [
    [first, second],
    [second, first],
    [2 * first + 1, 2 * second + 1],
    [2 * second + 1, 2 * first + 1],
  ]) {
    if (down === rows.length && (across === width || (across > width && !digits && size.length === 2))) return across;
  }
  return size.length === 1 && first === rows.length ? width : 0;
}

function findRows(all: readonly Line[]): GridRows {
  const lines = listRows(all) ?? all;
  const isRow = ({ text }: Line): boolean => !isTitle(text);
  const first = lines.slice(0, MAX_TITLE_LINES + 1).findIndex((line) => isRow(line) || sizeOf(line.text));
  const last = first < 0 ? -1 : lines.findLastIndex(isRow);
  if (last < 0) throw new NoFormat(NO_MAZE);
  const body = lines.slice(first, last + 1);

  // The size may be two numbers on a line, or a number on each of two. "11 11" may also be a row.
  const [one, two] = body.slice(0, 2).map(({ text }) => sizeOf(text));
  const sizes = one
    ? [...(one.length === 1 && two?.length === 1 ? [{ size: [...one, ...two], skip: 2 }] : []), { size: one, skip: 1 }]
    : [];
  for (const { size, skip } of sizes) {
    const rest = body.slice(skip).filter((line, i) => i > MAX_TITLE_LINES || isRow(line));
    if (skip === 1 && size.length === 1 && rest[0] && sizeOf(rest[0].text) && /[2-9]/.test(rest[0].text)) continue;
    const listed = unseparated(rest);
    const rows = sizedCols(size, listed) > 0 ? listed : withCorridors(listed);
    const cols = sizedCols(size, rows);
    if (cols > 0 && !(size.every((n) => n === 1) && rows.length === 1)) return checked(rows, cols);
    if (size.some((n) => /[2-9]/.test(String(n))) || (skip === 1 && size.length === 2 && size[0] > 1)) {
      checked(rows, 0);
      throw lineError(
        body[0],
        phrase('the size is given as {size}, and the grid has {count} rows of {width}', {
          size: size.join(' × '),
          count: rows.length,
          width: widthOf(rows),
        }),
      );
    }
  }
  const rows = lines === all ? withCorridors(unseparated(body)) : unseparated(body);
  return checked(rows, widthOf(rows));
}

function checked(rows: Line[], cols: number): GridRows {
  for (const line of rows) {
    const stray = STRAY.exec(line.text);
    if (stray) {
      throw lineError(
        line,
        phrase(
          '{stray} is not a wall (# X % @ 1 █), floor (space . 0 O), start (S A P M) or end (E B F G C), so this is no maze that mazebox can read',
          { stray: quote(stray[0]) },
        ),
      );
    }
  }
  return { rows, cols };
}

export function gridRows(lines: readonly Line[]): GridRows {
  try {
    return findRows(lines);
  } catch (error) {
    // If the file is mostly words, such as a class list, say that and do not blame one line.
    const sample = lines.slice(0, 200).map(({ text }) => text.slice(0, 200).replace(/[xo]/gi, '#'));
    const wordy = sample.filter((text) => /\p{L}{2}/u.test(text));
    const hasWalls = sample.some((text) => /^[#%@█01.\s,;"]{3,}$/.test(text));
    throw wordy.length * 2 > sample.length && !hasWalls ? new NoFormat(NO_MAZE) : error;
  }
}
