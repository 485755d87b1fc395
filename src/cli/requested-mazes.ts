import { known } from '../base/errors.js';
import type { ConfigFlags } from '../config/load.js';
import type { PictureName } from '../maze/art/pictures.js';
import { THEMES } from '../maze/art/themes.js';
import type { OwnPictures } from '../maze/base-grid.js';
import { aspectOf } from '../maze/difficulty/sizes.js';
import type { MazeSpec } from '../maze/difficulty/spec.js';
import { generateFromSeed, mazeFromCode } from '../maze/generate.js';
import type { GeneratorName } from '../maze/generators/index.js';
import { SHAPES, type Shape } from '../maze/grids/index.js';
import { fitsSprite } from '../maze/masks/hidden.js';
import { revealNamed } from '../maze/masks/names.js';
import type { Silhouette } from '../maze/masks/silhouettes.js';
import type { Maze } from '../maze/maze.js';
import type { Goal } from '../maze/recipe.js';
import type { RuleName } from '../maze/rules/rule.js';
import { risingTo } from '../maze/worksheets/index.js';
import { refuseWith } from './flags.js';
import { ownPicturesOf } from './masks.js';

/** The flags of `generate` that say which mazes. */
export interface MazeFlags extends ConfigFlags {
  difficulty?: [from: number, to: number];
  rows?: number;
  cols?: number;
  algorithm?: GeneratorName;
  shape?: Shape;
  braid?: number;
  mask?: string;
  silhouette?: PictureName;
  reveal?: string;
  goal?: Goal;
  rule?: RuleName;
  theme?: string;
  code?: string;
  length?: number;
  daily?: boolean;
  crayon?: true;
  count: number;
  /** The difficulties that a list of names gives, for the mazes that have their own. */
  levels?: (number | undefined)[];
}

/** Makes the maze at an index in the set. */
type Maker = (seed: number, index: number) => Maze;

const USUAL_SIDE = 20;
const KINDS = ['algorithm', 'shape', 'mask', 'silhouette', 'reveal', 'goal', 'rule'] as const;

/** With only rows or only columns given, the other follows from the picture's proportions. */
function sized(flags: MazeFlags, own: OwnPictures): Maker {
  const { shape = 'square', algorithm = flags.reveal ? 'decoy' : 'backtracker', braid, silhouette, goal } = flags;
  const mask = own.outline ? undefined : (flags.mask?.toLowerCase() as Silhouette | undefined);
  const reveal = flags.reveal === undefined ? undefined : revealNamed(flags.reveal);
  const theme = flags.theme === undefined ? undefined : known(THEMES, flags.theme, 'theme');
  const aspect =
    shape === 'circle' ? undefined : aspectOf({ mask: own.outline ?? mask, silhouette, reveal: own.hidden ?? reveal });
  const [down, across] = aspect ? SHAPES[shape].fit(1000, 1000 * aspect) : [1, 1];
  const cols = flags.cols ?? (flags.rows ? Math.max(1, Math.round(flags.rows / (down / across))) : USUAL_SIDE);
  const rows = flags.rows ?? Math.max(1, Math.round(cols * (down / across)));
  const sprite = fitsSprite(reveal, rows, cols) || undefined;
  const recipe = {
    shape,
    rows,
    cols,
    algorithm,
    braid,
    mask,
    silhouette,
    reveal,
    sprite,
    goal,
    theme,
    crayon: flags.crayon,
  };
  return (seed) => generateFromSeed(recipe, seed, own);
}

async function chosen(flags: MazeFlags, own: OwnPictures, room?: Partial<MazeSpec>): Promise<Maker> {
  const { difficulty, shape, algorithm, mask, silhouette, reveal, goal, theme, length, daily, crayon, rule, count } =
    flags;
  const base = (await import('../config/load.js')).loadConfig(flags);
  const config = (await import('../store/page-changes.js')).withStoredChanges(base);
  const options = { shape, algorithm, mask, silhouette, reveal, goal, theme, length, daily, crayon, rule };
  const mazeFor = (await import('./receipt-maze.js')).receiptMazes(config, options, own);
  return (seed, index) =>
    mazeFor(
      seed,
      flags.levels?.[index] ?? (difficulty && risingTo(difficulty, index, count)),
      length ? undefined : room,
    );
}

/** `room` overrides the space that a receipt has, as for a worksheet. */
export async function requestedMazes(flags: MazeFlags, room?: Partial<MazeSpec>): Promise<Maker> {
  const { code, theme } = flags;
  refuseWith(flags, 'code', ['difficulty', 'rows', 'cols', ...KINDS, 'braid', 'length', 'daily', 'crayon']);
  refuseWith(flags, 'crayon', ['difficulty', 'shape', 'mask', 'silhouette', 'reveal', 'goal', 'length', 'rule']);
  refuseWith(flags, 'rule', ['braid']);
  for (const flag of ['difficulty', 'length', 'daily'] as const) refuseWith(flags, flag, ['rows', 'cols', 'braid']);
  const fixed = (['code', 'rows', 'cols', 'braid', 'daily', 'crayon'] as const).find(
    (flag) => flags[flag] !== undefined,
  );
  if (fixed && flags.levels?.some((level) => level !== undefined))
    console.error(`With --${fixed}, the levels are not used.`);
  if (code !== undefined)
    return () => ({ ...mazeFromCode(code), ...(theme && { theme: known(THEMES, theme, 'theme') }) });
  const own = await ownPicturesOf(flags);
  const hasSize = [flags.rows, flags.cols, flags.braid].some((given) => given !== undefined);
  const { rows = flags.cols, cols = flags.rows } = flags;
  if (flags.rule && rows && cols)
    return chosen({ ...flags, levels: undefined }, own, { ...room, size: { rows, cols } });
  return hasSize ? sized(flags, own) : chosen(flags, own, room);
}
