import type { Grid } from '../grids/grid.js';
import { isOpen, type Maze } from '../maze.js';
import type { Solution } from '../solvers/solution.js';

// A model of a person with a pencil, in moves along a straight passage. docs/difficulty.md explains it.
// It uses only arithmetic and square roots, so every engine chooses the same mazes.

/** A dead end of this many cells or fewer is seen, and not entered. */
export const SIGHT = 2;
/** The usual effort of following one move of a solution, with its share of the turns. */
export const EFFORT_OF_A_MOVE = 1.35;
const GLANCE = 0.3;
/** A right angle costs this much on top of the move. */
const TURN = 0.6;
/** Coming back is quicker than going. */
const THERE_AND_BACK = 1.5;
/** Open ground is taken in by eye, so a cell of it costs next to nothing. */
const OPEN_GROUND = 0.05;
/** How far along a branch one looks to judge where it leads. */
const LOOK_AHEAD = 3;

/** A side branch off the solution. */
export interface Branch {
  /** The index in the path where it forks. */
  step: number;
  /** The cells to its furthest dead end. */
  depth: number;
  /** The chance that it is tried by someone going from the start, and by someone going from the exit. */
  lure: number;
  lureFromExit: number;
  /** Its first step comes nearer the exit than the correct step does. */
  headsForExit: boolean;
  /** The effort of trying it. */
  cost: number;
}

export interface Effort {
  /** Following the solution and nothing else. */
  tracing: number;
  /** Working from the start alone, and from the exit alone. */
  fromStart: number;
  fromExit: number;
  /** From the start, and always taking the step that comes nearest the exit. */
  greedy: number;
  /** The mean of working from the start and from both ends. */
  total: number;
  branches: Branch[];
}

const knownCentres = new WeakMap<Grid, Float32Array>();

function centresOf(grid: Grid): Float32Array {
  let centres = knownCentres.get(grid);
  if (!centres) {
    centres = new Float32Array(grid.size * 2);
    for (let cell = 0; cell < grid.size; cell++) centres.set(grid.centre(cell), cell * 2);
    knownCentres.set(grid, centres);
  }
  return centres;
}

/** Geometry on the centres of a grid's cells. */
export class Ruler {
  private readonly at: Float32Array;

  constructor(grid: Grid) {
    this.at = centresOf(grid);
  }

  between(a: number, b: number): number {
    const across = this.at[2 * a] - this.at[2 * b];
    const down = this.at[2 * a + 1] - this.at[2 * b + 1];
    return Math.sqrt(across * across + down * down);
  }

  /** 0 for straight on at `b`, 1 for a right angle. */
  bend(a: number, b: number, c: number): number {
    const { at } = this;
    const along =
      (at[2 * b] - at[2 * a]) * (at[2 * c] - at[2 * b]) +
      (at[2 * b + 1] - at[2 * a + 1]) * (at[2 * c + 1] - at[2 * b + 1]);
    return 1 - along / (this.between(a, b) * this.between(b, c));
  }

  /** How attractive the direction from one cell to another is to someone heading for `target`, from 1 to 9. */
  appeal(from: number, to: number, target: number): number {
    const gain = (this.between(from, target) - this.between(to, target)) / LOOK_AHEAD;
    const lean = 2 + Math.max(-1, Math.min(1, gain));
    return lean * lean;
  }
}

type Tree = Pick<Solution, 'visited' | 'predecessor'>;

/** Whether a cell is one of four squares with no wall among them. */
function isOpenGround(maze: Maze, cell: number): boolean {
  if (maze.grid.shape !== 'square') return false;
  const leads = (first: number, then: number): boolean =>
    isOpen(maze, cell, first) && isOpen(maze, maze.grid.through(cell, first), then);
  for (let side = 0; side < 4; side++) if (leads(side, (side + 1) % 4) && leads((side + 1) % 4, side)) return true;
  return false;
}

function branchesOf(maze: Maze, ruler: Ruler, { visited, predecessor }: Tree, path: readonly number[]): Branch[] {
  const size = predecessor.length;
  const stepOf = new Int32Array(size).fill(-1);
  for (let step = 0; step < path.length; step++) stepOf[path[step]] = step;
  const depth = new Int32Array(size);
  const deepest = new Int32Array(size);
  const cost = new Float32Array(size);
  const last = path.length - 1;
  const branches: Branch[] = [];

  for (let i = visited.length - 1; i > 0; i--) {
    const cell = visited[i];
    if (stepOf[cell] >= 0) continue;
    const parent = predecessor[cell];
    const seen = ++depth[cell] <= SIGHT;
    let effort = GLANCE;
    if (isOpenGround(maze, cell)) effort = cost[cell] + OPEN_GROUND;
    else if (!seen) effort = cost[cell] + THERE_AND_BACK * (1 + TURN * ruler.bend(parent, cell, deepest[cell]));
    const step = stepOf[parent];
    if (step < 0) {
      cost[parent] += effort;
      if (depth[cell] > depth[parent]) {
        depth[parent] = depth[cell];
        deepest[parent] = cell;
      }
      continue;
    }
    const lure = (onward: number, target: number): number => {
      if (onward === parent) return 0;
      if (seen) return 1;
      const wrong = ruler.appeal(parent, deepest[deepest[cell]], target);
      return wrong / (wrong + ruler.appeal(parent, onward, target));
    };
    branches.push({
      step,
      depth: depth[cell],
      cost: effort,
      headsForExit: step < last && ruler.between(cell, path[last]) < ruler.between(path[step + 1], path[last]),
      lure: lure(path[Math.min(last, step + LOOK_AHEAD)], path[last]),
      lureFromExit: lure(path[Math.max(0, step - LOOK_AHEAD)], path[0]),
    });
  }
  return branches;
}

/** The effort that the model expects. `tree` is a flood from the start; with loops, it stands in for the maze. */
export function effortOf(maze: Maze, tree: Tree, path: readonly number[]): Effort {
  const ruler = new Ruler(maze.grid);
  const branches = branchesOf(maze, ruler, tree, path);
  const forward = Float64Array.from(path, (cell, i) =>
    i === 0 ? 0 : 1 + (i + 1 < path.length ? TURN * ruler.bend(path[i - 1], cell, path[i + 1]) : 0),
  );
  const sum = (costs: Float64Array): number => costs.reduce((total, cost) => total + cost, 0);
  const tracing = sum(forward);
  const backward = forward.slice();
  for (const { step, cost, lure, lureFromExit } of branches) {
    forward[step] += lure * cost;
    backward[step] += lureFromExit * cost;
  }
  // From both ends, the work goes on at whichever end has had less of it, until the two meet.
  let down = 0;
  let up = 0;
  for (let first = 0, last = path.length - 1; first <= last; ) {
    if (down <= up) down += forward[first++];
    else up += backward[last--];
  }
  const fromStart = sum(forward);
  const greedy = branches.reduce((total, { headsForExit, cost }) => total + (headsForExit ? cost : 0), tracing);
  return { tracing, fromStart, fromExit: sum(backward), greedy, total: (fromStart + down + up) / 2, branches };
}
