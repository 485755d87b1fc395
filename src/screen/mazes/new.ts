import type { ReceiptRecord } from '../../api/public.js';
import { currentLanguage, msg, t } from '../../base/i18n.js';
import { freshSeed, Random } from '../../base/random.js';
import { PICTURES, type PictureName } from '../../maze/art/pictures.js';
import { isSprite } from '../../maze/art/sprites.js';
import { themesFor } from '../../maze/art/stories.js';
import { THEMES, type ThemeName } from '../../maze/art/themes.js';
import { decodeCode } from '../../maze/code.js';
import { chooseMaze } from '../../maze/difficulty/choose.js';
import { cellSize, difficultyOf, TOP_LEVEL } from '../../maze/difficulty/labels.js';
import { rate } from '../../maze/difficulty/rate.js';
import type { MazeSpec } from '../../maze/difficulty/spec.js';
import type { Maze } from '../../maze/maze.js';
import type { Recipe } from '../../maze/recipe.js';
import { riddleNumbers } from '../../maze/rules/riddles.js';
import { RULES, type RuleName } from '../../maze/rules/rule.js';
import { capitalised } from '../parts/fields.js';
import { fromMaze, type Opened } from './open.js';

const MIN_CELL = 12;
const MAX_CELL = 48;

type Kind = Pick<Recipe, 'shape' | 'goal' | 'silhouette' | 'reveal' | 'crayon' | 'rule'>;

const pictures = Object.keys(PICTURES) as PictureName[];
/** The kinds of maze, by their titles. */
const KINDS: ReadonlyMap<string, Kind> = new Map<string, Kind>([
  [msg('Square'), { shape: 'square' }],
  [msg('Crayon'), { shape: 'square', crayon: true }],
  [msg('Hex'), { shape: 'hex' }],
  [msg('Triangle'), { shape: 'triangle' }],
  [msg('Circle'), { shape: 'circle', goal: 'centre' }],
  [msg('Bridges'), { shape: 'weave' }],
  [msg('Square, to the middle'), { shape: 'square', goal: 'centre' }],
  [msg('Hex, to the middle'), { shape: 'hex', goal: 'centre' }],
  ...(Object.keys(RULES) as RuleName[]).map((rule): [string, Kind] => [RULES[rule].title, { shape: 'square', rule }]),
  ...pictures.map((name): [string, Kind] => [
    name[0].toUpperCase() + name.slice(1),
    { shape: 'square', silhouette: name },
  ]),
  ...pictures.filter(isSprite).map((name): [string, Kind] => [`Hidden ${name}`, { shape: 'square', reveal: name }]),
]);

export function kindOptions(): [string, string][] {
  return [...KINDS].map(([title, { silhouette, reveal }]) => [
    title.toLowerCase(),
    reveal ? t('Hidden {picture}', { picture: t(reveal) }) : silhouette ? capitalised(t(silhouette)) : t(title),
  ]);
}

export function themeOptions(): [ThemeName, string][] {
  return (Object.keys(THEMES) as ThemeName[]).map((name) => [name, capitalised(t(name))]);
}

export function kindNamed(name: string): Kind {
  return [...KINDS].find(([title]) => title.toLowerCase() === name)?.[1] ?? { shape: 'square' };
}

export function recipeOf(maze: { code?: string | null } | undefined): Recipe | undefined {
  try {
    return maze?.code ? decodeCode(maze.code) : undefined;
  } catch {
    return undefined;
  }
}

/** The theme of the last maze that was printed, so that the screen keeps to the owner's choice. */
export function latestTheme(receipts: readonly ReceiptRecord[]): ThemeName | undefined {
  return recipeOf(receipts.find(({ maze }) => maze?.code)?.maze)?.theme;
}

/** A maze as the button would make it: for wide paper on a wide screen, and for narrow paper on an upright one. */
export function newMaze(wanted: Partial<Kind> & Pick<MazeSpec, 'difficulty' | 'theme'>): Opened {
  const width = innerWidth > innerHeight ? 560 : 370;
  const spec = {
    ...wanted,
    riddle: new Random(freshSeed()).pick(riddleNumbers(currentLanguage())),
    cell: cellSize(wanted.difficulty, MIN_CELL, MAX_CELL),
    minCell: MIN_CELL,
    maxHeight: 1100,
    widthAt: (): number => width,
  };
  return fromMaze(chooseMaze(spec, new Random(freshSeed())).maze);
}

/** A maze of the same kind, with another picture if it had one. It is a level harder, unless it is for a crayon. */
export function mazeAfter(maze: Maze): Opened {
  const { shape = maze.grid.shape as Recipe['shape'], goal, silhouette, reveal } = recipeOf(maze) ?? {};
  const { crayon, theme } = maze;
  const another = (key: 'silhouette' | 'reveal', old: string): Kind =>
    new Random(freshSeed()).pick([...KINDS.values()].filter((kind) => kind[key] && kind[key] !== old));
  const kind = reveal
    ? another('reveal', reveal)
    : silhouette
      ? another('silhouette', silhouette)
      : { shape, goal, crayon, rule: maze.rule?.name };
  const level = crayon ? 0 : Math.min(TOP_LEVEL, (rate(maze)?.level ?? 0) + 1);
  return newMaze({
    ...kind,
    difficulty: difficultyOf(level),
    theme: kind.silhouette ? themesFor(kind.silhouette)[0] : theme,
  });
}
