import { InputError } from '../../base/errors.js';
import type { Random } from '../../base/random.js';
import { encodeCode, SHORT_SEEDS } from '../code.js';
import { generate } from '../generate.js';
import type { Maze } from '../maze.js';
import type { Recipe } from '../recipe.js';
import { jumpsByChance } from '../rules/effort.js';
import { jumpFlaws } from '../rules/jump.js';
import { letterFlaws } from '../rules/letters.js';
import { riddleAt, riddleNumbers } from '../rules/riddles.js';
import { RULES, type RuleName } from '../rules/rule.js';
import { EFFORT_OF_A_MOVE } from './effort.js';
import { LABELS, levelOf } from './labels.js';
import { effortAt, type Rating, rate } from './rate.js';
import { ownPictures, ratio } from './sizes.js';
import type { Choice, MazeSpec } from './spec.js';
import { targetsAt } from './targets.js';

/** For each level that a rule suits: rows, columns, and the loops or the jumps. All fit narrow paper in cells of 4 mm. */
// biome-ignore format: a table.
const PLANS: Record<RuleName, [rows: number, cols: number, variant?: number][]> = {
  letters: [[8, 8], [9, 9], [12, 10], [16, 11], [23, 11]],
  collect: [[7, 7, 2], [8, 8, 2], [9, 9, 3], [10, 10, 3], [12, 11, 4], [16, 11, 4], [19, 11, 5]],
  jump: [[4, 4, 5], [5, 5, 5], [5, 5, 7], [5, 5, 9], [6, 6, 10], [6, 6, 13], [6, 6, 16]],
};
const CANDIDATES = { letters: 300, collect: 60, jump: 40 };
/** For each level of jumping maze, the usual jumps to the prize by chance. Holding that keeps luck from reordering the labels. */
const BY_CHANCE = [22, 75, 260, 1000, 4000, 25_000, 250_000];
const CLOSE_ENOUGH = { letters: 1.08, collect: 1.1, jump: 1.12 };
const TYPICAL = 1.25;
const LONGEST_STRAIGHT = 6;
const MOST_ON_BORDER = 0.45;
const [LEAST_SIDE] = RULES.collect.sides;

type Size = { rows: number; cols: number };

/** Returns about as many cells, in a grid that is `aspect` times as wide as it is tall, and no larger than `most`. */
function reshaped(cells: number, aspect: number, most: Size = { rows: cells, cols: cells }): Size {
  const wanted = Math.round(Math.sqrt(cells * aspect));
  const cols = Math.max(LEAST_SIDE, Math.min(Math.floor(cells / LEAST_SIDE), wanted, most.cols));
  return { rows: Math.min(Math.round(cells / cols), most.rows), cols };
}

/** Returns a planned size in the proportions of a part of a page. A jumping maze stays square. */
function sizeOnPage(planned: Size, spec: MazeSpec, variant: number): Size {
  const { rule = 'letters', riddle, roomForLetters, widthAt, maxHeight } = spec;
  const cells = planned.rows * planned.cols;
  if (rule === 'jump') return planned;
  if (rule === 'collect' || !roomForLetters) return reshaped(cells, widthAt(0) / maxHeight);
  const most = roomForLetters((typeof riddle === 'object' ? riddle : riddleAt(variant)).question);
  return reshaped(cells, most.cols / most.rows, most);
}

function flawsOf(maze: Maze, { variant = 0 }: Recipe): number {
  const { rule } = maze;
  if (rule?.name === 'jump') return jumpFlaws(maze, rule.numbers, variant);
  return rule?.name === 'letters' ? letterFlaws(maze, rule.answer, rule.letters) : 0;
}

/** A factor for how far a jumping maze is from its level's usual jumps by chance. */
function offChance(maze: Maze, index: number): number {
  return Math.sqrt(Math.sqrt(ratio(jumpsByChance(maze), BY_CHANCE[index]))) || Number.POSITIVE_INFINITY;
}

/** A factor for how far the way is from its level's usual length. One that is straight or hugs the border shows the answer. */
function offRoute({ moves, longestStraight, borderShare }: Rating, level: number): number {
  const isPlain = longestStraight > LONGEST_STRAIGHT || borderShare > MOST_ON_BORDER;
  return Math.sqrt(ratio(moves * EFFORT_OF_A_MOVE, targetsAt(level).tracing)) + (isPlain ? 0.1 : 0);
}

/** Returns a maze with a rule, at the nearest level that the rule suits, or else of a size that is given. */
export function chooseRuled(spec: MazeSpec, random: Random): Choice {
  const { rule = 'letters', riddle, size, theme } = spec;
  const [easiest] = RULES[rule].levels;
  const area = (size?.rows ?? 0) * (size?.cols ?? 0);
  const index = size
    ? Math.max(
        0,
        PLANS[rule].findLastIndex(([rows, cols]) => rows * cols <= area) - Number(rule === 'jump' && area > 16),
      )
    : Math.max(0, Math.min(PLANS[rule].length - 1, levelOf(spec.difficulty) - easiest));
  const [down, across, variant = typeof riddle === 'number' ? riddle : random.pick(riddleNumbers())] =
    PLANS[rule][index];
  const planned = { rows: down, cols: across };
  const { rows, cols } = size ?? (spec.fills ? sizeOnPage(planned, spec, variant) : planned);
  const { shape = 'square', algorithm = 'backtracker', goal, silhouette, crayon } = spec;
  const own = { ...ownPictures(spec), riddle: typeof riddle === 'object' ? riddle : undefined };
  const named = {
    mask: typeof spec.mask === 'string' ? spec.mask : undefined,
    reveal: typeof spec.reveal === 'string' ? spec.reveal : undefined,
  };
  let best: { miss: number; maze: Maze } | undefined;
  let failure: unknown;
  for (let tried = 0; tried < CANDIDATES[rule] && (!best || best.miss > CLOSE_ENOUGH[rule]); tried++) {
    const seed = random.below(SHORT_SEEDS);
    const recipe: Recipe = {
      shape,
      rows,
      cols,
      algorithm,
      seed,
      rule,
      variant,
      theme,
      goal,
      silhouette,
      ...named,
      crayon: crayon || undefined,
    };
    let maze: Maze;
    try {
      maze = generate(recipe, own);
    } catch (error) {
      // One seed may give a way that is too short for the answer, or no room for the things, where another does not.
      if (!(error instanceof InputError)) throw error;
      failure = error;
      continue;
    }
    const rating = rate(maze);
    const { level = 0, effort = 1 } = rating ?? {};
    const aim = easiest + index;
    const offUsual =
      rule === 'jump' ? offChance(maze, index) : rule === 'letters' && rating ? offRoute(rating, aim) : 1;
    const offTarget = Math.max(ratio(effort, effortAt(aim)), offUsual) + Math.abs(level - aim);
    const miss = flawsOf(maze, recipe) + (size ? 1 : offTarget);
    if (!best || miss < best.miss)
      best = { miss, maze: { ...maze, label: LABELS[level], code: maze.code && encodeCode({ ...recipe, level }) } };
  }
  if (!best) throw failure;
  const cell = Math.floor(Math.min(spec.widthAt(rows * spec.cell) / cols, spec.maxHeight / rows));
  return { maze: best.maze, cell, typical: best.miss <= TYPICAL && easiest + index === levelOf(spec.difficulty) };
}
