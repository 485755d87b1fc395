import { InputError } from '../errors.js';
import { goalTest, startOf } from './ends.js';
import { sieved } from './formats/sieve.js';
import { isNumbers, lineError, linesOf } from './formats/text.js';
import { type Grid, sideTowards } from './grids/grid.js';
import { isOpen, type Maze, placeName } from './maze.js';

export interface PathFault {
  kind: 'start' | 'end' | 'jump' | 'wall' | 'repeat';
  /** The place in the path, from 0. */
  step: number;
  cell: number;
  message: string;
}

/** What is wrong with someone's own path of ranks. A right path has no faults. */
export function checkPath(maze: Maze, path: readonly number[]): PathFault[] {
  const { grid, solid } = maze;
  const start = startOf(maze);
  const off = path.findIndex((cell) => !Number.isInteger(cell) || cell < 0 || cell >= grid.size);
  if (path.length === 0) throw new InputError('The path has no cells.');
  if (off >= 0)
    throw new InputError(`Cell ${off + 1} of the path is off the map, whose ranks run from 0 to ${grid.size - 1}.`);

  const faults: PathFault[] = [];
  const name = (cell: number): string => placeName(grid, cell);
  const seen = new Set<number>();
  for (const [step, cell] of path.entries()) {
    const report = (kind: PathFault['kind'], message: string): number => faults.push({ kind, step, cell, message });
    const before = path[step - 1];
    const side = step > 0 ? sideTowards(grid, before, cell) : -1;
    if (step === 0 && cell !== start)
      report('start', `Wrong first cell: the path begins at ${name(cell)}, and the start is ${name(start)}.`);
    if (step > 0 && side < 0 && before !== cell)
      report('jump', `Move ${step} is a jump: ${name(before)} and ${name(cell)} are not neighbours.`);
    if (solid ? solid[cell] : side >= 0 && !isOpen(maze, before, side))
      report('wall', `Move ${step} passes through a wall (G) at ${name(cell)}.`);
    if (seen.has(cell)) report('repeat', `Move ${step} repeats a cell (R) at ${name(cell)}.`);
    if (step === path.length - 1 && !goalTest(maze)(cell)) {
      report('end', `Wrong last cell: the path stops at ${name(cell)}, and the end is ${name(maze.goals[0])}.`);
    }
    seen.add(cell);
  }
  return faults;
}

/** Reads a path: ranks, `row,column` pairs counted from 1, or what `solve --json` prints. */
export function readPath(text: string, grid: Grid): number[] {
  const lines = linesOf(/"path"\s*:\s*(\[[^\]]*\])/.exec(text)?.[1] ?? sieved(text));
  const plain = lines
    .map(({ number, text: line }) => ({ number, text: line.replace(/[[\]()]|->|\.0+\b/g, ' ') }))
    .filter((line) => /[^\s,]/.test(line.text));
  // A title is passed over. A line with a number in one of its cells is no title.
  const body = plain.slice(
    Math.max(
      0,
      plain.findIndex((line) => isNumbers(line.text) || line.text.split(/[,;\t]/).some(isNumbers)),
    ),
  );
  const stray = body.find((line) => !isNumbers(line.text));
  if (stray) throw lineError(stray, 'a path is a list of ranks, or of row,column pairs counted from 1');
  const numbers = (words: string): number[] => words.match(/-?\d+/g)?.map(Number) ?? [];
  const joined = body.map((line) => line.text).join(' ');
  const groupings = [
    body.map((line) => line.text),
    text.match(/[[(][^[\]()]*[\])]/g) ?? [],
    joined.trim().split(/\s+/),
  ];
  const pairs = groupings
    .map((groups) => groups.map(numbers))
    .find((groups) => groups.length > 1 && groups.every((group) => group.length === 2));
  if (!pairs) return numbers(joined);
  return pairs.map(([row, col]) => {
    const cell = grid.rank(row - 1, col - 1);
    if (cell < 0) throw new InputError(`The path's cell ${row},${col} is off the map. Rows and columns count from 1.`);
    return cell;
  });
}
