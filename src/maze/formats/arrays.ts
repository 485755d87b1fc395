import { quote } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { type Line, lineError } from './text.js';

// Turns an array, as a program's library prints or saves it, into plain rows of 0 and 1.

/** The format is decided from this many first lines. */
const HEAD = 12;
const SAMPLE = 4000;
const WRAPPING = /\b(?:np\.\w+|array|tensor|matrix)\(|\b(?:dtype|shape)=.*|\bnp\.|(?<=true|false)_|[()]/gi;
const NUMBER = String.raw`-?\d+(?:\.\d*)?(?:e[-+]?\d+)?`;
const IS_VALUE = new RegExp(`^(?:${NUMBER}|true|false|\\.\\.\\.)$`, 'i');
const VALUES = new RegExp(`(?<![\\w.])(?:${NUMBER}|true|false)(?![\\w.])`, 'gi');

const TUPLE = /\(((?:\s*(?:[01](?:\.0?)?|true|false)\s*,){2,}[\w\s.]*)\)/gi;
const MATLAB = /^[\w\s=]*\[([\d\s,]*\d[\s,]+\d\s*(?:;[\d\s,]+)+);?\s*\]$/;

/** Joins indented JSON, which has a line for each value, into rows. */
function rejoined(lines: readonly Line[]): Line[] {
  const rows: Line[] = [];
  for (const { number, text } of lines) {
    const part = text.trim();
    if (part === '[' || rows[rows.length - 1].text.at(-1) === ']') rows.push({ number, text: part });
    else rows[rows.length - 1].text += part === ']' ? part : `${part},`;
  }
  return rows;
}

/** Returns the lines with one row of the array in each. */
function inRows(lines: readonly Line[]): readonly Line[] {
  const head = lines.slice(0, HEAD).map(({ text }) => text.trim());
  // A value that is a space has left a gap in the lines, and would be missed.
  const isWhole = lines.at(-1)?.number === lines[0]?.number + lines.length - 1;
  if (head[0] === '[' && head[1] === '[' && isWhole) return rejoined(lines);
  const matrix = lines.length === 1 && head[0].length < SAMPLE * 10 ? MATLAB.exec(head[0]) : null;
  if (matrix) return matrix[1].split(';').map((text) => ({ number: lines[0].number, text: text.trim() }));
  if (!head.some((text) => text.slice(0, SAMPLE).search(TUPLE) >= 0)) return lines;
  return lines.map(({ number, text }) => ({ number, text: text.replace(TUPLE, '[$1]') }));
}

function cellsOf(text: string): string[] {
  return text.replace(WRAPPING, '').match(/[^\s,;"'[\]{}]+/g) ?? [];
}

/** Whether a line has several values, and one of them is longer than a digit, such as `1.0` or `True`. */
function hasLongValues({ text }: Line): boolean {
  const cells = cellsOf(text.slice(0, SAMPLE).replace(/^\s*\w+\s*=/, '')).slice(
    0,
    text.length > SAMPLE ? -1 : undefined,
  );
  return (
    cells.length > 1 &&
    cells.every((cell) => IS_VALUE.test(cell)) &&
    cells.some((cell) => /\d\.|\de|true|false/i.test(cell))
  );
}

function inDigits(line: Line): Line {
  const digitOf = (value: string): string => {
    const number = Number(value.replace(/true/i, '1').replace(/false/i, '0'));
    if (Number.isInteger(number) && number >= 0) return String(number);
    throw lineError(
      line,
      phrase('{value} is neither 1 (wall) nor 0 (floor), so this is no maze', { value: quote(value) }),
    );
  };
  return { number: line.number, text: line.text.replace(WRAPPING, '').replace(VALUES, digitOf) };
}

/** Whether some cells are an index: they count up from 0 or 1, perhaps after a letter, too far to be a row of a maze. */
function counts(cells: readonly string[]): boolean {
  const numbers = cells.map((cell) => Number(/^[VX]?(\d+)$/i.exec(cell)?.[1]));
  return numbers[0] <= 1 && numbers[numbers.length - 1] > 1 && numbers.every((n, i) => n === numbers[0] + i);
}

/** Removes a table's header row and index column. */
function unnumbered(lines: readonly Line[]): readonly Line[] {
  const headingsOf = ({ text }: Line): string[] =>
    text.length < 100_000 ? cellsOf(text.replace(/^"?Unnamed: 0/, '')) : [];
  const head = lines.slice(0, HEAD).findIndex((line) => headingsOf(line).length > 2 && counts(headingsOf(line)));
  const sample = lines.slice(head + 1, head + 3).map(({ text }) => cellsOf(text.slice(0, SAMPLE)));
  const areSquares = sample.every(
    (cells) => cells.length > 2 && cells.slice(1, -1).every((cell) => /^[^2-9]$/.test(cell)),
  );
  if (sample.length < 2 || !areSquares) return lines;
  const rows = lines.slice(head + 1).filter(({ text }) => !/^\[\d+ rows x/.test(text));
  const extra = head < 0 ? undefined : cellsOf(rows[0].text).length - headingsOf(lines[head]).length;
  const firsts = (some: readonly Line[]): string[] => some.map(({ text }) => cellsOf(text.slice(0, 20))[0] ?? '');
  if (extra === 1 || (extra === undefined && counts(firsts(rows.slice(0, 3))) && counts(firsts(rows))))
    return rows.map(({ number, text }) => ({ number, text: text.replace(/^\s*"?\d+"?\s*[,;\s]\s*/, '') }));
  return extra === 0 ? rows : lines;
}

/** Returns the lines unchanged if they are not such an array. */
export function plainArray(written: readonly Line[]): readonly Line[] {
  const lines = inRows(written);
  const head = lines.slice(0, HEAD);
  const shortened = head.find(
    ({ text }) =>
      /[\de.],?\s+\.\.\.,?\s+(\d|true|false)/i.test(text.slice(0, SAMPLE)) &&
      !/[#%@█]/.test(text) &&
      cellsOf(text.slice(0, SAMPLE)).every((cell) => IS_VALUE.test(cell)),
  );
  if (shortened)
    throw lineError(
      shortened,
      phrase('the array was printed with "..." for its middle. Save it whole, with savetxt or to_csv'),
    );
  return unnumbered(head.some(hasLongValues) ? lines.map(inDigits) : lines);
}
