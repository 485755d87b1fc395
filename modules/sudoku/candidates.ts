import type { Board } from './board.js';

// A set of digits is a bit mask, with the digit 1 in the lowest bit.

export function countOf(set: number): number {
  let count = 0;
  for (let left = set; left; left &= left - 1) count++;
  return count;
}

export function lowestOf(set: number): number {
  return 32 - Math.clz32(set & -set);
}

/** A puzzle that is being solved, with the candidates of each cell. */
export class Candidates {
  /** For each cell, the digits that it may yet have. None for a cell that is filled. */
  readonly marks: Uint16Array;
  blanks: number;

  /** `digits` has 0 for a blank. */
  constructor(
    readonly board: Board,
    digits: readonly number[],
  ) {
    this.marks = new Uint16Array(digits.length).fill((1 << board.size) - 1);
    this.blanks = digits.length;
    for (let cell = 0; cell < digits.length; cell++) if (digits[cell]) this.write(cell, digits[cell]);
  }

  write(cell: number, digit: number): void {
    this.blanks--;
    this.marks[cell] = 0;
    for (const peer of this.board.peers[cell]) this.marks[peer] &= ~(1 << (digit - 1));
  }

  /** The digits that any of some cells may have. */
  marksIn(cells: readonly number[]): number {
    let set = 0;
    for (const cell of cells) set |= this.marks[cell];
    return set;
  }

  /** Removes some candidates from some cells. Returns false if none was there. */
  remove(cells: readonly number[], set: number): boolean {
    if (!(this.marksIn(cells) & set)) return false;
    for (const cell of cells) this.marks[cell] &= ~set;
    return true;
  }
}
