import type { z as Zod, ZodType } from 'zod';
import { msg } from '../../base/i18n.js';
import type { Random } from '../../base/random.js';
import { parseDifficulty, splitRange } from './labels.js';

/** From 0 to 1: one difficulty, or the range to draw it from. */
export type Difficulty = number | [number, number];

type Given = string | number;

function parseOn(scale: readonly string[], value: Given): number {
  const step = scale.findIndex((name) => name.toUpperCase() === String(value).trim().toUpperCase());
  return step < 0 ? parseDifficulty(value) : Math.round((1000 * step) / (scale.length - 1)) / 1000;
}

/** The one difficulty, or the two ends of a range, which may be written FROM..TO. */
function endsOf(value: Given | Given[]): Given[] {
  return typeof value === 'string' ? splitRange(value) : [value].flat();
}

/**
 * A module's `difficulty` option, for labels of its own from the easiest up. It takes one of those, one of the maze's,
 * a number, or a pair of them, so that `--difficulty` means the same for every module.
 */
export function difficultyOption(z: typeof Zod, scale: readonly string[], usual: Difficulty): ZodType<Difficulty> {
  const error = `expected a number from 0 to 1, a label, or a pair of them. The labels are ${scale.join(', ')}`;
  const isKnown = (value: Given): boolean => {
    try {
      return parseOn(scale, value) >= 0;
    } catch {
      return false;
    }
  };
  const one = z.union([z.number().min(0, error).max(1, error), z.string().meta({ examples: [...scale] })]);
  return z
    .union([one, z.tuple([one, one], error)], error)
    .refine((value) => endsOf(value).every(isKnown), error)
    .transform((value): Difficulty => {
      const [from, to] = endsOf(value).map((end) => parseOn(scale, end));
      return to === undefined ? from : [from, to];
    })
    .refine((value) => !Array.isArray(value) || value[0] <= value[1], msg('the easier end of the range comes first'))
    .prefault(usual)
    .meta({ title: 'Difficulty', scale });
}

/** Returns the index in `scale` for a difficulty. From a range it picks at random, with each label equally likely. */
export function drawLevel(difficulty: Difficulty, scale: readonly string[], random: Random): number {
  const levels = [difficulty].flat().map((end) => Math.round(end * (scale.length - 1)));
  return random.between(levels[0], levels[levels.length - 1]);
}
