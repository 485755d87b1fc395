import {
  cellSize,
  InputError,
  isMaskName,
  type MazeSpec,
  type OwnPictures,
  type Paper,
  type PictureName,
  revealNamed,
  type Shape,
} from 'mazebox';
import { wordOutline } from 'mazebox/paper';
import { maxHeight, widthAt } from './layout.js';
import type { MazeOptions } from './options.js';

/** A word needs larger letters than one receipt has room for. */
const MAX_WORD_MM = 600;
/** In smaller cells than these, a bridge's gaps and a ring's narrowest doors close up. The second is for draft. */
const SMALLEST_CELL: Partial<Record<Shape, [fine: number, draft: number]>> = { weave: [16, 24], circle: [0, 16] };

/** The outlines of the options that are words. */
export function outlinesFor({ mask, reveal }: MazeOptions): OwnPictures {
  return {
    outline: mask === undefined || isMaskName(mask) ? undefined : wordOutline(mask),
    hidden: reveal === undefined || revealNamed(reveal) ? undefined : wordOutline(reveal, 'a hidden picture'),
  };
}

/** The kind of maze that some options ask for. */
export function kindOf(options: MazeOptions, { outline, hidden }: OwnPictures): Partial<MazeSpec> {
  const { shape, algorithm, goal, mask, silhouette, reveal, length } = options;
  if (mask && silhouette) throw new InputError('A maze can have a mask or a silhouette, and not both.');
  if (length && (mask || outline || silhouette || shape === 'circle'))
    throw new InputError('A circle or a mask cannot be a scroll. Use square, hex or triangle with no mask.');
  if (length && (reveal || hidden || goal === 'centre'))
    throw new InputError('A scroll cannot hide a picture, or end in the centre.');
  return {
    shape,
    algorithm,
    goal,
    mask: outline,
    silhouette: silhouette ?? (outline ? undefined : (mask?.toLowerCase() as PictureName | undefined)),
    reveal: hidden ?? (reveal === undefined ? undefined : revealNamed(reveal)),
  };
}

/** The spec for a kind of maze at a difficulty, in the space that a receipt has. */
export function specFor(kind: Partial<MazeSpec>, difficulty: number, options: MazeOptions, paper: Paper): MazeSpec {
  const { min_cell, max_cell, angle, length } = options;
  const minCell = Math.max(min_cell, SMALLEST_CELL[kind.shape ?? 'square']?.[paper.grain - 1] ?? 0);
  const cell = Math.max(minCell, cellSize(difficulty, min_cell, max_cell));
  const isLong = typeof kind.mask === 'object' || typeof kind.reveal === 'object';
  return {
    ...kind,
    difficulty,
    cell,
    minCell,
    maxHeight: isLong ? MAX_WORD_MM * paper.dotsPerMm : maxHeight(paper, angle, cell),
    widthAt: (height) => widthAt(paper, length || isLong ? 0 : angle, height),
    height: length && length * paper.dotsPerMm,
  };
}
