import {
  type Choice,
  type Context,
  chooseMaze,
  decodeCode,
  difficultyOf,
  generate,
  hasEnds,
  InputError,
  LABELS,
  levelOf,
  type Maze,
  type MazeSpec,
  type OwnPictures,
  type Paper,
  type Phrase,
  phrase,
  Random,
  RULES,
  rate,
  readMaze,
  SHAPES,
  solve,
} from 'mazebox';
import { allowedThemes, dealKinds, dealLevel, dealTheme, isThemeName } from './bags.js';
import { checkRoom } from './layout.js';
import { MAZE_DEFAULTS, type MazeOptions } from './options.js';
import { type RiddleSource, riddlesFor } from './riddles.js';
import { CRAYON_CELL, kindOf, leavesKindOpen, pencilCell, specFor } from './spec.js';

export interface Picked {
  maze: Maze;
  difficulty: number | null;
  /** The cell size it should have, if there is room. */
  cell: number;
  warnings?: Phrase[];
}

/** `room` overrides the space that a receipt has, as for a worksheet. */
type MazeRequest = Pick<Context<MazeOptions>, 'options' | 'paper' | 'seed' | 'random' | 'today'> &
  Partial<Pick<Context<MazeOptions>, 'box'>> &
  RiddleSource &
  OwnPictures & { room?: Partial<MazeSpec> };

/** The maze of the day is chosen for this paper on every box. */
const NARROW_PAPER: Paper = { width: 384, dotsPerMm: 8, grain: 1 };
const MAX_ENDS = 5000;
/** In draft, slanting walls round smaller cells than this are too coarse to enjoy. */
const SMALLEST_DRAFT_CELL = 16;
const DAY_MS = 86_400_000;

/** A maze that comes with a theme keeps it, unless one is named. */
function given(maze: Maze, { max_cell, theme }: MazeOptions): Picked {
  const level = (LABELS as readonly (string | null)[]).indexOf(maze.label);
  return {
    maze: isThemeName(theme) ? { ...maze, theme } : maze,
    difficulty: level < 0 ? null : difficultyOf(level),
    cell: maze.crayon || maze.rule ? Math.max(max_cell, CRAYON_CELL.most) : max_cell,
  };
}

/** Any difficulty of a level that is also within the owner's range. */
function difficultyAt(level: number, range: MazeOptions['difficulty'], random: Random): number {
  if (!Array.isArray(range)) return range;
  const [from, to] = range.map((end) => Math.round(end * 1000));
  const steps = Array.from({ length: to - from + 1 }, (_, i) => (from + i) / 1000);
  return random.pick(steps.filter((step) => levelOf(step) === level));
}

/** The first maze that is typical of its level. Failing that a square one, or else the first with the label that it has. */
function firstTypical(specs: MazeSpec[], { grain }: Paper, random: Random): Choice {
  let first: Choice | undefined;
  for (const spec of specs) {
    const choice = chooseMaze(spec, random);
    const isSquare = spec.shape === 'square' && !spec.goal;
    if (isSquare || (choice.typical && (grain === 1 || choice.cell >= SMALLEST_DRAFT_CELL))) return choice;
    first ??= choice;
  }
  return first as Choice;
}

function labelWarnings({ label }: Maze, difficulty: MazeOptions['difficulty']): Phrase[] {
  const ends = [difficulty].flat().map(levelOf);
  const level = (LABELS as readonly (string | null)[]).indexOf(label);
  if (level >= ends[0] && level <= ends[ends.length - 1]) return [];
  const [from, to] = [...new Set(ends)].map((end) => ({ id: LABELS[end] }));
  const wanted = to ? phrase('{from} to {to}', { from, to }) : from;
  return [
    phrase('No such maze on this paper is {wanted}. This one measures {label}, and is labelled so.', {
      wanted,
      label: { id: String(label) },
    }),
  ];
}

/** The part of the owner's range that her rule suits, if any. */
function rangeFor({ difficulty, rule }: MazeOptions): MazeOptions['difficulty'] {
  if (!rule || !Array.isArray(difficulty)) return difficulty;
  const [least, most] = RULES[rule].levels.map(difficultyOf);
  const from = Math.max(difficulty[0], least);
  const to = Math.min(difficulty[1], most);
  return from <= to ? [from, to] : difficulty;
}

function chosen(request: MazeRequest): Picked {
  const { options, paper, seed, random, today, outline, hidden, room } = request;
  const range = rangeFor(options);
  const riddles = riddlesFor(request);
  const level = dealLevel(seed, options.crayon ? 0 : range);
  const difficulty = options.crayon ? 0 : difficultyAt(level.item, range, random);
  const themes = allowedThemes(options.theme, request.box?.knowsDate === false ? undefined : today);
  const isOpen = leavesKindOpen(options) && !outline && !hidden;
  const specAt = (kind: Partial<MazeSpec>, wanted: number): MazeSpec => ({
    ...specFor(kind, wanted, options, paper, room),
    theme: dealTheme(seed, themes, kind.silhouette),
  });
  const kinds = isOpen
    ? dealKinds(level, options.shapes, themes, riddles.deal)
    : [{ ...kindOf(options, request), riddle: riddles.deal(seed) }];
  const first = firstTypical(
    kinds.map((kind) => specAt(kind, difficulty)),
    paper,
    random,
  );
  // A picture that measures an easier label than it was dealt needs that label's larger cells.
  const measured = (LABELS as readonly (string | null)[]).indexOf(first.maze.label);
  const isTooFine = !room && first.cell < pencilCell(kinds[0], measured, options, paper) && measured < level.item;
  const { maze, cell } = isTooFine ? chooseMaze(specAt(kinds[0], difficultyOf(measured)), random) : first;
  const offLabel = room?.size ? [] : labelWarnings(maze, options.crayon ? 0 : options.difficulty);
  return { maze, cell, difficulty, warnings: [...offLabel, ...riddles.warnings] };
}

function mazeOfTheDay({ options, today, box, outline, hidden }: MazeRequest): Picked {
  const { shape = 'square', theme, crayon, mask, silhouette, reveal, goal, algorithm, length } = options;
  const seed = Date.parse(today) / DAY_MS;
  // Boxes share the day's maze if its label is within their owners' ranges. Any other box deals from its own range.
  const own = options.difficulty;
  const shared = dealLevel(seed, MAZE_DEFAULTS.difficulty).item;
  const isShared = Array.isArray(own) && shared >= levelOf(own[0]) && shared <= levelOf(own[1]);
  const daily = chosen({
    today,
    box,
    seed,
    paper: NARROW_PAPER,
    random: new Random(today),
    options: { ...MAZE_DEFAULTS, difficulty: isShared ? MAZE_DEFAULTS.difficulty : own, shape, theme, crayon },
  });
  const ignored: [unknown, Phrase][] = [
    [mask ?? outline, phrase('the mask')],
    [silhouette, phrase('the silhouette')],
    [reveal ?? hidden, phrase('the hidden picture')],
    [goal, phrase('the goal')],
    [options.rule, phrase('the rule')],
    [algorithm, phrase('the algorithm')],
    [length, phrase('the length')],
  ];
  const warnings = ignored.flatMap(([value, what]) =>
    value ? phrase('The maze of the day ignores {what}.', { what }) : [],
  );
  return { ...daily, warnings: [...warnings, ...(daily.warnings ?? [])], cell: Math.max(daily.cell, options.max_cell) };
}

/** A file may have been edited, so that there is no way through, or the way spells something else. */
function keepsItsRule(maze: Maze): boolean {
  const { rule } = maze;
  const path = hasEnds(maze) ? solve(maze).path : null;
  return (
    path !== null && (rule?.name !== 'letters' || path.map((cell) => rule.letters[cell] ?? '').join('') === rule.answer)
  );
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
      throw new InputError(
        phrase('The maze has {count} ends, and a receipt can mark {limit}.', {
          count: maze.goals.length,
          limit: MAX_ENDS,
        }),
      );
    if (maze.rule && !keepsItsRule(maze)) throw new InputError(phrase('This maze cannot be solved by its rule.'));
    const label = maze.label ?? (maze.start !== null && maze.goals.length > 0 ? (rate(maze)?.label ?? null) : null);
    return given({ ...maze, label }, options);
  }
  return options.daily ? mazeOfTheDay(request) : chosen(request);
}
