import type { Board } from './board.js';
import { Candidates, countOf, lowestOf } from './candidates.js';

// The solving techniques that grade a puzzle. None guesses, so a puzzle that they solve has exactly one solution.

/** Applies one deduction. Returns false if it found none. */
type Technique = (work: Candidates) => boolean;

/** Hidden single: a digit has one place left in a unit. */
function onlyPlace(work: Candidates, units: readonly number[][]): boolean {
  const before = work.blanks;
  for (const unit of units) {
    let once = 0;
    let twice = 0;
    for (const cell of unit) {
      twice |= once & work.marks[cell];
      once |= work.marks[cell];
    }
    if (once === twice) continue;
    for (const cell of unit) if (work.marks[cell] & ~twice) work.write(cell, lowestOf(work.marks[cell] & ~twice));
  }
  return work.blanks < before;
}

/** Naked single: a cell has one candidate left. */
const onlyDigit: Technique = (work) => {
  const cell = work.marks.findIndex((set) => countOf(set) === 1);
  if (cell >= 0) work.write(cell, lowestOf(work.marks[cell]));
  return cell >= 0;
};

/** A digit that a box can have only on one line is nowhere else on that line, and the other way round. */
const pointing: Technique = (work) =>
  work.board.crossings.some(({ shared, restOfBox, restOfLine }) => {
    const set = work.marksIn(shared);
    return (
      work.remove(restOfLine, set & ~work.marksIn(restOfBox)) || work.remove(restOfBox, set & ~work.marksIn(restOfLine))
    );
  });

/**
 * Calls back with each choice of `count` sets that have only `count` members among them, until the callback returns
 * true.
 */
function someLocked(
  sets: readonly number[],
  count: number,
  use: (chosen: number, members: number) => boolean,
): boolean {
  const extend = (from: number, chosen: number, members: number, left: number): boolean => {
    if (left === 0) return use(chosen, members);
    for (let i = from; i < sets.length; i++) {
      const more = members | sets[i];
      if (sets[i] && countOf(more) <= count && extend(i + 1, chosen | (1 << i), more, left - 1)) return true;
    }
    return false;
  };
  return extend(0, 0, 0, count);
}

/** The places in a unit where a digit may be, as a set. */
function placesOf({ marks }: Candidates, unit: readonly number[], bit: number): number {
  return unit.reduce((set, cell, i) => (marks[cell] & bit ? set | (1 << i) : set), 0);
}

const among = (cells: readonly number[], set: number): number[] => cells.filter((_, i) => set & (1 << i));

/** Naked and hidden subsets: `count` cells of a unit share `count` candidates, or `count` digits share `count` places. */
function subsets(count: number): Technique {
  return (work) =>
    work.board.units.some(
      (unit) =>
        someLocked(
          unit.map((cell) => work.marks[cell]),
          count,
          (cells, digits) => work.remove(among(unit, ~cells), digits),
        ) ||
        someLocked(
          unit.map((_, digit) => placesOf(work, unit, 1 << digit)),
          count,
          (digits, cells) => work.remove(among(unit, cells), ~digits),
        ),
    );
}

/** In two rows a digit has the same two places, so it is nowhere else in those columns; or the other way round. */
const xWing: Technique = (work) =>
  [work.board.rows, work.board.cols].some((lines) =>
    lines.some((_, digit) =>
      someLocked(
        lines.map((line) => placesOf(work, line, 1 << digit)),
        2,
        (chosen, places) =>
          work.remove(
            lines.flatMap((line, i) => (chosen & (1 << i) ? [] : among(line, places))),
            1 << digit,
          ),
      ),
    ),
  );

/** A cell is X or Y, and sees one that is X or Z and one that is Y or Z. Whatever sees both of those is not Z. */
const xyWing: Technique = (work) => {
  const { marks, board } = work;
  return board.peers.some((peers, pivot) => {
    if (countOf(marks[pivot]) !== 2) return false;
    const wings = peers.filter((cell) => countOf(marks[cell]) === 2 && countOf(marks[cell] & marks[pivot]) === 1);
    return wings.some((one) =>
      wings.some(
        (other) =>
          (marks[one] ^ marks[other]) === marks[pivot] &&
          work.remove(
            board.peers[one].filter((cell) => board.peers[other].includes(cell)),
            marks[one] & marks[other],
          ),
      ),
    );
  });
};

/** Each label, with the techniques that it adds to those before it. */
const LEVELS: Record<string, Technique[]> = {
  GENTLE: [(work) => onlyPlace(work, work.board.boxes)],
  EASY: [(work) => onlyPlace(work, work.board.units)],
  MEDIUM: [onlyDigit],
  HARD: [pointing, subsets(2)],
  FIENDISH: [subsets(3), xWing, xyWing],
};

export const LABELS: readonly string[] = Object.keys(LEVELS);
const TECHNIQUES = Object.values(LEVELS);

/** The level of the hardest technique that a puzzle needs, when the easiest is always tried first. -1 if past `most`. */
export function levelNeeded(board: Board, puzzle: readonly number[], most: number): number {
  const work = new Candidates(board, puzzle);
  let hardest = 0;
  for (let level = 0; work.blanks > 0; ) {
    if (level > most) return -1;
    const helped = TECHNIQUES[level].some((technique) => technique(work));
    if (helped) hardest = Math.max(hardest, level);
    level = helped ? 0 : level + 1;
  }
  return hardest;
}
