import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import type { Random } from '../../base/random.js';
import { ART_WIDTH } from '../art/art.js';
import { PICTURES } from '../art/pictures.js';
import { SCENES } from '../art/scenes.js';
import { type BaseGrid, baseGridFor, type OwnPictures, type Plan, withOpenings } from '../base-grid.js';
import { SHAPES } from '../grids/index.js';
import { MAX_STRETCH } from '../masks/framed.js';
import { revealOutline } from '../masks/hidden.js';
import { SILHOUETTES } from '../masks/silhouettes.js';
import type { MazeSpec } from './spec.js';
import type { Targets } from './targets.js';

export interface Size extends BaseGrid {
  plan: Plan;
  cell: number;
}

const MIN_ROWS = 4;
/** The fewest cells across at which a mask can be recognised. */
const MIN_MASK_WIDTH = 16;
const LEAST_SCENE_WIDTH = 7;
/** Sizes within this factor of the level's are all worth trying. */
const NEAR = 1.18;

export function ratio(a: number, b: number): number {
  return a > b ? a / b : b / a;
}

export function ownPictures({ mask, reveal }: MazeSpec): OwnPictures {
  return {
    outline: typeof mask === 'object' ? mask : undefined,
    hidden: typeof reveal === 'object' ? reveal : undefined,
  };
}

/** Height over width, for a maze that has proportions of its own. */
export function aspectOf({ shape, mask, silhouette, reveal }: Partial<MazeSpec>): number | undefined {
  if (silhouette)
    return ((shape ?? 'square') === 'square' ? SCENES[silhouette].picture : PICTURES[silhouette]).height / ART_WIDTH;
  if (reveal) return (typeof reveal === 'string' ? revealOutline(reveal) : reveal).aspect;
  return shape === 'circle' ? 1 : (typeof mask === 'string' ? SILHOUETTES[mask] : mask)?.aspect;
}

function planFor(spec: MazeSpec, cell: number, height: number, width = spec.widthAt(height)): Plan {
  const { shape = 'square', mask, silhouette, goal = shape === 'circle' ? 'centre' : undefined } = spec;
  const [rows, cols] = SHAPES[shape].fit(width / cell, height / cell);
  if (cols < (shape === 'circle' ? 1 : 2))
    throw new InputError(phrase('Cells of {cell} dots leave no room for a maze on this paper.', { cell }));
  return withOpenings({
    shape,
    rows: Math.max(2, rows),
    cols,
    goal,
    silhouette,
    mask: typeof mask === 'string' ? mask : undefined,
  });
}

function sizeOf(spec: MazeSpec, cell: number, plan: Plan): Size {
  return { ...baseGridFor(plan, ownPictures(spec)), plan, cell };
}

/** The width and height of the room that a maze of fixed proportions takes. */
function roomFor(spec: MazeSpec): [number, number] {
  const aspect = aspectOf(spec);
  const tall = aspect ? Math.min(spec.maxHeight, spec.widthAt(0) * aspect) : spec.maxHeight;
  return [Math.min(spec.widthAt(tall), aspect ? tall / aspect : Number.POSITIVE_INFINITY), tall];
}

function nearest(sizes: Size[], cells: number): Size[] {
  const off = ({ grid }: Size): number => ratio(grid.size, cells);
  return sizes.sort((a, b) => off(a) - off(b)).filter((size, i) => i === 0 || off(size) < NEAR);
}

/**
 * Candidate sizes with about `cells` cells, for a maze that cannot grow longer and so shrinks its cells. At least the
 * nearest.
 */
function shrunk(spec: MazeSpec, cells: number): Size[] {
  const [wide, tall] = roomFor(spec);
  const largest = spec.mask ? Math.floor(spec.widthAt(0) / MIN_MASK_WIDTH) : spec.cell;
  const sizes: Size[] = [];
  let last = '';
  for (let cell = Math.max(spec.minCell, Math.min(spec.cell, largest)); cell >= spec.minCell; cell--) {
    const plan = planFor(spec, cell, tall, wide);
    const isTooSmall = SHAPES[plan.shape].tile(plan.rows, plan.cols).size < cells * (spec.silhouette ? 2 : 0.7);
    if (last === `${plan.rows} ${plan.cols}` || (isTooSmall && cell > spec.minCell)) continue;
    last = `${plan.rows} ${plan.cols}`;
    sizes.push(sizeOf(spec, cell, plan));
    if (sizes[sizes.length - 1].grid.size > cells * NEAR) break;
  }
  return nearest(sizes, cells);
}

/**
 * The same for a silhouette with doorways. Its columns are odd in number, so that a lane can lie on its middle line. It
 * is drawn taller only when its cells can be no smaller.
 */
function sceneSizes(spec: MazeSpec, cells: number): Size[] {
  const [wide, tall] = roomFor(spec);
  const aspect = tall / wide;
  const sizes: Size[] = [];
  const add = (rows: number, cols: number): boolean => {
    const cell = Math.floor(Math.min(spec.widthAt((rows * wide) / cols) / cols, spec.maxHeight / rows));
    if (sizes.length > 0 && (cell < spec.minCell || sizes[sizes.length - 1].grid.size > cells * NEAR)) return false;
    const { silhouette, goal } = spec;
    return sizes.push(sizeOf(spec, cell, withOpenings({ shape: 'square', rows, cols, silhouette, goal }))) > 0;
  };
  let cols = Math.max(LEAST_SCENE_WIDTH, Math.floor(Math.sqrt(cells / aspect)) | 1);
  while (cols > LEAST_SCENE_WIDTH && wide / cols < spec.minCell + 1) cols -= 2;
  while (add(Math.ceil(cols * aspect), cols)) cols += 2;
  const last = sizes[sizes.length - 1].plan;
  for (let rows = last.rows + 1; rows <= last.cols * aspect * MAX_STRETCH && add(rows, last.cols); ) rows++;
  return nearest(sizes, cells);
}

/** One size or a few, each with about the level's number of cells. */
export function sizesFor(spec: MazeSpec, targets: Targets, random: Random): Size[] {
  const { cell, maxHeight, height } = spec;
  if (height) return [sizeOf(spec, cell, planFor(spec, cell, height))];
  if (spec.silhouette && (spec.shape ?? 'square') === 'square') return sceneSizes(spec, targets.cells);
  if (spec.fills || aspectOf(spec)) return shrunk(spec, targets.cells);
  const { shape, rows, cols } = planFor(spec, cell, MIN_ROWS * 2 * cell);
  const sample = SHAPES[shape].tile(rows, cols);
  const usual = ((targets.cells * sample.height) / sample.size) * cell;
  const tall = (usual * random.between(95, 110) + cell * random.below(150)) / 100;
  return [sizeOf(spec, cell, planFor(spec, cell, Math.min(maxHeight, Math.max(tall, (MIN_ROWS + 0.4) * cell))))];
}
