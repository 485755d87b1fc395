import type { Drawing, Paper } from 'mazebox';
import { font } from 'mazebox/paper';
import type { Board } from './board.js';
import type { Sudoku } from './make.js';

// In dots.
const THIN = 2;
const THICK = 4;
const LARGEST_CELL = 88;
/** The least that keeps a thick line within the heat limits on 58 mm paper. */
const DEGREES = 2;
const TILTED_SHARE = 0.965;

export function sudokuPicture(
  { size, box }: Board,
  { puzzle, solution }: Sudoku,
  paper: Paper,
  solved: boolean,
): Drawing {
  const cell = Math.min(LARGEST_CELL, 2 * Math.floor((paper.width * TILTED_SHARE - THICK) / size / 2));
  const side = cell * size + THICK;
  return {
    type: 'drawing',
    width: side,
    height: side,
    angle: DEGREES,
    draw(context): void {
      for (let line = 0; line <= size; line++) {
        const [upright, level] = box.map((cells) => (line % cells === 0 ? THICK : THIN));
        context.fillRect(line * cell, 0, upright, side);
        context.fillRect(0, line * cell, side, level);
      }
      context.textAlign = 'center';
      for (const [at, digit] of (solved ? solution : puzzle).entries()) {
        // On a key, the clues stay larger than the answers.
        const tall = Math.round(cell * (puzzle[at] ? 0.76 : 0.54));
        const [x, y] = [at % size, Math.floor(at / size)].map((place) => (place + 0.5) * cell + THICK / 2);
        context.font = font(tall, puzzle[at] > 0);
        if (digit) context.fillText(String(digit), x, y + tall * 0.35);
      }
    },
  };
}
