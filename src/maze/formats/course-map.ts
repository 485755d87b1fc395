import { InputError, quote } from '../../base/errors.js';
import { msg } from '../../base/i18n.js';
import { phrase, withTechnical } from '../../base/phrase.js';
import { floorAt, hasEnds } from '../ends.js';
import { checkSize } from '../limits.js';
import { type Maze, solidMaze } from '../maze.js';
import { solidify } from '../solidify.js';
import { solve } from '../solvers/index.js';
import type { Format, Source } from './format.js';
import { type Line, lineError, rowsOfText, wordsOf } from './text.js';

const BEGIN = /^[\s"]*map[\s,;"]{0,9}begin\b/i;
const END = /^[\s"]*map[\s,;"]{0,9}end\b/i;

/** The one floor square that `Start:` or `End:` names. */
function marked(maze: Maze, lines: readonly Line[], key: 'start' | 'end'): number | null {
  const pattern = new RegExp(`^[\\s"]*${key}(?:[\\s"]*:|(?=[\\s,;"]+\\d+[\\s,;"]+\\d+"?$))`, 'i');
  const [line, second] = lines.filter(({ text }) => pattern.test(text));
  if (!line) return null;
  const what = key === 'start' ? phrase('the start') : phrase('the end');
  if (second)
    throw lineError(
      second,
      withTechnical(
        phrase('{what} is on line {number} already', { what, number: line.number }),
        `a second ${key}. The first is on line ${line.number}; a map has only one`,
      ),
    );
  const words = wordsOf(line.text.replace(pattern, '').replace(/[()]/g, ' ')).slice(0, 2);
  if (words.length < 2 || words.some((word) => !/^-?\d+$/.test(word))) {
    throw lineError(line, phrase('{what} needs a row and a column, counted from 1', { what }));
  }
  const [row, col] = words.map(Number);
  return floorAt(
    maze,
    [row, col],
    phrase('Line {number}: {what} (row {row}, column {col})', { number: line.number, what, row, col }),
  );
}

function readRow(line: Line, row: Uint8Array, wall: string): void {
  const words = wordsOf(line.text);
  const stray = words.findIndex((word) => word !== '0' && word !== '1');
  const count = stray < 0 ? words.length : stray;
  if (count !== row.length) {
    const size = count < row.length ? phrase('the row is too short') : phrase('the row is too long');
    const which =
      stray >= 0 && count < row.length
        ? phrase('(0 or 1) before {word}', { word: quote(words[stray]) })
        : phrase('(0 or 1)');
    const values = { size, count, which, cols: row.length };
    throw lineError(line, phrase('{size}. It has {count} squares {which}, and Map Begin says {cols} columns', values));
  }
  for (let col = 0; col < count; col++) row[col] = Number(words[col] === wall);
}

function read({ lines, invert }: Source): Maze | null {
  const begin = lines.findIndex(({ text }) => BEGIN.test(text));
  if (begin < 0) return null;
  const cols = Number(wordsOf(lines[begin].text.replace(BEGIN, '').replace(':', ' '))[0]);
  if (!Number.isInteger(cols) || cols < 1)
    throw lineError(lines[begin], phrase('Map Begin needs the number of columns'));
  const end = lines.findIndex(({ text }, i) => i > begin && END.test(text));
  const rows = lines.slice(begin + 1, end < 0 ? undefined : end);
  checkSize(Math.max(1, rows.length), cols);
  if (end < 0)
    throw new InputError(
      phrase('The map that begins on line {line} has no "Map End:". Is the file cut short?', {
        line: lines[begin].number,
      }),
    );
  if (rows.length === 0) throw lineError(lines[end], phrase('the map has no rows'));

  const solid = new Uint8Array(rows.length * cols);
  for (const [i, line] of rows.entries()) readRow(line, solid.subarray(i * cols, (i + 1) * cols), invert ? '0' : '1');
  const maze = solidMaze(rows.length, cols, solid);
  const outside = [...lines.slice(0, begin), ...lines.slice(end + 1)];
  const goal = marked(maze, outside, 'end');
  return { ...maze, start: marked(maze, outside, 'start'), goals: goal === null ? [] : [goal] };
}

/** For a format with room for one end: the nearest, so that the fewest moves stay the same. */
export function nearestGoal(maze: Maze): number | undefined {
  return (maze.goals.length > 1 && hasEnds(maze) ? solve(maze).path?.at(-1) : undefined) ?? maze.goals[0];
}

function write(original: Maze): string {
  const maze = solidify(original);
  const { grid } = maze;
  const mark = (key: string, cell: number | null | undefined): string =>
    typeof cell === 'number'
      ? `${key}: ${grid
          .place(cell)
          .map((n) => n + 1)
          .join(' ')}\n`
      : '';
  const rows = rowsOfText(
    maze.solid.map((wall) => 48 + wall),
    grid.cols,
    true,
  );
  return `${mark('Start', maze.start)}${mark('End', nearestGoal(maze))}Map Begin: ${grid.cols}\n${rows}Map End:\n`;
}

export const courseMap: Format = { title: msg('Course map'), extension: 'map', read, write };
