import type { ReceiptRecord } from '../../api/public.js';
import { msg, t } from '../../base/i18n.js';
import { freshSeed, Random } from '../../base/random.js';
import { PICTURES, type PictureName } from '../../maze/art/pictures.js';
import { isSprite } from '../../maze/art/sprites.js';
import type { ThemeName } from '../../maze/art/themes.js';
import { decodeCode } from '../../maze/code.js';
import { chooseMaze } from '../../maze/difficulty/choose.js';
import { cellSize } from '../../maze/difficulty/labels.js';
import type { MazeSpec } from '../../maze/difficulty/spec.js';
import type { Recipe } from '../../maze/recipe.js';
import { capitalised } from '../parts/fields.js';
import { fromMaze, type Opened } from './open.js';

const MIN_CELL = 12;
const MAX_CELL = 48;

type Kind = Pick<Recipe, 'shape' | 'goal' | 'silhouette' | 'reveal' | 'crayon'>;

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

export function kindNamed(name: string): Kind {
  return [...KINDS].find(([title]) => title.toLowerCase() === name)?.[1] ?? { shape: 'square' };
}

/** The theme of the last maze that was printed, so that the screen keeps to the owner's choice. */
export function latestTheme(receipts: readonly ReceiptRecord[]): ThemeName | undefined {
  const code = receipts.find(({ maze }) => maze?.code)?.maze?.code;
  try {
    return code ? decodeCode(code).theme : undefined;
  } catch {
    return undefined;
  }
}

/** A maze as the button would make it: for wide paper on a wide screen, and for narrow paper on an upright one. */
export function newMaze(wanted: Partial<Kind> & Pick<MazeSpec, 'difficulty' | 'theme'>): Opened {
  const width = innerWidth > innerHeight ? 560 : 370;
  const spec = {
    ...wanted,
    cell: cellSize(wanted.difficulty, MIN_CELL, MAX_CELL),
    minCell: MIN_CELL,
    maxHeight: 1100,
    widthAt: (): number => width,
  };
  return fromMaze(chooseMaze(spec, new Random(freshSeed())).maze);
}
