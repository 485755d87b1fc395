import type { Random } from '../../base/random.js';
import { SHORT_SEEDS } from '../code.js';
import { carveMaze, generate } from '../generate.js';
import type { GeneratorName } from '../generators/index.js';
import { cellBetween } from '../grids/weave.js';
import type { Maze } from '../maze.js';
import type { Recipe } from '../recipe.js';
import { type Aims, aimsAt, FIRST_HARD } from './aims.js';
import type { Effort } from './effort.js';
import { LABELS, levelOf } from './labels.js';
import { type FullRating, rateSurveyed, type Survey, survey } from './rate.js';
import { ownPictures, ratio, type Size, sizesFor } from './sizes.js';
import type { Wish } from './wish.js';

export interface Choice {
  maze: Maze;
  cell: number;
  /** The maze is typical of the level asked for. If not, it is the nearest found, and has the label that it earns. */
  typical: boolean;
}

const CLOSE_ENOUGH = 1.07;
const TYPICAL = 1.15;
/** The cells to carve, over all candidates, before settling for the best so far. A dark or a woven one counts for more. */
const PATIENCE = 240_000;
const WEAVE_WORK = 2;
const PICTURE_WORK = 6;
const MAX_CANDIDATES = 1500;
const SCROLL_CANDIDATES = 4;
/** A maze can earn a level with this many times the usual cells, or as many times fewer. */
const REACH = 1.45;
const PICTURE_REACH = 1.15;
const LEAST_WRONG_SHARE = 0.62;

/** How many of the level's rules a maze breaks. */
function flaws({ grid }: Maze, path: readonly number[], rating: FullRating, level: number): number {
  const rules = [rating.wrongTurns >= 2];
  if (grid.bridges) rules.push(path.some((cell, i) => i > 0 && cellBetween(grid, path[i - 1], cell) >= 0));
  if (Math.max(level, rating.level) >= FIRST_HARD) {
    const misleads = rating.wrongShare >= LEAST_WRONG_SHARE;
    // That one counts twice, so that it is the last to be given up.
    rules.push(
      misleads,
      misleads,
      rating.temptations >= 3,
      rating.longestFalsePath >= 30,
      rating.longestStraight <= 9,
      rating.lastStraight <= 3,
    );
    if (!grid.mask) rules.push(rating.borderShare <= 0.2, rating.longestBorderRun <= 10);
  }
  return rules.filter((kept) => !kept).length;
}

/** The largest factor by which a maze is off its level's aims. */
function offAims({ picture }: Maze, { total, tracing, fromStart, headstrong }: Effort, aims: Aims): number {
  return Math.max(
    ratio(total, aims.effort),
    ratio(fromStart, aims.effort),
    // A picture has little choice of length, and one wrong turn more or less sways the headstrong solver.
    picture ? 1 : ratio(tracing, aims.tracing),
    Math.sqrt(ratio(headstrong, aims.headstrong)),
  );
}

function algorithmsFor({ algorithm, reveal }: Wish, level: number): GeneratorName[] {
  if (algorithm) return [algorithm];
  if (reveal || level >= FIRST_HARD) return ['decoy'];
  const winding: GeneratorName[] = ['backtracker', 'backtracker', 'hunt-and-kill', 'growing-tree'];
  return level < 5 ? [...winding, 'wilson', 'kruskal'] : winding;
}

/** The level asked for, unless a size is too far from it for any seed to help. Then the nearest that is not. */
function levelWithin({ grid, picture }: Size, level: number): number {
  const usual = (each: number): number => aimsAt(each, picture !== undefined).cells;
  const step = Math.sign(grid.size - usual(level));
  const reach = picture && step > 0 ? PICTURE_REACH : REACH;
  let within = level;
  while (
    Math.sign(grid.size - usual(within)) === step &&
    ratio(grid.size, usual(within)) > reach &&
    LABELS[within + step]
  )
    within += step;
  return within;
}

/** Tries algorithms and seeds, which also place the entrance and exit, until a maze lands in the level's band. */
export function chooseMaze(wish: Wish, random: Random): Choice {
  const [asked, hidesPicture] = [levelOf(wish.difficulty), wish.reveal !== undefined];
  const sizesAt = (each: number): Size[] => sizesFor(wish, aimsAt(each, hidesPicture), random);
  let sizes = sizesAt(asked);
  let level = levelWithin(sizes[0], asked);
  // A word can be too long for any easy level, and then needs the room of a hard one.
  if (hidesPicture && asked < FIRST_HARD && level >= FIRST_HARD) {
    sizes = sizesAt(FIRST_HARD);
    level = levelWithin(sizes[0], FIRST_HARD);
  }
  const cells = sizes[0].grid.size;
  const [aims, algorithms] = [aimsAt(level, hidesPicture), algorithmsFor(wish, level)];
  const work =
    cells * (wish.shape === 'weave' ? WEAVE_WORK : 1) + PICTURE_WORK * (sizes[0].picture?.filter(Boolean).length ?? 0);
  const candidates = wish.height ? SCROLL_CANDIDATES : Math.min(MAX_CANDIDATES, PATIENCE / work);
  let best: { miss: number; recipe: Recipe; cell: number } | undefined;

  for (let tried = 0; !best || (tried < candidates && best.miss > CLOSE_ENOUGH); tried++) {
    const size = random.pick(sizes);
    const recipe = { ...size.plan, algorithm: random.pick(algorithms), seed: random.below(SHORT_SEEDS) };
    const maze = carveMaze(size, recipe);
    const surveyed = survey(maze) as Survey;
    const tracing = surveyed.path.length * 1.35;
    if (best && !maze.picture && ratio(tracing, aims.tracing) > best.miss * 1.25) continue;
    const rating = rateSurveyed(maze, surveyed);
    const miss =
      offAims(maze, rating.parts, aims) +
      flaws(maze, surveyed.path, rating, level) / 4 +
      Math.abs(rating.level - level);
    if (!best || miss < best.miss) best = { miss, recipe: { ...recipe, level: rating.level }, cell: size.cell };
  }
  return {
    maze: generate({ ...best.recipe, theme: wish.theme }, ownPictures(wish)),
    cell: best.cell,
    typical: level === asked && best.miss <= TYPICAL,
  };
}
