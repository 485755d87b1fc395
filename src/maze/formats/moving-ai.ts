import { InputError, quote } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { checkSize } from '../limits.js';
import { type Maze, solidMaze } from '../maze.js';
import type { Format, Source } from './format.js';
import { lineError, wordsOf } from './text.js';

function read({ lines }: Source): Maze | null {
  const head = lines.slice(0, 20).map(({ text }) => wordsOf(text.slice(0, 80).toLowerCase()));
  const type = head.findIndex(([key, value]) => key === 'type' && value === 'octile');
  if (type < 0) return null;
  const [rows, cols] = ['height', 'width'].map((name) => Number(head.slice(type).find(([key]) => key === name)?.[1]));
  const map = head.findIndex((words, i) => i > type && words.join() === 'map');
  if (!(Number.isInteger(rows) && Number.isInteger(cols) && rows > 0 && cols > 0)) {
    throw lineError(lines[type], phrase('"type octile" must be followed by "height N" and "width N"'));
  }
  checkSize(rows, cols);
  if (map < 0) throw lineError(lines[type], phrase('the rows of an octile map must follow a line that says "map"'));
  const body = lines.slice(map + 1);
  if (body.length !== rows)
    throw new InputError(
      phrase('The header says height {rows}, and the map has {count} rows.', { rows, count: body.length }),
    );

  const solid = new Uint8Array(rows * cols);
  for (const [row, line] of body.entries()) {
    const squares = wordsOf(line.text).join('').toUpperCase();
    const stray = /[^.GS@OTW]/.exec(squares);
    if (stray)
      throw lineError(
        line,
        phrase('{stray} is neither ground (. G S) nor an obstacle (@ O T W)', { stray: quote(stray[0]) }),
      );
    if (squares.length !== cols)
      throw lineError(
        line,
        phrase('the row has {count} squares, and the header says width {cols}', { count: squares.length, cols }),
      );
    for (let col = 0; col < cols; col++) solid[row * cols + col] = Number(!'.GS'.includes(squares[col]));
  }
  return solidMaze(rows, cols, solid);
}

export const movingAi: Format = { title: 'Moving AI map', extension: 'map', read };
