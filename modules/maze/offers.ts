import { type Context, LABELS, levelOf, Random } from 'mazebox';
import type { MazeOptions } from './options.js';
import { pickMaze } from './pick.js';
import { outlinesFor } from './wish.js';

/** A scroll is the best of only a few candidates, so its label varies more, and it costs less to try. */
const TRIALS = { scroll: 12, other: 3 };

/** Whether a level comes out as itself. A maze that cannot grow and shrink with its level may earn another label. */
export function offers(context: Context<MazeOptions>): boolean {
  const { difficulty, mask, silhouette, reveal, shape, length, code, maze } = context.options;
  const isBound = mask || silhouette || reveal || shape === 'circle' || shape === 'weave' || length || code || maze;
  if (Array.isArray(difficulty) || !isBound) return true;
  const request = { ...context, ...outlinesFor(context.options) };
  for (let trial = 0; trial < TRIALS[length ? 'scroll' : 'other']; trial++)
    if (pickMaze({ ...request, random: new Random(trial) }).maze.label !== LABELS[levelOf(difficulty)]) return false;
  return true;
}
