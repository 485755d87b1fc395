import { InputError } from '../../base/errors.js';
import { msg } from '../../base/i18n.js';
import { phrase } from '../../base/phrase.js';
import { type Grid, isRectangle } from '../grids/grid.js';
import { createGrid } from '../grids/index.js';
import { isOpen, type Maze, walledMaze } from '../maze.js';
import type { Format, Source } from './format.js';
import { type Line, lineError, wordsOf } from './text.js';

const SIDES = 'NESW';
const HEADING = 'EWNS';

function ends({ size }: Grid): Pick<Maze, 'start' | 'goals'> {
  return { start: size - 1, goals: [0] };
}

function numbersOf(line: Line): number[] {
  const words = wordsOf(line.text.replace(/[()']/g, ' ')).slice(-6);
  const numbers = words.map(Number);
  if (numbers.length === 6 && numbers.every((n, i) => (i < 2 ? Number.isInteger(n) && n > 0 : n === 0 || n === 1)))
    return numbers;
  throw lineError(line, phrase('a row is a cell such as "(1, 2)", then 0 or 1 for each of its four sides'));
}

function read({ lines }: Source): Maze | null {
  const headings = lines.slice(0, 12).map(({ text }) => wordsOf(text.slice(0, 80).toUpperCase()).join(' '));
  const head = headings.findIndex((text) => /^CELL( [NESW]){4}$/.test(text) && new Set(text.slice(5)).size === 5);
  if (head < 0) return null;
  const order = headings[head]
    .split(' ')
    .slice(1)
    .map((letter) => SIDES.indexOf(letter));
  const body = lines.slice(head + 1);
  let rows = 1;
  let cols = 1;
  for (const [row, col] of body.map(numbersOf)) {
    rows = Math.max(rows, row);
    cols = Math.max(cols, col);
  }
  if (body.length < Math.max(2, rows * cols))
    throw new InputError(
      phrase('The file describes {count} cells, and its maze is {rows} × {cols}. Is it cut short?', {
        count: body.length,
        rows,
        cols,
      }),
    );
  const grid = createGrid('square', rows, cols);
  const open = new Uint8Array(grid.size);
  const lineOf = new Int32Array(grid.size);
  for (const line of body) {
    const [row, col, ...ways] = numbersOf(line);
    const cell = grid.rank(row - 1, col - 1);
    if (lineOf[cell])
      throw lineError(line, phrase('cell ({row}, {col}) is already on line {line}', { row, col, line: lineOf[cell] }));
    lineOf[cell] = line.number;
    for (const [i, side] of order.entries()) {
      const next = grid.neighbour(cell, side);
      if (next < 0) continue;
      if (lineOf[next] && ((open[next] >> grid.back(cell, side)) & 1) !== ways[i])
        throw lineError(
          line,
          phrase('cell ({row}, {col}) and its neighbour on line {line} disagree about the wall between them', {
            row,
            col,
            line: lineOf[next],
          }),
        );
      open[cell] |= ways[i] << side;
    }
  }
  return { ...walledMaze(grid, open), ...ends(grid) };
}

function write(maze: Maze): string {
  const { grid } = maze;
  if (!isRectangle(grid))
    throw new InputError(phrase("pyamaze's CSV holds only a rectangle of squares. Use json, svg, png or pdf."));
  const line = (row: number, col: number): string =>
    `"(${row + 1}, ${col + 1})",${[...HEADING].map((way) => Number(isOpen(maze, grid.rank(row, col), SIDES.indexOf(way))))}\n`;
  const columns = Array.from({ length: grid.cols }, (_, col) =>
    Array.from({ length: grid.rows }, (_each, row) => line(row, col)).join(''),
  );
  return `  cell  ,${[...HEADING]}\n${columns.join('')}`;
}

export const pyamaze: Format = { title: msg("pyamaze's CSV"), extension: 'csv', read, write, ends };
