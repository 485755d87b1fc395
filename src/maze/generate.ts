import { InputError } from '../base/errors.js';
import { phrase, withTechnical } from '../base/phrase.js';
import { Random } from '../base/random.js';
import { spellsRudeWord } from '../base/rude-words.js';
import { type BaseGrid, baseGridFor, type OwnPictures, withOpenings } from './base-grid.js';
import { CODE_SEEDS, decodeCode, encodeCode, SHORT_SEEDS } from './code.js';
import { LABELS } from './difficulty/labels.js';
import { braid } from './generators/braid.js';
import { keepCrossings, offerBridges, retrace } from './generators/bridges.js';
import { Carving } from './generators/carving.js';
import { carveRound } from './generators/decoy.js';
import { GENERATORS } from './generators/index.js';
import { picturePath } from './generators/picture-path.js';
import { clearRoom } from './generators/room.js';
import { distanceBetween, type Grid, isRectangle } from './grids/grid.js';
import { NORTH, SOUTH } from './grids/square.js';
import { coversCell } from './masks/outline.js';
import { type Door, type Maze, walledMaze } from './maze.js';
import type { Recipe } from './recipe.js';
import { withItems } from './rules/collect.js';
import { jumpMaze } from './rules/jump.js';
import { withLetters } from './rules/letters.js';
import { riddleAt } from './rules/riddles.js';

const SPARE_SEEDS = 32;
/** The generators that a rule's seed picks from. */
const UNDER_A_RULE = ['backtracker', 'hunt-and-kill', 'growing-tree', 'wilson'] as const;

export interface GenerateOptions extends OwnPictures {
  /** Receives a cell and a side for each wall that is removed or added, in order. */
  trace?: number[];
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
  if (doors.length === 0)
    throw new InputError(
      withTechnical(
        phrase('The mask leaves no place for a door. Use more cells.'),
        `The mask leaves no place for a door at the ${end}. Use more cells.`,
      ),
    );
  return random.pick(doors);
}

/** The cell nearest the middle. */
function middleOf(grid: Grid, taken: number): number {
  let nearest = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let cell = 0; cell < grid.size; cell++) {
    const distance = distanceBetween(grid.centre(cell), [grid.width / 2, grid.height / 2]);
    if (distance < least && cell !== taken) {
      nearest = cell;
      least = distance;
    }
  }
  return nearest;
}

function hidePicture(grid: Grid, picture: Uint8Array, recipe: Recipe, trace?: number[]): Maze {
  if (recipe.algorithm !== 'decoy' || recipe.braid)
    throw new InputError(phrase('A hidden picture is always carved by the decoy generator, with no braid.'));
  const random = new Random(recipe.seed);
  const path = picturePath(grid, picture, random);
  const start = path[0];
  const goal = path[path.length - 1];
  const carving = new Carving(grid, random, [start, goal], trace);
  carveRound(carving, path);
  const doors: Door[] = [
    [start, NORTH],
    [goal, SOUTH],
  ];
  return { ...walledMaze(grid, carving.open), start, goals: [goal], doors, picture };
}

/** Carves a recipe's maze on a grid that has been prepared for it. */
export function carveMaze({ grid, picture }: BaseGrid, recipe: Recipe, trace?: number[]): Maze {
  if (picture) return hidePicture(grid, picture, recipe, trace);
  const generator = GENERATORS[recipe.algorithm];
  if (generator.rectangleOnly && !isRectangle(grid)) {
    const able = Object.entries(GENERATORS)
      .filter(([, other]) => !other.rectangleOnly)
      .map(([name]) => name);
    throw new InputError(
      phrase('{algorithm} makes only square mazes without a mask. Choose from: {choices}.', {
        algorithm: recipe.algorithm,
        choices: able.join(', '),
      }),
    );
  }
  const random = new Random(recipe.seed);
  const entrance = pickDoor(grid, 'top', random, -1);
  const exit = recipe.goal === 'centre' ? undefined : pickDoor(grid, 'bottom', random, entrance[0]);
  const start = entrance[0];
  const goal = exit?.[0] ?? middleOf(grid, entrance[0]);
  const weaves = grid.shape === 'weave';
  const carving = new Carving(weaves ? offerBridges(grid, random, [start, goal]) : grid, random, [start, goal], trace);
  generator.carve(carving);
  if (recipe.braid) braid(carving, recipe.braid);
  if (recipe.room && !exit) clearRoom(carving);
  const kept = weaves ? keepCrossings(grid, carving) : grid;
  if (weaves && trace) retrace(trace, carving, kept);
  return { ...walledMaze(kept, carving.open), start, goals: [goal], doors: exit ? [entrance, exit] : [entrance] };
}

function mazeWithRule(base: BaseGrid, recipe: Recipe, { riddle, trace }: GenerateOptions): Maze {
  const { rule, variant = 0, seed } = recipe;
  if (recipe.braid || recipe.algorithm !== 'backtracker')
    throw new InputError(phrase('A maze with a rule chooses its own generator, and has no braid.'));
  const random = new Random(`${rule} ${seed}`);
  if (rule === 'jump') return jumpMaze(base.grid, variant, random);
  const maze = carveMaze(base, { ...recipe, algorithm: random.pick(UNDER_A_RULE) }, trace);
  return rule === 'collect' ? withItems(maze, variant, random) : withLetters(maze, riddle ?? riddleAt(variant), random);
}

/** The maze of a recipe, with its entrance at the top and its goal at the bottom or in the centre. */
export function generate(recipe: Recipe, options: GenerateOptions = {}): Maze {
  const { level, theme, silhouette, doorways, crayon } = recipe;
  const base = baseGridFor(recipe, options);
  const maze = recipe.rule ? mazeWithRule(base, recipe, options) : carveMaze(base, recipe, options.trace);
  const { outline } = options;
  return {
    ...maze,
    ...(outline?.isThin && { letters: maze.open.map((_, cell) => Number(coversCell(outline, maze.grid, cell))) }),
    code: options.outline || options.hidden || options.riddle ? null : encodeCode(recipe),
    label: level === undefined ? null : LABELS[level],
    ...(theme && theme !== 'mouse' && { theme }),
    ...(silhouette && { silhouette }),
    ...(silhouette && doorways && { doorways }),
    ...(crayon && { crayon }),
  };
}

export function mazeFromCode(code: string): Maze {
  return generate(decodeCode(code));
}

/** Folds any seed into one of the `count` that fit in a code. Seeds that follow one another stay different. */
function codeSeed(seed: number, count: number): number {
  const lap = Math.floor(seed / count);
  return (seed - lap * count + (lap === 0 ? 0 : new Random(lap).below(count))) % count;
}

/**
 * A new maze from any seed, which is folded so that the maze has a code if its size allows. A seed whose code would be rude
 * is replaced.
 */
export function generateFromSeed(wanted: Omit<Recipe, 'seed'>, seed: number, options: GenerateOptions = {}): Maze {
  const recipe = withOpenings(wanted);
  const { shape, goal, silhouette, reveal, crayon, theme = 'mouse' } = recipe;
  const needsVersion2 = shape === 'weave' || goal === 'centre' || silhouette || reveal || crayon || theme !== 'mouse';
  const count = needsVersion2 ? SHORT_SEEDS : CODE_SEEDS;
  const random = new Random(`instead of ${seed}`);
  const seeds = [codeSeed(seed, count), ...Array.from({ length: SPARE_SEEDS }, () => random.below(count))];
  const polite = seeds.find((each) => !spellsRudeWord(encodeCode({ ...recipe, seed: each }) ?? ''));
  return withoutRudeCode(generate({ ...recipe, seed: polite ?? seeds[0] }, options));
}

/** The last resort, for a rude word in the part of a code that holds the size and the kind, which no seed changes. */
export function withoutRudeCode(maze: Maze): Maze {
  return spellsRudeWord(maze.code ?? '') ? { ...maze, code: null } : maze;
}
