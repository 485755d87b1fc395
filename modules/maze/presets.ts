import { type Context, LABELS, levelOf, Random } from 'mazebox';
import type { MazeOptions } from './options.js';
import { pickMaze } from './pick.js';
import { outlinesFor } from './spec.js';

/** How many mazes to try for a preset. A scroll needs more, as its label varies more. */
const TRIALS = { scroll: 12, other: 3 };

/**
 * Whether the preset is within the owner's range, and its mazes really get the label that it names. One whose size is fixed
 * may be rated otherwise.
 */
export function offers(context: Context<MazeOptions>, owners: MazeOptions): boolean {
  const { difficulty, crayon, mask, silhouette, reveal, shape, length, code, maze, rule } = context.options;
  const [easiest, hardest = easiest] = [owners.difficulty].flat().map(levelOf);
  if (!crayon && !Array.isArray(difficulty) && (levelOf(difficulty) < easiest || levelOf(difficulty) > hardest))
    return false;
  const hasPicture = mask || silhouette || reveal;
  const isBound = crayon || rule || hasPicture || shape === 'circle' || shape === 'weave' || length || code || maze;
  if (Array.isArray(difficulty) || !isBound) return true;
  const request = { ...context, ...outlinesFor(context.options) };
  for (let trial = 0; trial < TRIALS[length ? 'scroll' : 'other']; trial++)
    if (pickMaze({ ...request, seed: trial, random: new Random(trial) }).maze.label !== LABELS[levelOf(difficulty)])
      return false;
  return true;
}
