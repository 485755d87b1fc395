import { InputError } from '../../base/errors.js';
import { msg } from '../../base/i18n.js';
import { phrase } from '../../base/phrase.js';
import { square } from '../grids/square.js';
import { checkSize } from '../limits.js';
import { type Maze, solidMaze } from '../maze.js';
import { solidify, solidifyPath } from '../solidify.js';
import type { Format, Source } from './format.js';
import { gridRows } from './grid-rows.js';
import { type Line, lineError, rowsOfText } from './text.js';

/** In a Pac-Man layout a G is a ghost, and a dot is food: the end, if it is the only one. */
function endSigns(rows: readonly Line[]): string {
  const text = rows.some((line) => line.text.includes('%')) ? rows.map((line) => line.text).join('') : '';
  const dot = text.indexOf('.');
  if (dot < 0) return 'EBFGC';
  if (dot === text.lastIndexOf('.') && !/[EBFC]/i.test(text)) return '.';
  return /P/i.test(text) ? 'EBFC' : 'EBFGC';
}

function read({ lines, invert, checkRoom }: Source): Maze {
  const { rows, cols } = gridRows(lines);
  checkSize(rows.length, cols);
  checkRoom?.(square.tile(rows.length, cols), true);
  const walls = `#X%@█${invert ? 0 : 1}`;
  const ends = endSigns(rows);
  const digits = rows.some(({ text }) => text.includes('0')) && rows.every(({ text }) => !/[#X%@█. ]/i.test(text));
  const solid = new Uint8Array(rows.length * cols);
  const goals: number[] = [];
  let start: { cell: number; line: Line } | undefined;

  for (const [row, line] of rows.entries()) {
    // An editor strips trailing spaces, but never zeros.
    if (digits && line.text.length < cols)
      throw lineError(
        line,
        phrase('the row is too short. It has {count} squares, and the longest has {cols}', {
          count: line.text.length,
          cols,
        }),
      );
    const text = line.text.toUpperCase();
    for (let col = 0, cell = row * cols; col < text.length; col++, cell++) {
      if (walls.includes(text[col])) solid[cell] = 1;
      else if (ends.includes(text[col])) goals.push(cell);
      else if ('SAPM'.includes(text[col])) {
        if (start)
          throw lineError(
            line,
            phrase('a second start ({sign}). The first is on line {number}; a maze has only one', {
              sign: line.text[col],
              number: start.line.number,
            }),
          );
        start = { cell, line };
      }
    }
  }
  const marked = start !== undefined && goals.length > 0;
  const plausible =
    solid.includes(0) && (solid.includes(1) ? solid.length > 2 : marked || (rows.length > 1 && cols > 1));
  if (!plausible || (rows.length === 1 && lines.length > 1 && !marked))
    throw new InputError(phrase('This is no maze: it needs rows of both walls and floor.'));
  return { ...solidMaze(rows.length, cols, solid), start: start?.cell ?? null, goals };
}

/**
 * A maze as text. `signs` has the characters for a wall, the floor, the path, the start and an end.
 * `marks` puts others on squares of the maze's solid form.
 */
export function gridText(
  original: Maze,
  signs: string,
  path: readonly number[] = [],
  marks: Iterable<[number, string]> = [],
): string {
  const maze = solidify(original);
  const [wall, floor, trail, start, end] = new TextEncoder().encode(signs);
  const codes = maze.solid.map((solid) => (solid ? wall : floor));
  for (const square of solidifyPath(original, path)) codes[square] = trail;
  for (const goal of maze.goals) codes[goal] = end;
  if (maze.start !== null) codes[maze.start] = start;
  for (const [square, sign] of marks) codes[square] = sign.charCodeAt(0);
  return rowsOfText(codes, maze.grid.cols);
}

export const characterGrid: Format = {
  title: msg('Character grid'),
  extension: 'txt',
  read,
  write: (maze, path) => gridText(maze, '#.oSE', path),
  showsPath: true,
};
