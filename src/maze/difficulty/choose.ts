import { InputError } from '../../errors.js';
import type { Random } from '../../random.js';
import { CODE_SEEDS } from '../code.js';
import { carveMaze, generate, gridFor } from '../generate.js';
import type { GeneratorName } from '../generators/index.js';
import type { Grid } from '../grids/grid.js';
import { SHAPES, type Shape } from '../grids/index.js';
import type { Outline } from '../masks/outline.js';
import { SILHOUETTES, type Silhouette } from '../masks/silhouettes.js';
import type { Maze } from '../maze.js';
import type { Recipe } from '../recipe.js';
import { levelOf } from './labels.js';
import { atLevel, effortAt, type Rating, rateSurveyed, survey } from './rate.js';

/** What is wanted, and the room there is for it. Lengths are in dots. */
export interface Wish {
  difficulty: number;
  /** The cell size that the difficulty gives. */
  cell: number;
  /** A circle or a mask may use cells down to this size, since it cannot grow longer. */
  minCell: number;
  maxHeight: number;
  /** The width there is for a maze of some height. Tilting takes a little. */
  widthAt(height: number): number;
  /** An exact height, for a scroll. */
  height?: number;
  shape?: Shape;
  mask?: Silhouette | Outline;
  algorithm?: GeneratorName;
}

export interface Choice {
  maze: Maze;
  cell: number;
  /** The maze is typical of the level asked for. If not, it is the nearest found, and has the label that it earns. */
  typical: boolean;
}

// Besides its effort, each level has a typical size and a typical length of solution. Holding all three
// keeps the levels in order for someone who solves in another way than the model does.
const cellsAt = (level: number): number => atLevel(42, 1.425, level);
const tracingAt = (level: number): number => atLevel(20, 1.415, level);

const FIRST_WITHOUT_GIVEAWAY = 8;
const CLOSE_ENOUGH = 1.07;
const TYPICAL = 1.15;
/** The cells to carve, over all candidates, before settling for the best so far. */
const PATIENCE = 1_500_000;
const MAX_CANDIDATES = 1500;
const MIN_ROWS = 4;
const MIN_MASK_WIDTH = 16;

function ratio(a: number, b: number): number {
  return a > b ? a / b : b / a;
}

/** How many of the level's rules a maze breaks. */
function flaws(rating: Rating, level: number, masked: boolean): number {
  const rules = [rating.wrongTurns >= 2];
  if (level >= FIRST_WITHOUT_GIVEAWAY) {
    rules.push(
      rating.temptations >= 3,
      rating.longestFalsePath >= 30,
      rating.longestStraight <= 9,
      rating.lastStraight <= 3,
    );
    if (!masked) rules.push(rating.borderShare <= 0.2, rating.longestBorderRun <= 10);
  }
  return rules.filter((kept) => !kept).length;
}

interface Size {
  recipe: Pick<Recipe, 'shape' | 'rows' | 'cols' | 'mask'>;
  grid: Grid;
  cell: number;
}

/** The grid for a cell size and a height. A circle and a mask have a height of their own. */
function sizeFor(wish: Wish, cell: number, height: number): Size {
  const { shape = 'square', mask } = wish;
  const outline = typeof mask === 'string' ? SILHOUETTES[mask] : mask;
  const aspect = shape === 'circle' ? 1 : outline?.aspect;
  const tall = aspect ? Math.min(wish.maxHeight, wish.widthAt(0) * aspect) : height;
  const wide = Math.min(wish.widthAt(tall), aspect ? tall / aspect : Number.POSITIVE_INFINITY);
  const [rows, cols] = SHAPES[shape].fit(wide / cell, tall / cell);
  if (cols < (shape === 'circle' ? 1 : 2))
    throw new InputError(`Cells of ${cell} dots leave no room for a maze on this paper.`);
  const recipe = { shape, rows: Math.max(2, rows), cols, mask: typeof mask === 'string' ? mask : undefined };
  return { recipe, cell, grid: gridFor(recipe, outline) };
}

/** A size with about the level's number of cells. */
function chooseSize(wish: Wish, level: number, random: Random): Size {
  const { cell, minCell, maxHeight, height, mask, shape } = wish;
  if (height) return sizeFor(wish, cell, height);
  const cells = cellsAt(level);
  if (mask || shape === 'circle') {
    const largest = Math.max(minCell, mask ? Math.min(cell, Math.floor(wish.widthAt(0) / MIN_MASK_WIDTH)) : cell);
    let size = sizeFor(wish, largest, 0);
    while (size.grid.size < cells * 0.85 && size.cell > minCell) size = sizeFor(wish, size.cell - 1, 0);
    return size;
  }
  const { grid } = sizeFor(wish, cell, MIN_ROWS * 2 * cell);
  const usual = ((cells * grid.height) / grid.size) * cell;
  const tall = (usual * random.between(95, 110) + cell * random.below(150)) / 100;
  return sizeFor(wish, cell, Math.min(maxHeight, Math.max(tall, (MIN_ROWS + 0.4) * cell)));
}

/** Tries algorithms and seeds, which also place the entrance and exit, until a maze lands in the level's band. */
export function chooseMaze(wish: Wish, random: Random): Choice {
  const level = levelOf(wish.difficulty);
  const { grid, recipe: size, cell } = chooseSize(wish, level, random);
  const winding: GeneratorName[] = ['backtracker', 'backtracker', 'hunt-and-kill', 'growing-tree'];
  const algorithms: GeneratorName[] = wish.algorithm
    ? [wish.algorithm]
    : level < 5
      ? [...winding, 'wilson', 'kruskal']
      : winding;
  const candidates = wish.height ? 4 : Math.max(1, Math.min(MAX_CANDIDATES, PATIENCE / grid.size));
  let best = { miss: Number.POSITIVE_INFINITY, recipe: { ...size, algorithm: algorithms[0], seed: 0, level } };

  for (let tried = 0; tried < candidates && best.miss > CLOSE_ENOUGH; tried++) {
    const recipe = { ...size, algorithm: random.pick(algorithms), seed: random.below(CODE_SEEDS) };
    const maze = carveMaze(grid, recipe);
    const surveyed = survey(maze);
    if (!surveyed || ratio(surveyed.path.length * 1.35, tracingAt(level)) > best.miss * 1.25) continue;
    const rating = rateSurveyed(maze, surveyed);
    const { tracing, fromStart, headstrong } = rating.parts;
    const middle = effortAt(level);
    // One wrong turn more or less sways the headstrong solver, so it gets twice the leeway.
    const off = Math.max(
      ratio(rating.effort, middle),
      ratio(fromStart, middle),
      ratio(tracing, tracingAt(level)),
      Math.sqrt(ratio(headstrong, middle * 0.9)),
    );
    const miss = off + flaws(rating, level, wish.mask !== undefined) / 4 + Math.abs(rating.level - level);
    if (miss < best.miss) best = { miss, recipe: { ...recipe, level: rating.level } };
  }
  return {
    maze: generate(best.recipe, { outline: typeof wish.mask === 'object' ? wish.mask : undefined }),
    cell,
    typical: best.miss <= TYPICAL,
  };
}
