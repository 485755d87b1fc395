import {
  type Context,
  chooseMaze,
  decodeCode,
  difficultyOf,
  generate,
  InputError,
  LABELS,
  levelOf,
  type Maze,
  type MazeSpec,
  type OwnPictures,
  type Paper,
  Random,
  rate,
  readMaze,
  SHAPES,
  THEMES,
  type ThemeName,
  themesInSeason,
} from 'mazebox';
import { checkRoom } from './layout.js';
import { MAZE_DEFAULTS, type MazeOptions } from './options.js';
import { chooseRandomKind, leavesKindOpen } from './random-kind.js';
import { kindOf, specFor } from './spec.js';

export interface Picked {
  maze: Maze;
  difficulty: number | null;
  /** The cell size it should have, if there is room. */
  cell: number;
  warnings?: string[];
}

/** `room` overrides the space that a receipt has, as for a worksheet. */
type MazeRequest = Context<MazeOptions> & OwnPictures & { room?: Partial<MazeSpec> };

/** The maze of the day is chosen for this paper on every box. */
const NARROW_PAPER: Paper = { width: 384, dotsPerMm: 8, grain: 1 };
const MAX_ENDS = 5000;
/** Below this difficulty a solution is too short to draw much. */
const LEAST_FOR_A_PICTURE = 0.6;
/** At these labels the false trails leave little room for a hidden picture. */
const CRAMPED = ['CHALLENGING', 'EXPERT'];

export function isThemeName(theme: string): theme is ThemeName {
  return Object.hasOwn(THEMES, theme);
}

/** A maze that comes with a theme keeps it, unless one is named. */
function given(maze: Maze, { max_cell, theme }: MazeOptions): Picked {
  const level = (LABELS as readonly (string | null)[]).indexOf(maze.label);
  return {
    maze: isThemeName(theme) ? { ...maze, theme } : maze,
    difficulty: level < 0 ? null : difficultyOf(level),
    cell: max_cell,
  };
}

function drawDifficulty(difficulty: MazeOptions['difficulty'], random: Random, forAPicture: boolean): number {
  if (!Array.isArray(difficulty)) return difficulty;
  const [from, to] = difficulty.map((end) => Math.round(end * 1000));
  if (!forAPicture) return random.between(from, to) / 1000;
  const steps = Array.from({ length: to - from + 1 }, (_, i) => (from + i) / 1000);
  const roomy = steps.filter((step) => step >= LEAST_FOR_A_PICTURE && !CRAMPED.includes(LABELS[levelOf(step)]));
  return roomy.length > 0 ? random.pick(roomy) : to / 1000;
}

/** Always takes one random number, so that the theme setting does not change which maze a seed gives. */
function drawTheme(theme: MazeOptions['theme'], today: string, random: Random): ThemeName {
  if (isThemeName(theme)) return random.pick([theme]);
  const month = Number(today.slice(5, 7));
  return random.pick(
    theme === 'any' ? (Object.keys(THEMES) as ThemeName[]) : themesInSeason(month, theme === 'seasons-south'),
  );
}

function chosen(request: MazeRequest): Picked {
  const { options, paper, random, today, outline, hidden, room } = request;
  const asked = kindOf(options, request);
  const difficulty = drawDifficulty(options.difficulty, random, Boolean(asked.reveal));
  const theme = drawTheme(options.theme, today, random);
  const spec = (kind: Partial<MazeSpec>): MazeSpec => ({
    ...specFor(kind, difficulty, options, paper),
    ...room,
    theme,
  });
  const { maze, cell } =
    leavesKindOpen(options) && !outline && !hidden
      ? chooseRandomKind(options, paper, random, spec)
      : chooseMaze(spec(asked), random);
  return { maze, cell, difficulty };
}

/** Boxes share the day's maze if its label is within their owners' ranges. Any other box draws from its own range. */
function dailyDifficulty(own: MazeOptions['difficulty'], today: string): MazeOptions['difficulty'] {
  if (!Array.isArray(own)) return own;
  const shared = levelOf(drawDifficulty(MAZE_DEFAULTS.difficulty, new Random(today), false));
  return shared >= levelOf(own[0]) && shared <= levelOf(own[1]) ? MAZE_DEFAULTS.difficulty : own;
}

function mazeOfTheDay({ options, today, outline, hidden }: MazeRequest): Picked {
  const { shape = 'square', theme, mask, silhouette, reveal, goal, algorithm, length } = options;
  const difficulty = dailyDifficulty(options.difficulty, today);
  const daily = chosen({
    today,
    paper: NARROW_PAPER,
    random: new Random(today),
    options: { ...MAZE_DEFAULTS, difficulty, shape, theme },
  });
  const ignored = { mask: mask ?? outline, silhouette, 'hidden picture': reveal ?? hidden, goal, algorithm, length };
  const warnings = Object.entries(ignored).flatMap(([name, value]) =>
    value ? `The maze of the day ignores the ${name}.` : [],
  );
  return { ...daily, warnings, cell: Math.max(daily.cell, options.max_cell) };
}

/** The maze that some options ask for. */
export function pickMaze(request: MazeRequest): Picked {
  const { options, paper } = request;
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
  return options.daily ? mazeOfTheDay(request) : chosen(request);
}
