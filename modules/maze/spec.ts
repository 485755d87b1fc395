import {
  cellSize,
  InputError,
  isMaskName,
  LABELS,
  levelOf,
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
import { isWide, maxHeight, widthAt } from './layout.js';
import { nameSpec } from './name.js';
import { MAZE_DEFAULTS, type MazeOptions } from './options.js';

/** A word needs larger letters than one receipt has room for. */
const MAX_WORD_MM = { mask: 262, hidden: 600 };
/** A crayon maze's passage is 9 mm wide or more between its walls. */
export const CRAYON_CELL = { least: 88, most: 96 };
/** The least that a pencil needs, up to each level: 3 mm, and then 2.25 mm. */
const PENCIL_MM = [
  { level: 4, mm: 3 },
  { level: 8, mm: 2.25 },
];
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
    rule: undefined,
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
  const { difficulty, crayon, shape, mask, silhouette, reveal, goal, length, algorithm, rule } = options;
  return (
    Array.isArray(difficulty) &&
    !(crayon || rule || shape || mask || silhouette || reveal || goal || length || algorithm)
  );
}

/** The kind of maze that some options ask for. */
export function kindOf(options: MazeOptions, { outline, hidden }: OwnPictures): Partial<MazeSpec> {
  const { shape, algorithm, goal, mask, silhouette, reveal, length, rule } = options;
  if (options.crayon) return { crayon: true };
  if (mask && silhouette) throw new InputError(phrase('A maze can have a mask or a silhouette, and not both.'));
  if (length && (mask || outline || silhouette || shape === 'circle'))
    throw new InputError(phrase('A circle or a mask cannot be a scroll. Use square, hex or triangle with no mask.'));
  if (length && rule) throw new InputError(phrase('A scroll cannot have a rule.'));
  if (length && (reveal || hidden || goal === 'centre'))
    throw new InputError(phrase('A scroll cannot hide a picture, or end in the centre.'));
  return {
    shape,
    algorithm,
    goal,
    rule,
    mask: outline,
    silhouette: silhouette ?? (outline ? undefined : (mask?.toLowerCase() as PictureName | undefined)),
    reveal: hidden ?? (reveal === undefined ? undefined : revealNamed(reveal)),
  };
}

/**
 * The least cell that chance may deal at a level. Only the hardest square mazes on narrow paper have none. An owner who
 * has named one difficulty, or set narrower paths, has asked for the cells that it needs.
 */
export function pencilCell(kind: Partial<MazeSpec>, level: number, options: MazeOptions, paper: Paper): number {
  const isSquare = (kind.shape ?? 'square') === 'square' && !(kind.silhouette || kind.reveal);
  const least = PENCIL_MM.find((each) => level <= each.level);
  if (!Array.isArray(options.difficulty) || kind.mask || options.min_cell < MAZE_DEFAULTS.min_cell) return 0;
  if (!least && isSquare && !isWide(paper)) return 0;
  return Math.min(options.max_cell, Math.ceil((least ?? PENCIL_MM[1]).mm * paper.dotsPerMm));
}

function smallestCell(kind: Partial<MazeSpec>, level: number, options: MazeOptions, paper: Paper): number {
  if (kind.crayon) return CRAYON_CELL.least;
  const forShape = SMALLEST_CELL[kind.shape ?? 'square']?.[paper.grain - 1] ?? 0;
  return Math.max(options.min_cell, forShape, pencilCell(kind, level, options, paper));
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
  const minCell = smallestCell(kind, levelOf(difficulty), options, paper);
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
    maxHeight: longMm
      ? longMm * paper.dotsPerMm
      : maxHeight(paper, angle, cell, levelOf(difficulty) === LABELS.length - 1 && cell > min_cell),
    widthAt: (height: number): number => widthAt(paper, length || longMm ? 0 : angle, height),
    height: length && length * paper.dotsPerMm,
    ...room,
  };
  return word ? nameSpec(word, spec) : spec;
}
