import type { Random } from '../../base/random.js';
import { SHORT_SEEDS } from '../code.js';
import { generate } from '../generate.js';
import type { Recipe } from '../recipe.js';
import { countSides } from '../sides.js';
import { solve } from '../solvers/index.js';
import { rate } from './rate.js';
import type { Choice, MazeSpec } from './spec.js';

const MAX_COLS = 6;
const LEAST_ROWS = 5;
const CANDIDATES = 400;
const CHOICES = { least: 3, most: 5 };

/** A maze of a few large cells, at least `minCell` wide, with a winding way and a few forks that lead somewhere. */
export function chooseCrayon({ minCell, maxHeight, widthAt, fills, theme }: MazeSpec, random: Random): Choice {
  const cols = Math.max(2, Math.min(MAX_COLS, Math.floor(widthAt(LEAST_ROWS * minCell) / minCell)));
  const cell = Math.floor(widthAt(LEAST_ROWS * minCell) / cols);
  const rows = fills ? Math.max(2, Math.min(MAX_COLS, Math.floor(maxHeight / cell))) : LEAST_ROWS;
  let best: { flaws: number; recipe: Recipe } | undefined;
  for (let tried = 0; !best || (tried < CANDIDATES && best.flaws > 0); tried++) {
    const algorithm = random.pick(['growing-tree', 'hunt-and-kill', 'wilson'] as const);
    const recipe: Recipe = { shape: 'square', rows, cols, algorithm, seed: random.below(SHORT_SEEDS), crayon: true };
    const maze = generate(recipe);
    const path = solve(maze).path ?? [];
    const rating = rate(maze);
    const forks = path.filter((at, i) => countSides(maze.open[at]) > (i === 0 ? 1 : 2)).length;
    const rules = [
      rating?.level === 0,
      forks >= CHOICES.least && forks <= CHOICES.most,
      (rating?.wrongTurns ?? 0) >= 2,
      path.length >= rows + cols,
      // A fork at the last cell is no choice: the prize is in sight.
      countSides(maze.open[maze.goals[0]]) === 1,
    ];
    const flaws = rules.filter((kept) => !kept).length;
    if (!best || flaws < best.flaws) best = { flaws, recipe: { ...recipe, level: rating?.level } };
  }
  return { maze: generate({ ...best.recipe, theme }), cell, typical: best.recipe.level === 0 };
}
