import { InputError } from '../../base/errors.js';
import type { Random } from '../../base/random.js';
import { ART_WIDTH } from '../art/art.js';
import { PICTURES } from '../art/pictures.js';
import { SHAPES } from '../grids/index.js';
import { type Ground, groundFor, type OwnPictures, type Plan } from '../ground.js';
import { revealOutline } from '../masks/hidden.js';
import { SILHOUETTES } from '../masks/silhouettes.js';
import type { Aims } from './aims.js';
import type { Wish } from './wish.js';

export interface Size extends Ground {
  plan: Plan;
  cell: number;
}

const MIN_ROWS = 4;
/** The fewest cells across at which a mask, and a hidden picture, can be recognised. */
const MIN_MASK_WIDTH = 16;
const MIN_PICTURE_WIDTH = 15;
/** A picture is made this narrow only if the level leaves the solution no more. */
const SMALLEST_PICTURE = 8;
/** The effort of tracing a hidden picture, for each of its dark cells. */
const TRACING_A_CELL = 1.45;
const MAX_MARGIN = 31;
/** Sizes within this factor of the level's are all worth trying. */
const NEAR = 1.18;

export function ratio(a: number, b: number): number {
  return a > b ? a / b : b / a;
}

export function ownPictures({ mask, reveal }: Wish): OwnPictures {
  return {
    outline: typeof mask === 'object' ? mask : undefined,
    hidden: typeof reveal === 'object' ? reveal : undefined,
  };
}

/** Height over width, for a maze that has proportions of its own. */
export function aspectOf({ shape, mask, silhouette, reveal }: Partial<Wish>): number | undefined {
  if (silhouette) return PICTURES[silhouette].height / ART_WIDTH;
  if (reveal) return (typeof reveal === 'string' ? revealOutline(reveal) : reveal).aspect;
  return shape === 'circle' ? 1 : (typeof mask === 'string' ? SILHOUETTES[mask] : mask)?.aspect;
}

function planFor(wish: Wish, cell: number, height: number, width = wish.widthAt(height)): Plan {
  const { shape = 'square', mask, silhouette, reveal, goal = shape === 'circle' ? 'centre' : undefined } = wish;
  const [rows, cols] = SHAPES[shape].fit(width / cell, height / cell);
  if (cols < (shape === 'circle' ? 1 : 2))
    throw new InputError(`Cells of ${cell} dots leave no room for a maze on this paper.`);
  return {
    shape,
    rows: Math.max(2, rows),
    cols,
    goal,
    silhouette,
    mask: typeof mask === 'string' ? mask : undefined,
    reveal: typeof reveal === 'string' ? reveal : undefined,
  };
}

function sizeOf(wish: Wish, cell: number, plan: Plan): Size {
  return { ...groundFor(plan, ownPictures(wish)), plan, cell };
}

/** The width and height of the room that a maze of fixed proportions takes. */
function roomFor(wish: Wish): [number, number] {
  const aspect = wish.reveal && wish.fills ? undefined : aspectOf(wish);
  const tall = aspect ? Math.min(wish.maxHeight, wish.widthAt(0) * aspect) : wish.maxHeight;
  return [Math.min(wish.widthAt(tall), aspect ? tall / aspect : Number.POSITIVE_INFINITY), tall];
}

/** The sizes near a number of cells, for a maze that gets them by smaller cells. If there are none, the nearest. */
function shrunk(wish: Wish, cells: number): Size[] {
  const [wide, tall] = roomFor(wish);
  const largest = wish.mask ? Math.floor(wish.widthAt(0) / MIN_MASK_WIDTH) : wish.cell;
  const sizes: Size[] = [];
  let last = '';
  for (let cell = Math.max(wish.minCell, Math.min(wish.cell, largest)); cell >= wish.minCell; cell--) {
    const plan = planFor(wish, cell, tall, wide);
    const isTooSmall = SHAPES[plan.shape].tile(plan.rows, plan.cols).size < cells * (wish.silhouette ? 2 : 0.7);
    if (last === `${plan.rows} ${plan.cols}` || (isTooSmall && cell > wish.minCell)) continue;
    last = `${plan.rows} ${plan.cols}`;
    sizes.push(sizeOf(wish, cell, plan));
    if (sizes[sizes.length - 1].grid.size > cells * NEAR) break;
  }
  const off = ({ grid }: Size): number => ratio(grid.size, cells);
  return sizes.sort((a, b) => off(a) - off(b)).filter((size, i) => i === 0 || off(size) < NEAR);
}

/** A grid of about some cells, in which a hidden picture can be made out. */
function hidingPlan(wish: Wish, cells: number, random: Random): [cell: number, Plan] {
  const [wide, tall] = roomFor(wish);
  const aspect = aspectOf(wish) ?? 1;
  const least = MIN_PICTURE_WIDTH / Math.sqrt(Math.min(aspect, 2));
  const across = Math.max(least + 2, ((least * aspect + 2) * wide) / tall, Math.sqrt((cells * wide) / tall));
  const cols = Math.min(Math.floor(wide / wish.minCell), Math.round(across));
  // With the smallest cells, only more rows can give more of them.
  const usual = wish.fills ? (cols * tall) / wide : Math.min(cols - 2, 2 * least) * aspect + 2;
  const rows = Math.ceil(Math.max(usual, cells / cols - 1 + random.below(2)));
  const fitting = Math.min(wish.widthAt((rows * wide) / cols) / cols, wish.maxHeight / rows);
  const cell = Math.max(wish.minCell, Math.floor(fitting));
  const height = Math.min(wish.maxHeight, rows * cell);
  return [cell, planFor(wish, cell, height, Math.min(cols * cell, wish.widthAt(height)))];
}

/** The picture sets the solution's length. At a hard level it shrinks, and the margin holds the false trails. */
function hiding(wish: Wish, { cells, tracing, isHard }: Aims, random: Random): Size[] {
  const aspect = aspectOf(wish) ?? 1;
  const excess = ({ picture }: Size): number => ((picture?.filter(Boolean).length ?? 0) * TRACING_A_CELL) / tracing;
  const smallestIn = (count: number): Size[] => {
    const [cell, plan] = hidingPlan(wish, count, random);
    const sizes = [sizeOf(wish, cell, { ...plan, margin: 1 })];
    for (let margin = 2; isHard && margin <= MAX_MARGIN && excess(sizes[0]) > 1; margin++) {
      const width = Math.min(plan.cols - 2 * margin, (plan.rows - 2 * margin) / aspect);
      if (width * Math.min(1, aspect) < SMALLEST_PICTURE) break;
      sizes.unshift(sizeOf(wish, cell, { ...plan, margin }));
    }
    return sizes.slice(0, 2);
  };
  const sizes = smallestIn(cells);
  // One that can shrink no further gets a larger maze instead.
  return isHard && excess(sizes[0]) > 1 ? smallestIn(cells * excess(sizes[0]) * NEAR) : sizes;
}

/** One size or a few, each with about the level's number of cells. */
export function sizesFor(wish: Wish, aims: Aims, random: Random): Size[] {
  const { cell, maxHeight, height } = wish;
  if (height) return [sizeOf(wish, cell, planFor(wish, cell, height))];
  if (wish.reveal) return hiding(wish, aims, random);
  if (wish.fills || aspectOf(wish)) return shrunk(wish, aims.cells);
  const { shape, rows, cols } = planFor(wish, cell, MIN_ROWS * 2 * cell);
  const sample = SHAPES[shape].tile(rows, cols);
  const usual = ((aims.cells * sample.height) / sample.size) * cell;
  const tall = (usual * random.between(95, 110) + cell * random.below(150)) / 100;
  return [sizeOf(wish, cell, planFor(wish, cell, Math.min(maxHeight, Math.max(tall, (MIN_ROWS + 0.4) * cell))))];
}
