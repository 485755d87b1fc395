import { goalTest } from '../ends.js';
import { isOpen, type Maze } from '../maze.js';

/** What a maze's rule allows. A trail is the cells that have been stood on, in order. */
export interface Moves {
  /** The cell that a move to a side leads to from the end of a trail, or -1 if the rule allows none. */
  after(trail: readonly number[], side: number): number;
  isWon(trail: readonly number[]): boolean;
  /** What is allowed depends on the whole trail, and not on its last cell alone. */
  remembers: boolean;
}

const last = (trail: readonly number[]): number => trail[trail.length - 1];

export function movesOf(maze: Maze): Moves {
  const { grid, rule } = maze;
  const isGoal = goalTest(maze);
  const plain: Moves = {
    after: (trail, side) => (isOpen(maze, last(trail), side) ? grid.through(last(trail), side) : -1),
    isWon: (trail) => isGoal(last(trail)),
    remembers: false,
  };
  if (rule?.name === 'jump') {
    const after: Moves['after'] = (trail, side) => {
      let cell = last(trail);
      for (let left = rule.numbers[cell]; left > 0 && cell >= 0; left--) cell = grid.neighbour(cell, side);
      return cell === last(trail) ? -1 : cell;
    };
    return { ...plain, after };
  }
  if (rule?.name !== 'collect') return plain;
  return {
    after(trail, side): number {
      const next = plain.after(trail, side);
      return trail.includes(next) || isGoal(last(trail)) ? -1 : next;
    },
    isWon: (trail) => plain.isWon(trail) && rule.items.every((item) => trail.includes(item)),
    remembers: true,
  };
}

/** The cells that can follow a trail, in the order of the sides. */
export function nextCells({ grid }: Maze, moves: Moves, trail: readonly number[]): number[] {
  return Array.from({ length: grid.sides }, (_, side) => moves.after(trail, side)).filter((cell) => cell >= 0);
}
