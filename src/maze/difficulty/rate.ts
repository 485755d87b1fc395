import { goalTest, startOf } from '../ends.js';
import type { Maze } from '../maze.js';
import { ruleEffort } from '../rules/effort.js';
import { hasOwnMoves } from '../rules/rule.js';
import { countSides } from '../sides.js';
import { Queue } from '../solvers/queue.js';
import { flood, search } from '../solvers/search.js';
import { type Effort, effortOf, Ruler, SIGHT } from './effort.js';
import { LABELS, TOP_LEVEL } from './labels.js';

/** The middle of TRIVIAL's band of effort, and the factor from each band to the next. */
const FIRST_EFFORT = 30;
const BAND_FACTOR = 1.45;
/** A false path this deep is a long one. */
const LONG = 10;

/**
 * `first` × `factor` ^ `level`, by repeated multiplication: `**` differs between JavaScript engines in the last digit.
 */
export function atLevel(first: number, factor: number, level: number): number {
  return level === 0 ? first : factor * atLevel(first, factor, level - 1);
}

export function effortAt(level: number): number {
  return atLevel(FIRST_EFFORT, BAND_FACTOR, level);
}

function levelFor(effort: number): number {
  let level = 0;
  while (level < TOP_LEVEL && effort > effortAt(level) * Math.sqrt(BAND_FACTOR)) level++;
  return level;
}

export interface Rating {
  label: string;
  level: number;
  effort: number;
  /** The cells that can be reached from the start. */
  cells: number;
  moves: number;
  turns: number;
  deadEnds: number;
  junctions: number;
  /** Passages more than a perfect maze would have. */
  loops: number;
  /** Branches off the solution that are too deep to see to the end of. */
  wrongTurns: number;
  /** Those of 10 cells or more that at least one person in three is expected to try. */
  temptations: number;
  longestFalsePath: number;
  /** The most moves of the solution in one line, and those in one line at its end. */
  longestStraight: number;
  lastStraight: number;
  /** The share of the solution that lies along the outer wall, and the most cells of it in a row. */
  borderShare: number;
  longestBorderRun: number;
  /** The share of the effort that goes on wrong turnings, from the end where that is less. */
  wrongShare: number;
}

/** The shortest path, with the flood that found it. */
export interface Survey {
  tree: ReturnType<typeof flood>;
  path: number[];
}

export function survey(maze: Maze): Survey | null {
  const tree = flood(maze, [startOf(maze)]);
  const goal = tree.visited.find(goalTest(maze));
  if (goal === undefined) return null;
  const { predecessor } = tree;
  const path: number[] = [];
  for (let cell = goal; cell >= 0; cell = predecessor[cell]) path.push(cell);
  return { tree, path: path.reverse() };
}

function isOnBorder({ grid, solid }: Maze, cell: number): boolean {
  if (solid) {
    const [row, col] = grid.place(cell);
    return Math.min(row, col, grid.rows - 1 - row, grid.cols - 1 - col) <= 1;
  }
  for (let side = 0; side < grid.sides; side++) {
    if (grid.neighbour(cell, side) < 0 && grid.edge(cell, side).length > 0) return true;
  }
  return false;
}

/** Rates a maze from its survey. */
export function rateSurveyed(maze: Maze, { tree, path }: Survey): Rating & { parts: Effort } {
  const parts = effortOf(maze, tree, path);
  // Solid squares take two moves to cross what is one cell between thin walls.
  const effort = Math.round((maze.solid ? parts.total / 2 : parts.total) * 10) / 10;
  const level = levelFor(effort);
  const ruler = new Ruler(maze.grid);
  let turns = 0;
  let straight = 0;
  let longestStraight = 0;
  let onBorder = 0;
  let borderRun = 0;
  let longestBorderRun = 0;
  for (const [i, cell] of path.entries()) {
    const turned = i > 1 && ruler.bend(path[i - 2], path[i - 1], cell) > 0.3;
    if (turned) turns++;
    straight = turned ? 1 : straight + Math.sign(i);
    borderRun = isOnBorder(maze, cell) ? borderRun + 1 : 0;
    onBorder += Math.sign(borderRun);
    longestStraight = Math.max(longestStraight, straight);
    longestBorderRun = Math.max(longestBorderRun, borderRun);
  }
  let deadEnds = 0;
  let junctions = 0;
  let openings = 0;
  for (const cell of tree.visited) {
    const count = countSides(maze.open[cell]);
    openings += count;
    if (count === 1) deadEnds++;
    else if (count > 2) junctions++;
  }
  const wrong = parts.branches.filter(({ depth, lure }) => depth > SIGHT && lure > 0);
  return {
    label: LABELS[level],
    level,
    effort,
    cells: tree.visited.length,
    moves: path.length - 1,
    turns,
    deadEnds,
    junctions,
    loops: openings / 2 - tree.visited.length + 1,
    wrongTurns: wrong.length,
    wrongShare: Math.round((1 - parts.tracing / Math.min(parts.fromStart, parts.fromExit) || 0) * 1000) / 1000,
    temptations: wrong.filter(({ depth, lure }) => depth >= LONG && lure >= 1 / 3).length,
    longestFalsePath: parts.branches.reduce((most, { depth }) => Math.max(most, depth), 0),
    longestStraight,
    lastStraight: straight,
    borderShare: Math.round((onBorder / path.length) * 1000) / 1000,
    longestBorderRun,
    parts,
  };
}

/** The statistics of a way between walls do not apply to a maze with moves of its own, and are 0. */
function rateByRule(maze: Maze): Rating | null {
  const solution = search(maze, new Queue());
  const { path } = solution;
  const work = path && ruleEffort(maze, path, solution);
  if (!path || work === null) return null;
  const effort = Math.round(work * 10) / 10;
  const level = levelFor(effort);
  const statistics = {
    turns: 0,
    deadEnds: 0,
    junctions: 0,
    loops: 0,
    wrongTurns: 0,
    temptations: 0,
    longestFalsePath: 0,
    longestStraight: 0,
    lastStraight: 0,
    borderShare: 0,
    longestBorderRun: 0,
    wrongShare: 0,
  };
  return { label: LABELS[level], level, effort, cells: maze.grid.size, moves: path.length - 1, ...statistics };
}

/** The label, the effort and the statistics of any maze. Null when it has no path. */
export function rate(maze: Maze): Rating | null {
  if (hasOwnMoves(maze)) return rateByRule(maze);
  const surveyed = survey(maze);
  if (!surveyed) return null;
  const { parts: _parts, ...rating } = rateSurveyed(maze, surveyed);
  return rating;
}
