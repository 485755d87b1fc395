import type { Random } from '../../base/random.js';
import { spellsRudeWord } from '../../base/rude-words.js';
import { SHORT_SEEDS } from '../code.js';
import { carveMaze, generate, withoutRudeCode } from '../generate.js';
import type { GeneratorName } from '../generators/index.js';
import { WEST } from '../grids/square.js';
import { cellBetween } from '../grids/weave.js';
import type { Maze } from '../maze.js';
import type { Recipe } from '../recipe.js';
import { chooseCrayon } from './choose-crayon.js';
import { chooseHidden } from './choose-hidden.js';
import { chooseRuled } from './choose-ruled.js';
import { EFFORT_OF_A_MOVE, type Effort } from './effort.js';
import { LABELS, levelOf } from './labels.js';
import { type Rating, rateSurveyed, type Survey, survey } from './rate.js';
import { ownPictures, ratio, type Size, sizesFor } from './sizes.js';
import type { Choice, MazeSpec } from './spec.js';
import { FIRST_HARD, type Targets, targetsAt } from './targets.js';

const CLOSE_ENOUGH = 1.07;
const TYPICAL = 1.15;
/**
 * The total cells to carve, over all candidates, before settling for the best so far. A weave's cells count extra.
 */
const MAX_CARVED_CELLS = 240_000;
const WEAVE_WORK = 2;
const MAX_CANDIDATES = 1500;
const SCROLL_CANDIDATES = 4;
/** A maze can still reach a level with this many times more or fewer cells than usual. */
const REACH = 1.45;
const LEAST_WRONG_SHARE = 0.62;
const TRIES_FOR_A_POLITE_CODE = 5;

/** How many of the level's rules a maze breaks. */
function flaws({ grid, doors }: Maze, path: readonly number[], rating: Rating, level: number): number {
  const rules = [rating.wrongTurns >= 2];
  // A door in the slanting side of a corner's triangle is hard to see.
  if (grid.shape === 'triangle') rules.push(...doors.map(([, side]) => side !== WEST));
  if (grid.bridges) rules.push(path.some((cell, i) => i > 0 && cellBetween(grid, path[i - 1], cell) >= 0));
  if (Math.max(level, rating.level) >= FIRST_HARD) {
    const misleads = rating.wrongShare >= LEAST_WRONG_SHARE;
    // The rule below is listed twice, so that it is the last to be given up.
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

/** The largest factor by which a maze is off its level's targets. */
function offTarget({ total, tracing, fromStart, greedy }: Effort, targets: Targets): number {
  return Math.max(
    ratio(total, targets.effort),
    ratio(fromStart, targets.effort),
    ratio(tracing, targets.tracing),
    Math.sqrt(ratio(greedy, targets.greedy)),
  );
}

function algorithmsFor({ algorithm }: MazeSpec, level: number): GeneratorName[] {
  if (algorithm) return [algorithm];
  if (level >= FIRST_HARD) return ['decoy'];
  const winding: GeneratorName[] = ['backtracker', 'backtracker', 'hunt-and-kill', 'growing-tree'];
  return level < 5 ? [...winding, 'wilson', 'kruskal'] : winding;
}

/** Returns the requested level or, if no seed could reach that at this size, the nearest level that can be reached. */
function levelWithin({ grid }: Size, level: number): number {
  const usual = (each: number): number => targetsAt(each).cells;
  const step = Math.sign(grid.size - usual(level));
  let within = level;
  while (
    Math.sign(grid.size - usual(within)) === step &&
    ratio(grid.size, usual(within)) > REACH &&
    LABELS[within + step]
  )
    within += step;
  return within;
}

/** Tries algorithms and seeds, which also place the entrance and exit, until a maze lands in the level's band. */
function chooseByEffort(spec: MazeSpec, random: Random): Choice {
  const asked = levelOf(spec.difficulty);
  const sizes = sizesFor(spec, targetsAt(asked), random);
  const level = levelWithin(sizes[0], asked);
  const targets = targetsAt(level);
  const algorithms = algorithmsFor(spec, level);
  const work = sizes[0].grid.size * (spec.shape === 'weave' ? WEAVE_WORK : 1);
  const candidates = spec.height ? SCROLL_CANDIDATES : Math.min(MAX_CANDIDATES, MAX_CARVED_CELLS / work);
  let best: { miss: number; recipe: Recipe; cell: number } | undefined;

  for (let tried = 0; !best || (tried < candidates && best.miss > CLOSE_ENOUGH); tried++) {
    const size = random.pick(sizes);
    const recipe = { ...size.plan, algorithm: random.pick(algorithms), seed: random.below(SHORT_SEEDS) };
    const maze = carveMaze(size, recipe);
    const surveyed = survey(maze) as Survey;
    const tracing = surveyed.path.length * EFFORT_OF_A_MOVE;
    if (best && ratio(tracing, targets.tracing) > best.miss * 1.25) continue;
    const rating = rateSurveyed(maze, surveyed);
    const miss =
      offTarget(rating.parts, targets) + flaws(maze, surveyed.path, rating, level) / 4 + Math.abs(rating.level - level);
    if (!best || miss < best.miss) best = { miss, recipe: { ...recipe, level: rating.level }, cell: size.cell };
  }
  return {
    maze: generate({ ...best.recipe, theme: spec.theme }, ownPictures(spec)),
    cell: best.cell,
    typical: level === asked && best.miss <= TYPICAL,
  };
}

/** Returns a maze for a difficulty. One whose code spells something rude is chosen again. */
export function chooseMaze(spec: MazeSpec, random: Random): Choice {
  const choose = spec.rule ? chooseRuled : spec.crayon ? chooseCrayon : spec.reveal ? chooseHidden : chooseByEffort;
  let choice = choose(spec, random);
  for (let tries = 1; tries < TRIES_FOR_A_POLITE_CODE && spellsRudeWord(choice.maze.code ?? ''); tries++)
    choice = choose(spec, random);
  return { ...choice, maze: withoutRudeCode(choice.maze) };
}
