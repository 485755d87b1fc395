import { InputError } from '../base/errors.js';
import { type Phrase, phrase, withTechnical } from '../base/phrase.js';
import type { Place } from './grids/grid.js';
import type { Maze } from './maze.js';

/** A start and an end as people count them: row and column from 1. */
export interface Ends {
  start?: Place;
  end?: Place;
}

/** Returns the rank of the floor cell at a 1-based row and column. Throws if there is none, with `what` naming it. */
export function floorAt(maze: Maze, [row, col]: Place, what: Phrase): number {
  const { grid } = maze;
  const cell = grid.rank(row - 1, col - 1);
  if (cell < 0)
    throw new InputError(
      phrase('{what} is off the map, which has {rows} rows and {cols} columns.', {
        what,
        rows: grid.rows,
        cols: grid.cols,
      }),
    );
  if (maze.solid?.[cell]) throw new InputError(phrase('{what} is in a wall.', { what }));
  return cell;
}

/** Returns at most three gaps, which is enough to tell that there are too many. */
function borderGaps(maze: Maze, isTaken: (cell: number) => boolean): number[] {
  const { grid, solid } = maze;
  if (!solid)
    return [...new Set(maze.doors.map(([cell]) => cell))].filter((cell) => !isTaken(cell)).sort((a, b) => a - b);
  const gaps: number[] = [];
  for (let row = 0; row < grid.rows && gaps.length < 3; row++) {
    const step = row === 0 || row === grid.rows - 1 ? 1 : Math.max(1, grid.cols - 1);
    for (let cell = row * grid.cols; cell < (row + 1) * grid.cols && gaps.length < 3; cell += step) {
      if (!solid[cell] && !isTaken(cell)) gaps.push(cell);
    }
  }
  return gaps;
}

/**
 * Sets the ends: those given, else the maze's own, else the gaps in its border if there are exactly as many as needed.
 */
export function withEnds(maze: Maze, ends: Ends = {}): Maze {
  let start = ends.start
    ? floorAt(maze, ends.start, phrase('The start {place}', { place: String(ends.start) }))
    : maze.start;
  let goals = ends.end ? [floorAt(maze, ends.end, phrase('The end {place}', { place: String(ends.end) }))] : maze.goals;
  const missing = Number(start === null) + Number(goals.length === 0);
  if (missing > 0) {
    const taken = new Set([start, ...goals]);
    const gaps = borderGaps(maze, (cell) => taken.has(cell));
    if (gaps.length === missing) {
      start ??= gaps[0];
      if (goals.length === 0) goals = gaps.slice(-1);
    }
  }
  const moved = start !== maze.start || String(goals) !== String(maze.goals);
  if (moved && maze.rule)
    throw new InputError(phrase('A maze with a rule is made for its own start and end, which cannot be moved.'));
  return moved ? { ...maze, start, goals, code: null, label: null } : maze;
}

export function hasEnds(maze: Maze): boolean {
  return maze.start !== null && maze.goals.length > 0;
}

/** The start of a maze that has both its ends. */
export function startOf(maze: Maze): number {
  if (maze.start !== null && maze.goals.length > 0) return maze.start;
  const lacks = maze.start !== null ? 'no end' : maze.goals.length > 0 ? 'no start' : 'no start and no end';
  const technical = `The maze has ${lacks}. Give --start ROW,COL and --end ROW,COL, counted from 1 at the top left.`;
  throw new InputError(withTechnical(phrase('The maze needs a start and an end.'), technical));
}

/** A quick test for a goal, however many there are. */
export function goalTest(maze: Maze): (cell: number) => boolean {
  const [only] = maze.goals;
  if (maze.goals.length === 1) return (cell) => cell === only;
  const goals = new Set(maze.goals);
  return (cell) => goals.has(cell);
}

/** The A* heuristic: a lower bound on the moves from a cell to the nearest goal. */
export function goalEstimate({ grid, goals }: Pick<Maze, 'grid' | 'goals'>): (cell: number) => number {
  // Past a few goals the guess costs more than it saves.
  if (goals.length > 16) return () => 0;
  return (cell) => {
    let least = grid.size;
    for (const goal of goals) least = Math.min(least, grid.fewestMoves(cell, goal));
    return least;
  };
}
