import type { Command } from 'commander';
import { known, plain } from '../base/errors.js';
import { contestEnds } from '../maze/formats/contest.js';
import { isRectangle } from '../maze/grids/grid.js';
import { type Maze, placeName } from '../maze/maze.js';
import { MICE, type MouseName } from '../maze/mice/index.js';
import { requireSquares } from '../maze/mms/robot.js';
import { refuseOwnMoves } from '../maze/rules/rule.js';
import type { Outcome } from '../programs/referee.js';
import { wholeNumber } from './flags.js';

export function mouseNames(names: string, before: MouseName[] = []): MouseName[] {
  return [
    ...before,
    ...(names === 'all' ? Object.keys(MICE) : names.split(',')).map((name) => known(MICE, name.trim(), 'mouse')),
  ];
}

/** The flags of every command that runs people's programs. */
export function programFlags(command: Command): Command {
  return command
    .option('--trust', "run students' programs with your own rights, and in no sandbox")
    .option('--speed-runs', 'let a program go on after it arrives, and score its best run')
    .option('--timeout <SECONDS>', 'how long a program may go without a move', wholeNumber('--timeout', 1, 3600), 5);
}

/** Warns of ends that are not a contest's. The protocol cannot tell a program the ends, so most assume those. */
export function checkCourse(name: string, maze: Maze): void {
  refuseOwnMoves(maze);
  requireSquares(maze);
  const { grid, start, goals } = maze;
  const usual = contestEnds(grid);
  const hasCentre = goals.length === usual.goals.length && usual.goals.every((goal) => goals.includes(goal));
  if (start === null || goals.length === 0 || (isRectangle(grid) && start === usual.start && hasCentre)) return;
  console.error(
    `Warning: ${plain(name)} runs from ${placeName(grid, start)} to ${placeName(grid, goals[0])} (row,column). An mms program cannot be told so, and most expect to go from the bottom left to the centre.`,
  );
}

export function tellFault(who: string, { fault = '', log = [] }: Outcome): void {
  console.error([plain(`${who}: ${fault}`), ...log.map((line) => `  | ${line}`)].join('\n'));
}
