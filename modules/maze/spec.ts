import {
  cellSize,
  InputError,
  isMaskName,
  type MazeSpec,
  type OwnPictures,
  outlineWordOf,
  type Paper,
  type PictureName,
  phrase,
  revealNamed,
  type Shape,
} from 'mazebox';
import { capitals, wordOutline } from 'mazebox/paper';
import { maxHeight, widthAt } from './layout.js';
import { nameSpec } from './name.js';
import type { MazeOptions } from './options.js';

/** A word needs larger letters than one receipt has room for. */
const MAX_WORD_MM = { mask: 262, hidden: 600 };
/** A crayon maze's passage is 9 mm wide or more between its walls. */
export const CRAYON_CELL = { least: 88, most: 96 };
/** 2.4 mm. A child can colour cells of this size. Smaller ones come only if a difficulty is named that needs them. */
const COLOURED_CELL = 19;
/** In smaller cells than these, a bridge's gaps and a ring's narrowest doors close up. The second is for draft. */
const SMALLEST_CELL: Partial<Record<Shape, [fine: number, draft: number]>> = { weave: [16, 24], circle: [0, 16] };

/** The outlines of the options that are words. */
export function outlinesFor({ mask, reveal }: MazeOptions, locale?: string): OwnPictures {
  // An error quotes the word, so it stays as it was typed unless its capitals are special.
  const spelt = (word: string): string =>
    capitals(word, locale) === word.toUpperCase() ? word : capitals(word, locale);
  return {
    outline: mask === undefined || isMaskName(mask) ? undefined : wordOutline(spelt(mask)),
    hidden: reveal === undefined || revealNamed(reveal) ? undefined : wordOutline(spelt(reveal), 'a hidden picture'),
  };
}

/** Returns the options for a maze in the shape of a name. One that can be no outline, as in Chinese, changes nothing. */
export function shapedByName(options: MazeOptions, name: string | undefined, locale: string): MazeOptions {
  const word = name && outlineWordOf(name);
  if (!word) return options;
  const others = {
    crayon: false,
    daily: false,
    silhouette: undefined,
    reveal: undefined,
    length: undefined,
    goal: undefined,
  };
  const shape = options.shape === 'hex' || options.shape === 'triangle' ? options.shape : 'square';
  return {
    ...options,
    ...others,
    shape,
    mask: capitals(word, locale),
    difficulty: options.crayon ? 0 : options.difficulty,
  };
}

/** Whether the options leave the kind of maze to chance. That is so only if the difficulty is left to chance too. */
export function leavesKindOpen(options: MazeOptions): boolean {
  const { difficulty, crayon, shape, mask, silhouette, reveal, goal, length, algorithm } = options;
  return Array.isArray(difficulty) && !(crayon || shape || mask || silhouette || reveal || goal || length || algorithm);
}

/** The kind of maze that some options ask for. */
export function kindOf(options: MazeOptions, { outline, hidden }: OwnPictures): Partial<MazeSpec> {
  const { shape, algorithm, goal, mask, silhouette, reveal, length } = options;
  if (options.crayon) return { crayon: true };
  if (mask && silhouette) throw new InputError(phrase('A maze can have a mask or a silhouette, and not both.'));
  if (length && (mask || outline || silhouette || shape === 'circle'))
    throw new InputError(phrase('A circle or a mask cannot be a scroll. Use square, hex or triangle with no mask.'));
  if (length && (reveal || hidden || goal === 'centre'))
    throw new InputError(phrase('A scroll cannot hide a picture, or end in the centre.'));
  return {
    shape,
    algorithm,
    goal,
    mask: outline,
    silhouette: silhouette ?? (outline ? undefined : (mask?.toLowerCase() as PictureName | undefined)),
    reveal: hidden ?? (reveal === undefined ? undefined : revealNamed(reveal)),
  };
}

function smallestCell(kind: Partial<MazeSpec>, { difficulty, min_cell }: MazeOptions, { grain }: Paper): number {
  if (kind.crayon) return CRAYON_CELL.least;
  if (kind.reveal && Array.isArray(difficulty)) return Math.max(min_cell, COLOURED_CELL);
  return Math.max(min_cell, SMALLEST_CELL[kind.shape ?? 'square']?.[grain - 1] ?? 0);
}

/** The spec for a kind of maze at a difficulty, in the space that a receipt has, or else in `room`. */
export function specFor(
  kind: Partial<MazeSpec>,
  difficulty: number,
  options: MazeOptions,
  paper: Paper,
  room?: Partial<MazeSpec>,
): MazeSpec {
  const { min_cell, max_cell, angle, length } = options;
  const minCell = smallestCell(kind, options, paper);
  const cell = Math.max(minCell, cellSize(difficulty, min_cell, max_cell));
  const word = typeof kind.mask === 'object' ? kind.mask.word : undefined;
  const longMm = word
    ? MAX_WORD_MM.mask
    : [kind.mask, kind.reveal].some((each) => typeof each === 'object') && MAX_WORD_MM.hidden;
  const spec = {
    ...kind,
    difficulty,
    cell,
    minCell,
    maxHeight: longMm ? longMm * paper.dotsPerMm : maxHeight(paper, angle, cell),
    widthAt: (height: number): number => widthAt(paper, length || longMm ? 0 : angle, height),
    height: length && length * paper.dotsPerMm,
    ...room,
  };
  return word ? nameSpec(word, spec) : spec;
}
