import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { createGrid } from '../grids/index.js';
import { type Maze, walledMaze } from '../maze.js';
import { contestEnds } from './contest.js';
import type { Format, Source } from './format.js';
import { lineError, numberLines, wordsOf } from './text.js';

function isCell(words: readonly string[]): boolean {
  return words.length === 6 && words.every((word, i) => (i < 2 ? /^\d+$/ : /^[01]$/).test(word));
}

function read({ lines: all }: Source): Maze | null {
  const lines = numberLines(all);
  if (!lines || lines.length < 4 || !lines.slice(0, 3).every(({ text }) => isCell(wordsOf(text)))) return null;
  // Six columns of nothing but 0 and 1 are a character grid, unless they name the four cells of a 2 × 2 maze.
  const allBits = lines.every(({ text }) => !/[2-9]|\d\d/.test(text));
  if (allBits && (lines.length > 4 || new Set(lines.map(({ text }) => wordsOf(text).slice(0, 2).join())).size < 4))
    return null;

  let rows = 0;
  let cols = 0;
  for (const line of lines) {
    const words = wordsOf(line.text);
    if (!isCell(words))
      throw lineError(line, phrase('a cell is x, y, then 0 or 1 for its north, east, south and west walls'));
    cols = Math.max(cols, Number(words[0]) + 1);
    rows = Math.max(rows, Number(words[1]) + 1);
  }
  const grid = createGrid('square', rows, cols);
  if (lines.length < grid.size) {
    throw new InputError(
      phrase('The file describes {count} cells, and its {cols} × {rows} maze has {size}. Is it cut short?', {
        count: lines.length,
        cols,
        rows,
        size: grid.size,
      }),
    );
  }
  const open = new Uint8Array(grid.size);
  const lineOf = new Int32Array(grid.size);
  for (const line of lines) {
    const [x, y, ...walls] = wordsOf(line.text).map(Number);
    const cell = grid.rank(rows - 1 - y, x);
    if (lineOf[cell])
      throw lineError(line, phrase('cell {x} {y} is already on line {line}', { x, y, line: lineOf[cell] }));
    lineOf[cell] = line.number;
    for (const [side, wall] of walls.entries()) {
      const next = grid.neighbour(cell, side);
      if (next < 0) continue;
      if (lineOf[next] && ((open[next] >> grid.back(cell, side)) & 1) === wall) {
        if (allBits) return null;
        throw lineError(
          line,
          phrase('cell {x} {y} and its neighbour on line {line} disagree about the wall between them', {
            x,
            y,
            line: lineOf[next],
          }),
        );
      }
      open[cell] |= (1 - wall) << side;
    }
  }
  return { ...walledMaze(grid, open), ...contestEnds(grid) };
}

export const micromouseNum: Format = { title: 'Micromouse numbers', extension: 'num', read };
