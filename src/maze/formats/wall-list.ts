import { msg } from '../../base/i18n.js';
import { type Phrase, phrase } from '../../base/phrase.js';
import { startOf } from '../ends.js';
import { square } from '../grids/square.js';
import { checkSize } from '../limits.js';
import { type Maze, solidMaze } from '../maze.js';
import { solidify } from '../solidify.js';
import { nearestGoal } from './course-map.js';
import type { Format, Source } from './format.js';
import { type Line, lineError, NoFormat, numberLines, wordsOf } from './text.js';

interface Pair {
  row: number;
  col: number;
  line: Line;
}

function* pairsOf(lines: readonly Line[]): Generator<Pair> {
  let row: number | undefined;
  for (const line of lines) {
    for (const [word] of line.text.matchAll(/-?\d+/g)) {
      if (row === undefined) row = Number(word);
      else {
        yield { row, col: Number(word), line };
        row = undefined;
      }
    }
  }
  if (row !== undefined)
    throw lineError(lines[lines.length - 1], phrase('the wall list ends with a row that has no column'));
}

/** Rows of 0 and 1 are a character grid, even under a line that gives its size. */
function looksLikeGrid(lines: readonly Line[]): boolean {
  const rest = lines.slice(1);
  if (rest.length > 0 && rest.every(({ text }) => wordsOf(text).length === 2))
    return lines.every(({ text }) => wordsOf(text).every((word) => word.length === 1 && word < '2'));
  return (rest.length > 0 ? rest : lines).every(({ text }) => !/[2-9]/.test(text));
}

function read({ lines: all, checkRoom }: Source): Maze | null {
  const lines = numberLines(all);
  if (!lines || looksLikeGrid(lines)) return null;
  const pairs = pairsOf(lines);
  const [size, start, cheese] = [0, 1, 2].map((): Pair | undefined => pairs.next().value);
  const odd = lines.slice(0, 50).filter(({ text }) => wordsOf(text).length % 2 === 1 && wordsOf(text).length > 1);
  if (!size || !start || !cheese || size.row < 1 || size.col < 1 || size.row * size.col < 2 || odd.length > 1) {
    throw new NoFormat(
      phrase(
        'This is no maze: its numbers are neither a grid of 0 and 1 nor a wall list (rows and columns, start, cheese, then a pair for each wall).',
      ),
    );
  }
  checkSize(size.row, size.col);
  checkRoom?.(square.tile(size.row, size.col), true);
  const cellOf = ({ row, col, line }: Pair, what: Phrase): number => {
    if (row >= 0 && row < size.row && col >= 0 && col < size.col) return row * size.col + col;
    throw lineError(
      line,
      phrase('{what} ({row} {col}) is off the map, which has {rows} rows and {cols} columns counted from 0', {
        what,
        row,
        col,
        rows: size.row,
        cols: size.col,
      }),
    );
  };
  const from = cellOf(start, phrase('the start'));
  const to = cellOf(cheese, phrase('the cheese'));
  const solid = new Uint8Array(size.row * size.col);
  for (const wall of pairs) {
    const cell = cellOf(wall, phrase('a wall'));
    if (cell === from || cell === to) {
      const [what, { row, col, line }] =
        cell === from ? ([phrase('the start'), start] as const) : ([phrase('the cheese'), cheese] as const);
      throw lineError(
        line,
        phrase('{what} ({row} {col}) is in a wall, which is listed on line {number}', {
          what,
          row,
          col,
          number: wall.line.number,
        }),
      );
    }
    solid[cell] = 1;
  }
  return { ...solidMaze(size.row, size.col, solid), start: from, goals: [to] };
}

function write(original: Maze): string {
  const maze = solidify(original);
  const { grid, solid } = maze;
  const pair = (cell: number): string => `${grid.place(cell).join(' ')}\n`;
  const parts = [`${grid.rows} ${grid.cols}\n`, pair(startOf(maze)), pair(nearestGoal(maze) ?? 0)];
  for (let row = 0; row < grid.rows; row++) {
    const walls: string[] = [];
    for (let col = 0; col < grid.cols; col++) if (solid[row * grid.cols + col]) walls.push(`${row} ${col}\n`);
    parts.push(walls.join(''));
  }
  return parts.join('');
}

export const wallList: Format = { title: msg('Wall list'), extension: 'dat', read, write };
