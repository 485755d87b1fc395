import { InputError, quote } from '../../base/errors.js';
import { msg } from '../../base/i18n.js';
import { phrase } from '../../base/phrase.js';
import { isRectangle } from '../grids/grid.js';
import { createGrid } from '../grids/index.js';
import { EAST, NORTH, SOUTH, WEST } from '../grids/square.js';
import { type Door, hasWall, type Maze, toggleSide, walledMaze } from '../maze.js';
import { solidify } from '../solidify.js';
import { solve } from '../solvers/index.js';
import { CONTEST_SIDE, contestEnds } from './contest.js';
import type { Format, Source } from './format.js';
import { dedent, expandTabs, type Line, lineError } from './text.js';

/** A tab may stand for the way to a tab stop, or for the spaces between two posts. */
const TAB_READINGS: readonly ((text: string) => string)[] = [
  ...[8, 4, 2, 1].map(
    (stop) =>
      (text: string): string =>
        expandTabs(text, stop),
  ),
  ...[2, 3, 4, 8].map(
    (width) =>
      (text: string): string =>
        text.replaceAll('\t', ' '.repeat(width)),
  ),
];

function isPostRow(text: string): boolean {
  return /^\s*[o+][-\s]+[o+]/i.test(text) && !/[^-o+\s]/i.test(text);
}

/** The rows of posts, and the row of cells after each. A row of cells with no wall at all is a blank line. */
function pairRows(lines: readonly Line[], pitch: number): { posts: Line[]; cells: Line[] } {
  const posts: Line[] = [];
  const cells: Line[] = [];
  for (const line of lines) {
    if (/^[o+]/i.test(line.text)) {
      if (cells.length < posts.length) cells.push({ number: line.number, text: '' });
      posts.push(line);
    } else if (cells.push(line) > posts.length)
      throw lineError(line, phrase('a row of posts is missing above this row'));
  }
  const width = posts[0].text.length;
  for (const line of posts) {
    const fits =
      line.text.length === width &&
      (width - 1) % pitch === 0 &&
      [...line.text].every((c, i) => (i % pitch ? '- ' : 'oO+').includes(c));
    if (!fits)
      throw lineError(line, phrase('the posts do not line up with those on line {line}', { line: posts[0].number }));
  }
  return { posts, cells };
}

function parse(lines: readonly Line[]): Maze {
  const pitch = lines[0].text.slice(1).search(/[o+]/i) + 1;
  const { posts, cells } = pairRows(lines, pitch);
  const grid = createGrid('square', cells.length, (posts[0].text.length - 1) / pitch);
  const open = new Uint8Array(grid.size);
  const doors: Door[] = [];
  const goals: number[] = [];
  let start: { cell: number; line: Line } | undefined;

  for (const [row, line] of cells.entries()) {
    const text = line.text.toUpperCase();
    for (let at = 0; at < text.length; at++) {
      const cell = grid.rank(row, Math.floor(at / pitch));
      const inside = at % pitch > 0 && cell >= 0;
      if (text[at] === ' ' || (inside && '*.'.includes(text[at]))) continue;
      if (text[at] === '|' && at % pitch === 0 && at <= grid.cols * pitch) continue;
      if (inside && text[at] === 'S') {
        if (start)
          throw lineError(
            line,
            phrase('a second start. The first is on line {number}; a maze has only one', { number: start.line.number }),
          );
        start = { cell, line };
      } else if (inside && 'GE'.includes(text[at])) goals.push(cell);
      else
        throw lineError(
          line,
          phrase('{sign} in column {column} is not a wall between posts, S or G', {
            sign: quote(line.text[at] ?? ''),
            column: at + 1,
          }),
        );
    }
    for (let col = 0; col < grid.cols; col++) {
      const cell = grid.rank(row, col);
      const left = col * pitch;
      const level = (postRow: Line): boolean => postRow.text.slice(left + 1, left + pitch).includes('-');
      const walls = [level(posts[row]), text[left + pitch] === '|', level(posts[row + 1]), text[left] === '|'];
      for (const [side, wall] of walls.entries()) {
        if (wall) continue;
        if (grid.neighbour(cell, side) < 0) doors.push([cell, side]);
        else if (side === EAST || side === SOUTH) toggleSide(grid, open, cell, side);
      }
    }
  }
  return { ...walledMaze(grid, open), start: start?.cell ?? null, goals, doors };
}

/** A contest's maze is often saved with no marks. Two doors are ends of their own. */
function withContestEnds(maze: Maze): Maze {
  const { grid, start, goals, doors } = maze;
  const isBare = start === null && goals.length === 0 && new Set(doors.map(([cell]) => cell)).size !== 2;
  if (!isBare || grid.rows !== CONTEST_SIDE || grid.cols !== CONTEST_SIDE) return maze;
  const contest = { ...maze, ...contestEnds(grid) };
  return solve(contest).path ? contest : maze;
}

function read({ lines }: Source): Maze | null {
  const first = lines.findIndex(({ text }) => isPostRow(text) && /[-+]|\s\s/.test(text));
  const last = lines.findLastIndex(({ text }) => isPostRow(text));
  // A character grid may have a row of O with spaces between, but it has no bars and no dashes.
  if (first < 0 || first === last || !lines.some(({ text }) => /\||[o+]-/i.test(text))) return null;
  const stray = [lines[first - 1], lines[last + 1]].find((line) => line && /^\s*(\||[o+]-)/i.test(line.text));
  if (stray)
    throw lineError(stray, phrase('the maze must begin and end with a whole row of posts. Is the file cut short?'));
  const body = lines.slice(first, last + 1);
  let firstError: unknown;
  for (const reading of body.some(({ text }) => text.includes('\t')) ? TAB_READINGS : TAB_READINGS.slice(0, 1)) {
    try {
      const rows = dedent(body.map(({ number, text }) => ({ number, text: reading(text) })));
      const askew = [rows[0], rows[rows.length - 1]].find(({ text }) => text.startsWith(' '));
      if (askew) throw lineError(askew, phrase('the row of posts is out of line with the rest'));
      return withContestEnds(parse(rows));
    } catch (error) {
      firstError ??= error;
    }
  }
  throw firstError;
}

function write(original: Maze, path: readonly number[] = []): string {
  if (original.grid.shape !== 'square')
    throw new InputError(
      phrase('Posts and walls hold only squares, and this is a {shape} maze. Use json, svg, png or pdf.', {
        shape: original.grid.shape,
      }),
    );
  const maze = isRectangle(original.grid) ? original : solidify(original);
  const { grid } = maze;
  const marks = new Map<number | null, string>(maze === original ? path.map((cell) => [cell, '*']) : []);
  for (const goal of maze.goals) marks.set(goal, 'G');
  marks.set(maze.start, 'S');
  const across = (row: number, part: (cell: number) => string): string =>
    Array.from({ length: grid.cols }, (_, col) => part(grid.rank(row, col))).join('');
  const posts = (row: number, side: number): string =>
    `${across(row, (cell) => (hasWall(maze, cell, side) ? 'o---' : 'o   '))}o\n`;
  const bar = (cell: number, side: number): string => (hasWall(maze, cell, side) ? '|' : ' ');
  const parts = [posts(0, NORTH)];
  for (let row = 0; row < grid.rows; row++) {
    const cells = across(row, (cell) => ` ${marks.get(cell) ?? ' '} ${bar(cell, EAST)}`);
    parts.push(`${bar(grid.rank(row, 0), WEST)}${cells.trimEnd()}\n`, posts(row, SOUTH));
  }
  return parts.join('');
}

export const posts: Format = { title: msg('Posts and walls'), extension: 'txt', read, write, showsPath: true };
