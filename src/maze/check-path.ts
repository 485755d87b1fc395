import { UsageError } from '../base/errors.js';
import { goalTest, startOf } from './ends.js';
import { sideTowards } from './grids/grid.js';
import { isOpen, type Maze, placeName } from './maze.js';
import { movesOf, nextCells } from './rules/moves.js';

export interface PathFault {
  kind: 'start' | 'end' | 'jump' | 'wall' | 'repeat' | 'rule' | 'longer';
  /** The index in the path. */
  step: number;
  cell: number;
  message: string;
}

/** Checks a path of ranks, and returns its faults. A correct path has none. */
export function checkPath(maze: Maze, path: readonly number[]): PathFault[] {
  const { grid, solid } = maze;
  const start = startOf(maze);
  const off = path.findIndex((cell) => !Number.isInteger(cell) || cell < 0 || cell >= grid.size);
  if (path.length === 0) throw new UsageError('The path has no cells.');
  if (off >= 0)
    throw new UsageError(`Cell ${off + 1} of the path is off the map, whose ranks run from 0 to ${grid.size - 1}.`);

  const faults: PathFault[] = [];
  const name = (cell: number): string => placeName(grid, cell);
  const seen = new Set<number>();
  const moves = movesOf(maze);
  const passesOverCells = maze.rule?.name === 'jump';
  for (const [step, cell] of path.entries()) {
    const report = (kind: PathFault['kind'], message: string): number => faults.push({ kind, step, cell, message });
    const before = path[step - 1];
    const side = step > 0 ? sideTowards(grid, before, cell) : -1;
    if (step === 0 && cell !== start)
      report('start', `Wrong first cell: the path begins at ${name(cell)}, and the start is ${name(start)}.`);
    if (passesOverCells) {
      if (step > 0 && !nextCells(maze, moves, [before]).includes(cell))
        report('rule', `Move ${step} breaks the rule: the number at ${name(before)} does not lead to ${name(cell)}.`);
    } else if (step > 0 && side < 0 && before !== cell)
      report('jump', `Move ${step} is a jump: ${name(before)} and ${name(cell)} are not neighbours.`);
    if (solid ? solid[cell] : !passesOverCells && side >= 0 && !isOpen(maze, before, side))
      report('wall', `Move ${step} passes through a wall (G) at ${name(cell)}.`);
    if (seen.has(cell)) report('repeat', `Move ${step} repeats a cell (R) at ${name(cell)}.`);
    if (step === path.length - 1 && !goalTest(maze)(cell)) {
      report('end', `Wrong last cell: the path stops at ${name(cell)}, and the end is ${name(maze.goals[0])}.`);
    } else if (step === path.length - 1 && !moves.isWon(path)) report('rule', 'The path does not pick up everything.');
    seen.add(cell);
  }
  return faults;
}
