import type { Random } from 'mazebox';
import type { Board, Size } from './board.js';
import { LABELS, levelNeeded } from './techniques.js';

export interface Sudoku {
  /** In reading order, with 0 for a blank. */
  puzzle: number[];
  solution: number[];
  level: number;
}

/** For each level, the most blanks, so that an easy one is also short. */
const MOST_BLANKS: Record<Size, number[]> = {
  4: [8, 12, 12, 12, 12],
  6: [18, 24, 28, 28, 28],
  9: [42, 50, 56, 64, 64],
};
const LEAST_BLANKS_AT_THE_TOP = 52;
/** Attempts for each size. A small board seldom or never needs the harder techniques. */
const TRIES: Record<Size, number> = { 4: 60, 6: 800, 9: 300 };
/** The clues that are put back before another try. */
const PUT_BACK = 6;

function shuffled(count: number, random: Random): number[] {
  const order = Int32Array.from(Array(count).keys());
  random.shuffle(order);
  return [...order];
}

/** Fills the blanks of `clues` by trial and error. */
function fullGrid(
  { size, peers }: Board,
  random: Random,
  clues: readonly number[] = Array(size * size).fill(0),
): number[] {
  const digits = [...clues];
  const fill = (cell: number): boolean => {
    if (cell === digits.length) return true;
    if (clues[cell]) return fill(cell + 1);
    for (const less of shuffled(size, random)) {
      digits[cell] = less + 1;
      if (peers[cell].every((peer) => digits[peer] !== less + 1) && fill(cell + 1)) return true;
    }
    digits[cell] = 0;
    return false;
  };
  fill(0);
  return digits;
}

const blanksOf = (puzzle: readonly number[]): number => puzzle.filter((digit) => !digit).length;

/**
 * Removes clues for as long as the level's techniques still solve the puzzle. Up to MEDIUM on 9×9 it keeps them
 * symmetric.
 */
function thinned(board: Board, from: number[], level: number, random: Random): number[] {
  const inPairs = board.size === 9 && level <= 2;
  let puzzle = from;
  for (const cell of shuffled(from.length, random)) {
    if (!puzzle[cell]) continue;
    const fewer = puzzle.with(cell, 0).with(inPairs ? from.length - 1 - cell : cell, 0);
    if (blanksOf(fewer) <= MOST_BLANKS[board.size][level] && levelNeeded(board, fewer, level) >= 0) puzzle = fewer;
  }
  return puzzle;
}

/**
 * The grid to start the next attempt from: a new full one or, for the rare top level, the best so far with some clues
 * added.
 */
function nextStart(board: Board, best: Sudoku | undefined, isTop: boolean, random: Random): Omit<Sudoku, 'level'> {
  if (!best || !isTop) {
    const solution = fullGrid(board, random);
    return { solution, puzzle: solution };
  }
  const { puzzle, solution } = best;
  const back = shuffled(puzzle.length, random)
    .filter((cell) => !puzzle[cell])
    .slice(0, PUT_BACK);
  return { solution, puzzle: puzzle.map((digit, cell) => (back.includes(cell) ? solution[cell] : digit)) };
}

/** A puzzle that was printed before, from its digits in reading order. */
export function sudokuFrom(board: Board, digits: string, random: Random): Sudoku {
  const puzzle = Array.from(digits, Number);
  return { puzzle, solution: fullGrid(board, random, puzzle), level: levelNeeded(board, puzzle, LABELS.length - 1) };
}

/** A puzzle of a level, or else the hardest that was found below it. */
export function makeSudoku(board: Board, level: number, random: Random): Sudoku {
  const isTop = level === LABELS.length - 1;
  let best: Sudoku | undefined;
  for (let tries = 0; !best || (tries < TRIES[board.size] && best.level < level); tries++) {
    const { solution, puzzle: start } = nextStart(board, best, isTop, random);
    const puzzle = thinned(board, start, level, random);
    if (isTop && board.size === 9 && blanksOf(puzzle) < LEAST_BLANKS_AT_THE_TOP) continue;
    const needed = levelNeeded(board, puzzle, level);
    if (!best || needed >= best.level) best = { puzzle, solution, level: needed };
  }
  return best;
}
