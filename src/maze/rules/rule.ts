import { InputError } from '../../base/errors.js';
import { msg } from '../../base/i18n.js';
import { phrase } from '../../base/phrase.js';
import type { Maze } from '../maze.js';

export type Rule =
  /** The letters on the way through spell the answer. `gaps` are the places in it where a further word begins. */
  | { name: 'letters'; answer: string; letters: Record<number, string>; riddle?: string; gaps?: number[] }
  /** The way must pass every item, and no cell twice. */
  | { name: 'collect'; items: number[] }
  /** From each cell, a move is exactly its number of cells, over any walls. */
  | { name: 'jump'; numbers: number[] };

export type RuleName = Rule['name'];

/** Maze codes store a place in this table. `levels` are the first and last that it suits, and `sides` its fewest and most rows. */
export const RULES = {
  letters: { title: msg('Letters'), levels: [1, 5], sides: [6, 64] },
  collect: { title: msg('Collect'), levels: [2, 8], sides: [6, 32] },
  jump: { title: msg('Jump'), levels: [5, 11], sides: [4, 6] },
} satisfies Record<RuleName, { title: string; levels: number[]; sides: number[] }>;

/** An answer as its boxes stand: a letter for each, and a space between words. */
export function boxesOf({ answer, gaps = [] }: { answer: string; gaps?: number[] }): string[] {
  return [...answer].flatMap((letter, i) => (gaps.includes(i) ? [' ', letter] : letter));
}

/** Whether its rule changes which moves are allowed. Letters lie on an ordinary maze. */
export function hasOwnMoves({ rule }: Pick<Maze, 'rule'>): boolean {
  return rule !== undefined && rule.name !== 'letters';
}

/** Throws for a maze whose rule changes the moves. It is for whatever knows only of walls. */
export function refuseOwnMoves(maze: Maze): void {
  if (!maze.rule || !hasOwnMoves(maze)) return;
  throw new InputError(
    phrase('This is a {rule} maze. Only depth-first and breadth-first search can follow its rule.', {
      rule: { id: RULES[maze.rule.name].title },
    }),
  );
}
