import { type Choice, chooseMaze, type Paper, PICTURES, type PictureName, type Random, type Wish } from 'mazebox';
import type { Kind, MazeOptions } from './options.js';

/** In draft, slanting walls round smaller cells than this are too coarse to enjoy. */
const SMALLEST_DRAFT_TREAT = 16;
/** These can be made out from a few cells. */
const PLAINEST: PictureName[] = ['heart', 'star', 'cat', 'house', 'tree'];

function wishOf(kind: Kind, random: Random): Partial<Wish> {
  if (kind === 'silhouette') return { silhouette: random.pick(Object.keys(PICTURES) as PictureName[]) };
  if (kind === 'reveal') return { reveal: random.pick(PLAINEST) };
  return kind === 'centre' ? { shape: random.pick(['square', 'hex'] as const), goal: 'centre' } : { shape: kind };
}

/** A press that leaves the difficulty to chance leaves the kind to chance too. */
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
 * A maze of one of the owner's kinds. Not every kind can be every difficulty. A square one then stands in, or else
 * another of hers, or else the first with the label that it earns.
 */
export function chooseTreat(
  { shapes }: MazeOptions,
  { grain }: Paper,
  random: Random,
  wishFor: (kind: Partial<Wish>) => Wish,
): Choice {
  let left = (Object.keys(shapes) as Kind[]).filter((kind) => shapes[kind] > 0);
  let first: Choice | undefined;
  for (;;) {
    const kind = first && shapes.square > 0 ? 'square' : random.weighted(left, (each) => shapes[each]);
    const tried = chooseMaze(wishFor(wishOf(kind, random)), random);
    if (kind === 'square' || (tried.typical && (grain === 1 || tried.cell >= SMALLEST_DRAFT_TREAT))) return tried;
    first ??= tried;
    left = left.filter((each) => each !== kind);
    if (left.length === 0) return first;
  }
}
