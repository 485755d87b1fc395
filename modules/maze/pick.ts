import {
  type Context,
  cellSize,
  chooseMaze,
  decodeCode,
  difficultyOf,
  generate,
  InputError,
  LABELS,
  type Maze,
  type Outline,
  type Paper,
  Random,
  rate,
  readMaze,
  SHAPES,
  SILHOUETTES,
  type Silhouette,
  type Wish,
} from 'mazebox';
import { wordOutline } from 'mazebox/paper';
import { MAZE_DEFAULTS, type MazeOptions } from './options.js';
import { checkRoom, maxHeight, widthAt } from './room.js';

export interface Picked {
  maze: Maze;
  difficulty: number | null;
  /** The cell size it should have, if there is room. */
  cell: number;
  warnings?: string[];
}

type Request = Context<MazeOptions> & { outline?: Outline };

/** The maze of the day is chosen for this paper on every box. */
const NARROW_PAPER: Paper = { width: 384, dotsPerMm: 8, grain: 1 };
/** A word needs larger letters than one receipt has room for. */
const MAX_WORD_MM = 600;
const MAX_ENDS = 5000;
/** In draft, slanting walls round smaller cells than this are too coarse to enjoy. */
const SMALLEST_DRAFT_TREAT = 16;

function given(maze: Maze, { max_cell }: MazeOptions): Picked {
  const level = (LABELS as readonly (string | null)[]).indexOf(maze.label);
  return { maze, difficulty: level < 0 ? null : difficultyOf(level), cell: max_cell };
}

function drawDifficulty({ difficulty }: MazeOptions, random: Random): number {
  if (!Array.isArray(difficulty)) return difficulty;
  return random.between(Math.round(difficulty[0] * 1000), Math.round(difficulty[1] * 1000)) / 1000;
}

/** A press that leaves the difficulty to chance leaves the shape to chance too. */
function treat({ options, random }: Request): Partial<Wish> | null {
  if (!Array.isArray(options.difficulty) || options.shape || options.mask || options.length || options.algorithm)
    return null;
  const kind = random.weighted(
    Object.keys(options.shapes) as (keyof MazeOptions['shapes'])[],
    (each) => options.shapes[each],
  );
  if (kind === 'square') return null;
  return kind === 'silhouette' ? { mask: random.pick(Object.keys(SILHOUETTES) as Silhouette[]) } : { shape: kind };
}

function chosen(request: Request): Picked {
  const { options, paper, random, outline } = request;
  const { min_cell, max_cell, angle, length, shape, algorithm } = options;
  const difficulty = drawDifficulty(options, random);
  const cell = cellSize(difficulty, min_cell, max_cell);
  const mask = outline ?? (options.mask?.toLowerCase() as Silhouette | undefined);
  if (length && (mask || shape === 'circle'))
    throw new InputError('A circle or a mask cannot be a scroll. Use square, hex or triangle with no mask.');
  const wish: Wish = {
    difficulty,
    cell,
    shape,
    algorithm,
    mask,
    minCell: min_cell,
    maxHeight: outline ? MAX_WORD_MM * paper.dotsPerMm : maxHeight(paper, angle, cell),
    widthAt: (height) => widthAt(paper, length || outline ? 0 : angle, height),
    height: length && length * paper.dotsPerMm,
  };
  const surprise = outline ? null : treat(request);
  const tried = surprise && chooseMaze({ ...wish, ...surprise }, random);
  // A circle or a silhouette cannot be every difficulty. The press then gets a square maze.
  const picked =
    tried?.typical && (paper.grain === 1 || tried.cell >= SMALLEST_DRAFT_TREAT) ? tried : chooseMaze(wish, random);
  return { maze: picked.maze, cell: picked.cell, difficulty };
}

/** The outline of a mask that is a word. */
export function outlineFor({ mask }: MazeOptions): Outline | undefined {
  return mask === undefined || Object.hasOwn(SILHOUETTES, mask.toLowerCase()) ? undefined : wordOutline(mask);
}

/** The maze that some options ask for. `outline` is a mask that is not built in. */
export function pickMaze(request: Request): Picked {
  const { options, paper, today } = request;
  if (options.code !== undefined) {
    const recipe = decodeCode(options.code);
    checkRoom(SHAPES[recipe.shape].tile(recipe.rows, recipe.cols), false, paper);
    return given(generate(recipe), options);
  }
  if (options.maze !== undefined) {
    const maze = readMaze(options.maze, { checkRoom: (size, solid) => checkRoom(size, solid, paper) });
    if (maze.goals.length > MAX_ENDS)
      throw new InputError(`The maze has ${maze.goals.length} ends, and a receipt can mark ${MAX_ENDS}.`);
    const label = maze.label ?? (maze.start !== null && maze.goals.length > 0 ? (rate(maze)?.label ?? null) : null);
    return given({ ...maze, label }, options);
  }
  if (!options.daily) return chosen(request);
  // Only a single difficulty or a shape, given on purpose, makes one box's maze of the day differ from another's.
  const difficulty = Array.isArray(options.difficulty) ? MAZE_DEFAULTS.difficulty : options.difficulty;
  const daily = chosen({
    today,
    paper: NARROW_PAPER,
    random: new Random(today),
    options: { ...MAZE_DEFAULTS, difficulty, shape: options.shape ?? 'square' },
  });
  const ignored = Object.entries({
    mask: options.mask ?? request.outline,
    algorithm: options.algorithm,
    length: options.length,
  });
  const warnings = ignored.flatMap(([name, value]) => (value ? `The maze of the day ignores the ${name}.` : []));
  return { ...daily, warnings, cell: Math.max(daily.cell, options.max_cell) };
}
