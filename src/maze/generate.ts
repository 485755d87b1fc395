import { InputError } from '../errors.js';
import { Random } from '../random.js';
import { CODE_SEEDS, decodeCode, encodeCode } from './code.js';
import { LABELS } from './difficulty/labels.js';
import { braid } from './generators/braid.js';
import { Carving } from './generators/carving.js';
import { GENERATORS } from './generators/index.js';
import { type Grid, isRectangle } from './grids/grid.js';
import { createGrid } from './grids/index.js';
import { maskFrom, type Outline } from './masks/outline.js';
import { SILHOUETTES } from './masks/silhouettes.js';
import { type Door, type Maze, walledMaze } from './maze.js';
import type { Recipe } from './recipe.js';

/** A random walk takes the square of a corridor's length to cover it. */
const MAX_SIDE = 5000;

export interface GenerateOptions {
  /** A mask of your own. The maze then has no code. */
  outline?: Outline;
  /** Gets a cell and a side for each wall that falls or rises, in order. */
  trace?: number[];
}

export function gridFor(recipe: Pick<Recipe, 'shape' | 'rows' | 'cols' | 'mask'>, own?: Outline): Grid {
  const { shape, rows, cols, mask } = recipe;
  if (rows > MAX_SIDE || cols > MAX_SIDE) {
    throw new InputError(
      `${rows} × ${cols} is too large to generate: the limit is ${MAX_SIDE} a side, 25 million cells.`,
    );
  }
  const outline = own ?? (mask && SILHOUETTES[mask]);
  const grid = createGrid(shape, rows, cols, outline && ((tiling) => maskFrom(outline, tiling)));
  if (grid.size < 2) throw new InputError('A maze needs at least two cells.');
  return grid;
}

/** A door in the outermost row that can have one. */
function pickDoor(grid: Grid, end: 'top' | 'bottom', random: Random, taken: number): Door {
  const doors: Door[] = [];
  for (let i = 0; i < grid.size; i++) {
    const cell = end === 'top' ? i : grid.size - 1 - i;
    if (doors.length > 0 && grid.place(cell)[0] !== grid.place(doors[0][0])[0]) break;
    const side = grid.doorSide(cell, end);
    if (side >= 0 && cell !== taken && grid.neighbour(cell, side) < 0) doors.push([cell, side]);
  }
  if (doors.length === 0) throw new InputError(`The mask leaves no place for a door at the ${end}. Use more cells.`);
  return random.pick(doors);
}

/** Carves a recipe's maze on a grid that is already made. */
export function carveMaze(grid: Grid, recipe: Recipe, trace?: number[]): Maze {
  const generator = GENERATORS[recipe.algorithm];
  if (generator.rectangleOnly && !isRectangle(grid)) {
    const able = Object.entries(GENERATORS)
      .filter(([, other]) => !other.rectangleOnly)
      .map(([name]) => name);
    throw new InputError(
      `${recipe.algorithm} makes only square mazes without a mask. Choose from: ${able.join(', ')}.`,
    );
  }
  const random = new Random(recipe.seed);
  const entrance = pickDoor(grid, 'top', random, -1);
  const exit = pickDoor(grid, 'bottom', random, entrance[0]);
  const carving = new Carving(grid, random, [entrance[0], exit[0]], trace);
  generator.carve(carving);
  if (recipe.braid) braid(carving, recipe.braid);
  return { ...walledMaze(grid, carving.open), start: entrance[0], goals: [exit[0]], doors: [entrance, exit] };
}

/** The maze of a recipe, with its entrance at the top and its exit at the bottom. */
export function generate(recipe: Recipe, { outline, trace }: GenerateOptions = {}): Maze {
  return {
    ...carveMaze(gridFor(recipe, outline), recipe, trace),
    code: outline ? null : encodeCode(recipe),
    label: recipe.level === undefined ? null : LABELS[recipe.level],
  };
}

export function mazeFromCode(code: string): Maze {
  return generate(decodeCode(code));
}

/** Folds any seed into one that fits in a code. Seeds that follow one another stay different. */
export function codeSeed(seed: number): number {
  const lap = Math.floor(seed / CODE_SEEDS);
  return (seed - lap * CODE_SEEDS + (lap === 0 ? 0 : new Random(lap).below(CODE_SEEDS))) % CODE_SEEDS;
}
