import { InputError, quote } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';

export const LABELS = [
  'TRIVIAL',
  'NO SWEAT',
  'EASY-PEASY',
  'PRETTY EASY',
  'NOT SO HARD',
  'MAKE YOU THINK',
  'EXTRA MEDIUM',
  'TIME CONSUMING',
  'CHALLENGING',
  'EXPERT',
  'PAINFUL',
  'HURT ME',
] as const;

export const TOP_LEVEL = LABELS.length - 1;

/** The level, from 0 to 11, of a difficulty from 0 to 1. */
export function levelOf(difficulty: number): number {
  return Math.round(difficulty * TOP_LEVEL);
}

/** The difficulty in the middle of a level. */
export function difficultyOf(level: number): number {
  return Math.round((level / TOP_LEVEL) * 1000) / 1000;
}

/** A number from 0 to 1 or a label, as a difficulty in steps of 0.001. */
export function parseDifficulty(value: string | number): number {
  const letters = (text: string): string => text.toUpperCase().replace(/[\s_-]/g, '');
  const text = String(value).trim();
  const level = LABELS.findIndex((label) => letters(label) === letters(text));
  if (level >= 0) return difficultyOf(level);
  const number = text === '' ? Number.NaN : Number(text);
  if (number >= 0 && number <= 1) return Math.round(number * 1000) / 1000;
  throw new InputError(
    phrase('{text} is not a difficulty. Give a number from 0 to 1, or one of: {choices}.', {
      text: quote(text),
      choices: LABELS.join(', '),
    }),
  );
}

/** The two ends of FROM..TO, or the whole of any other text. */
export function splitRange(text: string): string[] {
  return text.split(/\.\.(.*)/s, 2);
}

/** The side of a cell in dots. */
export function cellSize(difficulty: number, min: number, max: number): number {
  return Math.round((max - min) * (1 - difficulty)) + min;
}
