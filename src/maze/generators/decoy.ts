import { distanceBetween } from '../grids/grid.js';
import { anySide, firstSide } from '../sides.js';
import type { Carving, Generator } from './carving.js';

// This judges what is tempting by its own rule, and not by the difficulty model: the model may change, and codes may
// not.

/** The share of the cells that the solution takes. */
const SOLUTION_SHARE = 0.21;
const WANDERS = 3;
/** Cutting off smaller loops than this would only straighten the solution. */
const LEAST_CUT = 6;
/** The moves of the solution for each false trail, and the fewest between two of them. */
const MOVES_A_TRAIL = 14;
const APART = 4;
const LOOK_AHEAD = 3;

/** A winding path from the start to the goal, found by random depth-first search. */
function wander({ grid, random, ends: [start, goal] }: Carving): number[] {
  const seen = new Uint8Array(grid.size);
  const way = [start];
  for (let cell = start; cell !== goal; cell = way[way.length - 1]) {
    seen[cell] = 1;
    let fresh = 0;
    for (let sides = grid.inner(cell); sides; sides &= sides - 1)
      if (!seen[grid.through(cell, firstSide(sides))]) fresh |= sides & -sides;
    if (fresh) way.push(grid.through(cell, anySide(fresh, random)));
    else way.pop();
  }
  return way;
}

/** Cuts loops off a path, evenly along it, until it is about as long as wanted. */
function shortened({ grid }: Carving, way: number[], wanted: number): number[] {
  const stepOf = new Int32Array(grid.size);
  for (const [step, cell] of way.entries()) stepOf[cell] = step;
  const kept: number[] = [];
  for (let step = 0; step < way.length; step++) {
    const spare =
      Math.floor(((way.length - wanted) * (step + way.length / 4)) / (1.25 * way.length)) - step + kept.length;
    kept.push(way[step]);
    let cut = 0;
    for (let sides = grid.inner(way[step]); sides; sides &= sides - 1) {
      const skipped = stepOf[grid.through(way[step], firstSide(sides))] - step - 1;
      if (skipped >= LEAST_CUT && skipped <= spare) cut = Math.max(cut, skipped);
    }
    step += cut;
  }
  return kept;
}

interface Fork {
  step: number;
  side: number;
  /** How much nearer the far end it seems to lead than the solution does, from the end where it tempts less. */
  lure: number;
}

function forksOff(carving: Carving, path: readonly number[]): Fork[] {
  const { grid } = carving;
  const last = path.length - 1;
  const centres = path.map((cell) => grid.centre(cell));
  const forks: Fork[] = [];
  for (let step = 0; step < last; step++) {
    for (let sides = carving.untouched(path[step]); sides; sides &= sides - 1) {
      const first = grid.through(path[step], firstSide(sides));
      if (!carving.untouched(first)) continue;
      const lureTowards = (end: number, way: number): number => {
        const away = (moves: number): number =>
          distanceBetween(centres[Math.max(0, Math.min(last, step + way * moves))], centres[end]);
        return away(1) + away(LOOK_AHEAD) - 2 * distanceBetween(grid.centre(first), centres[end]);
      };
      forks.push({ step, side: firstSide(sides), lure: Math.min(lureTowards(last, 1), lureTowards(0, -1)) });
    }
  }
  return forks.sort((a, b) => b.lure - a.lure);
}

/** Backtrackers that move in turn, so that they share the room. */
function spread(carving: Carving, trails: number[][]): void {
  for (let left = trails; left.length > 0; left = left.filter((trail) => trail.length > 0)) {
    for (const trail of left) {
      while (trail.length > 0 && !carving.untouched(trail[trail.length - 1])) trail.pop();
      const cell = trail.at(-1);
      if (cell !== undefined) trail.push(carving.toggle(cell, anySide(carving.untouched(cell), carving.random)));
    }
  }
}

/** Carves a solution, then fills the rest of the grid with false trails that leave it where they look most convincing. */
export function carveRound(carving: Carving, path: readonly number[]): void {
  carving.follow(path);
  const crowded = new Uint8Array(path.length);
  const trails: number[][] = [];
  for (const { step, side } of forksOff(carving, path)) {
    if (trails.length * MOVES_A_TRAIL >= path.length) break;
    if (crowded[step] || !(carving.untouched(path[step]) & (1 << side))) continue;
    crowded.fill(1, Math.max(0, step - APART + 1), step + APART);
    trails.push([carving.toggle(path[step], side)]);
  }
  spread(carving, trails);
  for (const cell of path) spread(carving, [[cell]]);
}

function carve(carving: Carving): void {
  const wanted = Math.ceil(carving.grid.size * SOLUTION_SHARE);
  let way = wander(carving);
  for (let tries = 1; tries < WANDERS && way.length < wanted; tries++) way = wander(carving);
  carveRound(carving, shortened(carving, way, wanted));
}

export const decoy: Generator = { title: 'Decoy', carve };
