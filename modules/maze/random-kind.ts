import { type Choice, chooseMaze, type MazeSpec, type Paper, PICTURES, type PictureName, type Random } from 'mazebox';
import type { Kind, MazeOptions } from './options.js';

/** In draft, slanting walls round smaller cells than this are too coarse to enjoy. */
const SMALLEST_DRAFT_CELL = 16;
/** These pictures can be recognised even in a maze of few cells. */
const PLAINEST: PictureName[] = ['heart', 'star', 'cat', 'house', 'tree'];

function wishOf(kind: Kind, random: Random): Partial<MazeSpec> {
  if (kind === 'silhouette') return { silhouette: random.pick(Object.keys(PICTURES) as PictureName[]) };
  if (kind === 'reveal') return { reveal: random.pick(PLAINEST) };
  return kind === 'centre' ? { shape: random.pick(['square', 'hex'] as const), goal: 'centre' } : { shape: kind };
}

/** Whether the options leave the kind of maze to chance. That is so only if the difficulty is left to chance too. */
export function leavesKindOpen({
  difficulty,
  shape,
  mask,
  silhouette,
  reveal,
  goal,
  length,
  algorithm,
}: MazeOptions): boolean {
  return Array.isArray(difficulty) && !(shape || mask || silhouette || reveal || goal || length || algorithm);
}

/**
 * Picks a kind by the owner's weights, and makes a maze of it. If that kind cannot reach the difficulty, it falls back
 * to a square maze, then to her other kinds, and last to the first maze with whatever label it was rated.
 */
export function chooseRandomKind(
  { shapes }: MazeOptions,
  { grain }: Paper,
  random: Random,
  specFor: (kind: Partial<MazeSpec>) => MazeSpec,
): Choice {
  let left = (Object.keys(shapes) as Kind[]).filter((kind) => shapes[kind] > 0);
  let first: Choice | undefined;
  for (;;) {
    const kind = first && shapes.square > 0 ? 'square' : random.weighted(left, (each) => shapes[each]);
    const tried = chooseMaze(specFor(wishOf(kind, random)), random);
    if (kind === 'square' || (tried.typical && (grain === 1 || tried.cell >= SMALLEST_DRAFT_CELL))) return tried;
    first ??= tried;
    left = left.filter((each) => each !== kind);
    if (left.length === 0) return first;
  }
}
