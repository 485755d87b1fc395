import { InputError, quote } from '../errors.js';
import { GENERATORS, type GeneratorName } from './generators/index.js';
import { SHAPES, type Shape } from './grids/index.js';
import { SILHOUETTES, type Silhouette } from './masks/silhouettes.js';
import type { Recipe } from './recipe.js';

// Eleven characters of five bits, and one that checks them. The top two bits are the version less one.
// docs/formats.md has the layout. None of it may change: people keep receipts.
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 12;
const VERSION_SHIFT = 53n;
const LEVELS = 12;
const BRAID_STEPS = 20;

/** Seeds from 0 up to this fit in a code. */
export const CODE_SEEDS = 2 ** 19;
/** How many values each field has: seed, rows, columns, level or braid, algorithm, mask, shape. */
const RADICES = [CODE_SEEDS, 4096, 256, LEVELS + BRAID_STEPS + 1, 15, 8, 4];

const shapes = Object.keys(SHAPES) as Shape[];
const algorithms = Object.keys(GENERATORS) as GeneratorName[];
const masks = [undefined, ...(Object.keys(SILHOUETTES) as Silhouette[])];

/** A weighted sum in the field of 32 elements: any one wrong character, and any two swapped, change it. */
function checksum(digits: readonly number[]): number {
  let sum = 0;
  for (const digit of digits) {
    sum = (sum ^ digit) << 1;
    if (sum & 32) sum ^= 0b100101;
  }
  return sum ^ 0b10110;
}

/** The code of a recipe, or null for one that does not fit in a code. */
export function encodeCode(recipe: Recipe): string | null {
  const { shape, rows, cols, algorithm, seed, braid = 0, level, mask } = recipe;
  const steps = Math.round(braid * BRAID_STEPS);
  if (steps / BRAID_STEPS !== braid || (steps > 0 && level !== undefined)) return null;
  const fields = [
    seed,
    rows - 1,
    shape === 'circle' ? 0 : cols - 1,
    level ?? LEVELS + steps,
    algorithms.indexOf(algorithm),
    masks.indexOf(mask),
    shapes.indexOf(shape),
  ];
  if (fields.some((field, i) => !Number.isInteger(field) || field < 0 || field >= RADICES[i])) return null;
  const value = fields.reduce((sum, field, i) => sum * BigInt(RADICES[i]) + BigInt(field), 0n);
  const digits = [...value.toString(32).padStart(LENGTH - 1, '0')].map((digit) => Number.parseInt(digit, 32));
  return groupCode([...digits, checksum(digits)].map((digit) => CODE_ALPHABET[digit]).join(''));
}

/** A code or a part of one as it is printed: capitals in groups of four, with O as 0, and I and L as 1. */
export function groupCode(text: string): string {
  const plain = text
    .toUpperCase()
    .replace(/[\s\u2010-\u2015-]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  return plain.replace(/(.{4})(?=.)/g, '$1-');
}

export function decodeCode(text: string): Recipe {
  const refuse = (why: string): InputError => new InputError(`${quote(text)} is not a maze code: ${why}.`);
  const characters = [...groupCode(text).replaceAll('-', '')];
  if (characters.length !== LENGTH)
    throw refuse(`a code has ${LENGTH} letters and digits, and this has ${characters.length}`);
  const digits = characters.map((character) => CODE_ALPHABET.indexOf(character));
  if (digits.includes(-1)) throw refuse(`no code has a ${quote(characters[digits.indexOf(-1)])} in it`);
  if (digits.pop() !== checksum(digits)) throw refuse('there is a typo in it. Check it against the receipt');

  let value = digits.reduce((sum, digit) => sum * 32n + BigInt(digit), 0n);
  const newer = refuse('it has a typo, or comes from a newer mazebox');
  if (value >> VERSION_SHIFT) throw newer;
  const [shape, mask, algorithm, flavour, cols, rows, seed] = RADICES.toReversed().map((radix) => {
    const field = Number(value % BigInt(radix));
    value /= BigInt(radix);
    return field;
  });
  if (value > 0n || algorithm >= algorithms.length) throw newer;
  return {
    shape: shapes[shape],
    rows: rows + 1,
    cols: cols + 1,
    algorithm: algorithms[algorithm],
    seed,
    ...(flavour < LEVELS ? { level: flavour } : { braid: (flavour - LEVELS) / BRAID_STEPS }),
    ...(mask > 0 && { mask: masks[mask] }),
  };
}
