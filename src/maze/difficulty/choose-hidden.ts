import type { Random } from '../../base/random.js';
import { isSprite, spriteRows } from '../art/sprites.js';
import { baseGridFor, type Plan } from '../base-grid.js';
import { SHORT_SEEDS } from '../code.js';
import { carveMaze, generate } from '../generate.js';
import type { Recipe } from '../recipe.js';
import { levelOf } from './labels.js';
import { effortAt, rateSurveyed, type Survey, survey } from './rate.js';
import { aspectOf, ownPictures, ratio, type Size } from './sizes.js';
import type { Choice, MazeSpec } from './spec.js';

// A hidden picture fills its maze, and so sets the length of the way. The size is chosen for the level, as far as the
// picture can still be recognised, and the label is whatever that maze measures.

/** The fewest cells across at which a picture without a sprite can be recognised. A tall one, such as a word, needs fewer. */
const LEAST_WIDTH = { square: 17, tall: 11 };
/** The effort that a cell usually adds, in the picture and round it. */
const EFFORT_A_CELL = { dark: 1.3, light: 0.62 };
/** Rows may be added above and below, for false trails, while the picture still has this share of the cells. */
const LEAST_SHARE = 0.45;
const MAX_CANDIDATES = 24;
const MAX_CARVED_CELLS = 16_000;
const CLOSE_ENOUGH = 1.05;
const TYPICAL = 1.15;

const darkOf = ({ picture }: Size): number => picture?.filter(Boolean).length ?? 0;

function expectedEffort(size: Size): number {
  return EFFORT_A_CELL.dark * darkOf(size) + EFFORT_A_CELL.light * (size.grid.size - darkOf(size));
}

/** Sizes from the smallest up, until one is past an effort or there is no more room. */
function sizesUpTo(spec: MazeSpec, effort: number): Size[] {
  const { reveal, minCell, maxHeight } = spec;
  const sprite = isSprite(reveal) ? spriteRows(reveal) : undefined;
  const aspect = sprite ? sprite.length / sprite[0].length : (aspectOf(spec) ?? 1);
  const narrowest = Math.max(LEAST_WIDTH.tall, Math.round(LEAST_WIDTH.square / Math.sqrt(Math.max(1, aspect / 1.2))));
  const sizeOf = (rows: number, cols: number): Size => {
    const named = typeof reveal === 'string' && { reveal, ...(isSprite(reveal) && { sprite: true as const }) };
    const plan: Plan = {
      shape: spec.shape ?? 'square',
      rows,
      cols,
      goal: spec.goal,
      silhouette: spec.silhouette,
      mask: typeof spec.mask === 'string' ? spec.mask : undefined,
      ...named,
    };
    const cell = Math.floor(Math.min(spec.widthAt((rows * spec.widthAt(0)) / cols) / cols, maxHeight / rows));
    return { ...baseGridFor(plan, ownPictures(spec)), plan, cell };
  };
  const sizes: Size[] = [];
  for (let width = sprite?.[0].length ?? narrowest; ; width++) {
    const rows = Math.ceil(width * aspect - 1e-9) + 2;
    const tight = sizeOf(rows, width + 2);
    if (sizes.length > 0 && tight.cell < minCell) return sizes;
    const roomy = [2, 4, 6].map((more) => sizeOf(rows + more, width + 2));
    sizes.push(tight, ...roomy.filter((size) => darkOf(size) >= LEAST_SHARE * size.grid.size && size.cell >= minCell));
    if (expectedEffort(tight) > effort) return sizes;
  }
}

export function chooseHidden(spec: MazeSpec, random: Random): Choice {
  const asked = levelOf(spec.difficulty);
  const off = (size: Size): number => ratio(expectedEffort(size), effortAt(asked));
  const all = sizesUpTo(spec, effortAt(asked));
  const bold = all.filter((size) => 3 * darkOf(size) >= size.grid.size);
  const sizes = (bold.length > 0 ? bold : all).sort((a, b) => off(a) - off(b));
  const near = sizes.filter((size) => off(size) <= off(sizes[0]) * 1.08);
  const candidates = Math.min(MAX_CANDIDATES, MAX_CARVED_CELLS / sizes[0].grid.size);
  let best: { miss: number; recipe: Recipe; cell: number } | undefined;
  for (let tried = 0; !best || (tried < candidates && best.miss > CLOSE_ENOUGH); tried++) {
    const size = random.pick(near);
    const recipe: Recipe = { ...size.plan, algorithm: spec.algorithm ?? 'decoy', seed: random.below(SHORT_SEEDS) };
    const maze = carveMaze(size, recipe);
    const { level, parts, wrongTurns } = rateSurveyed(maze, survey(maze) as Survey);
    const offMiddle = Math.max(ratio(parts.total, effortAt(level)), ratio(parts.fromStart, effortAt(level)));
    const miss = offMiddle + Math.abs(level - asked) + (wrongTurns < 2 ? 0.25 : 0);
    if (!best || miss < best.miss) best = { miss, recipe: { ...recipe, level }, cell: size.cell };
  }
  const maze = generate({ ...best.recipe, theme: spec.theme }, ownPictures(spec));
  return { maze, cell: best.cell, typical: best.miss <= TYPICAL };
}
