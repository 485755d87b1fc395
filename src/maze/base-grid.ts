import { InputError } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import type { Grid } from './grids/grid.js';
import { createGrid } from './grids/index.js';
import { framedGrid } from './masks/framed.js';
import { darkCells, revealOutline, spriteCells } from './masks/hidden.js';
import { maskFrom, type Outline } from './masks/outline.js';
import { SILHOUETTES } from './masks/silhouettes.js';
import type { Recipe } from './recipe.js';
import type { Riddle } from './rules/riddles.js';
import { RULES } from './rules/rule.js';

/** A random walk takes the square of a corridor's length to cover it. */
const MAX_SIDE = 5000;
/** With a silhouette or a hidden picture. */
const MAX_PICTURE_CELLS = 40_000;

/** Custom pictures, which a recipe cannot name. A maze that has one has no code. */
export interface OwnPictures {
  /** A custom mask. */
  outline?: Outline;
  /** A custom picture for the solution to draw. */
  hidden?: Outline;
  /** The owner's own riddle or word, for a maze of letters. */
  riddle?: Riddle;
}

/** The part of a recipe that does not depend on the seed. */
export type Plan = Pick<
  Recipe,
  | 'shape'
  | 'rows'
  | 'cols'
  | 'mask'
  | 'silhouette'
  | 'doorways'
  | 'reveal'
  | 'sprite'
  | 'crayon'
  | 'margin'
  | 'goal'
  | 'room'
  | 'rule'
>;

/** The grid that a maze is carved on, with its hidden picture. It can be reused for any number of seeds. */
export interface BaseGrid {
  grid: Grid;
  picture?: Uint8Array;
}

function checkPlan(
  { shape, rows, cols, mask, silhouette, reveal, crayon, goal, rule }: Plan,
  { outline, hidden }: OwnPictures,
): void {
  if (rows > MAX_SIDE || cols > MAX_SIDE) {
    throw new InputError(
      phrase('{rows} × {cols} is too large to generate: the limit is {limit} a side, 25 million cells.', {
        rows,
        cols,
        limit: MAX_SIDE,
      }),
    );
  }
  if (crayon && (shape !== 'square' || goal === 'centre' || (mask ?? outline ?? silhouette ?? reveal ?? hidden)))
    throw new InputError(phrase('A crayon maze is a plain square one, with no picture, and ends at the edge.'));
  if (
    rule &&
    (shape !== 'square' || goal === 'centre' || (crayon ?? mask ?? outline ?? silhouette ?? reveal ?? hidden))
  )
    throw new InputError(
      phrase('A maze with a rule is a plain square one, with no picture, and ends where its rule says.'),
    );
  const [least, most] = rule ? RULES[rule].sides : [0, MAX_SIDE];
  if (Math.min(rows, cols) < least || Math.max(rows, cols) > most)
    throw new InputError(phrase('A maze with this rule has {least} to {most} rows and columns.', { least, most }));
  const what = reveal || hidden ? phrase('A hidden picture') : silhouette && phrase('A silhouette');
  if (!what) return;
  if ([mask ?? outline, silhouette, reveal ?? hidden].filter(Boolean).length > 1)
    throw new InputError(phrase('A maze can have only one of a mask, a silhouette and a hidden picture.'));
  if (goal === 'centre')
    throw new InputError(phrase('{what} ends at the edge, and cannot have its goal in the centre.', { what }));
  if (!silhouette && shape !== 'square')
    throw new InputError(phrase('{what} needs a square maze, not a {shape} one.', { what, shape }));
  if (rows * cols > MAX_PICTURE_CELLS)
    throw new InputError(
      phrase('{what} can have {limit} cells, and {rows} × {cols} is more.', {
        what,
        limit: MAX_PICTURE_CELLS,
        rows,
        cols,
      }),
    );
}

export function baseGridFor(plan: Plan, own: OwnPictures = {}): BaseGrid {
  checkPlan(plan, own);
  const { shape, rows, cols, mask, silhouette, reveal, margin } = plan;
  if (silhouette) return { grid: framedGrid(shape, rows, cols, silhouette, plan.doorways) };
  const outline = own.outline ?? (mask && SILHOUETTES[mask]);
  const grid = createGrid(shape, rows, cols, outline && ((tiling) => maskFrom(outline, tiling)));
  if (grid.size < 2) throw new InputError(phrase('A maze needs at least two cells.'));
  if (plan.sprite) return { grid, picture: spriteCells(reveal, rows, cols) };
  const hidden = own.hidden ?? (reveal && revealOutline(reveal));
  return { grid, picture: hidden && darkCells(hidden, rows, cols, margin) };
}

/** A plan for a new maze: a silhouette of squares has its doorways, and a goal in the centre its room. */
export function withOpenings<Given extends Plan>(plan: Given): Given {
  return {
    ...plan,
    ...(plan.silhouette && plan.shape === 'square' && { doorways: true }),
    ...(plan.goal === 'centre' && { room: true }),
  };
}
