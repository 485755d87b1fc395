import { InputError, quote } from '../base/errors.js';
import { type Phrase, phrase } from '../base/phrase.js';
import { INITIALS } from './art/initials.js';
import { PICTURES } from './art/pictures.js';
import { THEMES } from './art/themes.js';
import { GENERATORS } from './generators/index.js';
import { SHAPES } from './grids/index.js';
import { SILHOUETTES } from './masks/silhouettes.js';
import { GOALS, type Recipe } from './recipe.js';
import { RULES } from './rules/rule.js';

// Eleven characters of five bits, and one that checks them. The top two bits are the version less one.
// docs/formats.md has the layouts. None of it may change: people keep receipts.
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const CODE_LENGTH = 12;
const VERSION_SHIFT = 53n;
const MIXER = 2_654_435_761n;
const LEVELS = 12;
const BRAID_STEPS = 20;

/** Seeds from 0 up to these fit in a code of version 1, and in any code. */
export const CODE_SEEDS = 2 ** 19;
export const SHORT_SEEDS = 2 ** 16;

const pictures = [undefined, ...Object.keys(PICTURES)];
/** The fields that are stored as an index into a list. A missing one is index 0. */
const NAMES = {
  algorithm: Object.keys(GENERATORS),
  mask: [undefined, ...Object.keys(SILHOUETTES)],
  shape: Object.keys(SHAPES),
  goal: [...GOALS] as string[],
  theme: Object.keys(THEMES),
  silhouette: pictures,
  rule: [undefined, ...Object.keys(RULES)],
  reveal: [...Array.from({ length: 32 }, (_, i) => pictures[i]), ...Object.keys(INITIALS)],
};
const NAMED = Object.keys(NAMES) as (keyof typeof NAMES)[];

const FLAGS = ['sprite', 'crayon', 'doorways', 'room'] as const;

type Field = 'seed' | 'rows' | 'cols' | 'flavour' | 'margin' | 'variant' | (typeof FLAGS)[number] | keyof typeof NAMES;
/** How many values each field has, the most significant first. One that is left out must be 0. */
type Layout = Partial<Record<Field, number>>;

const seed = SHORT_SEEDS;
const flavour = LEVELS + BRAID_STEPS + 1;
const levelOnly = LEVELS + 1;
/**
 * Each version's number space is divided among its layouts, in this order. Add at the end only.
 */
const VERSIONS: readonly (readonly Layout[])[] = [
  [{ seed: CODE_SEEDS, rows: 4096, cols: 256, flavour, algorithm: 15, mask: 8, shape: 4 }],
  [
    { seed, rows: 256, cols: 256, flavour, algorithm: 16, shape: 8, goal: 2, theme: 32 },
    { seed, rows: 4096, cols: 64, flavour: levelOnly, algorithm: 16, shape: 8, theme: 32 },
    { seed, rows: 128, cols: 64, flavour: levelOnly, algorithm: 16, shape: 8, theme: 32, silhouette: 32 },
    { seed, rows: 128, cols: 64, flavour: levelOnly, theme: 32, reveal: 96, margin: 32 },
    { seed, rows: 256, cols: 256, flavour: levelOnly, theme: 32, reveal: 96, sprite: 2 },
    { seed, rows: 64, cols: 64, flavour, algorithm: 16, theme: 32, crayon: 2 },
  ],
  [
    { seed, rows: 256, cols: 128, flavour, algorithm: 16, shape: 8, goal: 2, room: 2, theme: 64 },
    { seed, rows: 4096, cols: 64, flavour: levelOnly, algorithm: 16, shape: 8, theme: 64 },
    { seed, rows: 128, cols: 64, flavour: levelOnly, algorithm: 16, shape: 5, theme: 64, silhouette: 32, doorways: 2 },
    { seed, rows: 128, cols: 64, flavour: levelOnly, theme: 64, reveal: 96, margin: 32 },
    { seed, rows: 256, cols: 256, flavour: levelOnly, theme: 64, reveal: 96, sprite: 2 },
    { seed, rows: 64, cols: 64, flavour, algorithm: 16, theme: 64, crayon: 2 },
    { seed, rows: 64, cols: 64, flavour: levelOnly, theme: 64, rule: 4, variant: 256 },
  ],
];

/** Each layout, with the first of its numbers and the one after its last. */
const RANGES = VERSIONS.flatMap((layouts, version) => {
  let after = BigInt(version) << VERSION_SHIFT;
  return layouts.map((layout) => {
    const first = after;
    after += Object.values(layout).reduce((count, radix) => count * BigInt(radix), 1n);
    return { layout, fields: Object.entries(layout) as [Field, number][], first, after, isMixed: version >= 2 };
  });
});

/**
 * From version 3, a multiple of the seed is added to the other digits, or with -1 taken off again. Every character then
 * changes with the seed, so another seed gets rid of any rude word.
 */
function mixed(number: bigint, { first, after, isMixed }: (typeof RANGES)[number], sign: bigint): bigint {
  if (!isMixed) return number;
  const span = (after - first) / BigInt(SHORT_SEEDS);
  const rest = number % span;
  return number - rest + ((((rest + sign * MIXER * (number / span)) % span) + span) % span);
}

/** A weighted sum in the field of 32 elements: any one wrong character, and any two swapped, change it. */
function checksum(digits: readonly number[]): number {
  let sum = 0;
  for (const digit of digits) {
    sum = (sum ^ digit) << 1;
    if (sum & 32) sum ^= 0b100101;
  }
  return sum ^ 0b10110;
}

function numberOf(recipe: Recipe): bigint | null {
  const { shape, rows, cols, braid = 0, level, reveal, sprite, margin = 1 } = recipe;
  const steps = Math.round(braid * BRAID_STEPS);
  if (steps / BRAID_STEPS !== braid || (steps > 0 && level !== undefined)) return null;
  const values: Layout = {
    seed: recipe.seed,
    rows: rows - 1,
    cols: shape === 'circle' ? 0 : cols - 1,
    flavour: level ?? LEVELS + steps,
    variant: recipe.variant ?? 0,
    ...Object.fromEntries(NAMED.map((field) => [field, recipe[field] ? NAMES[field].indexOf(recipe[field]) : 0])),
    ...Object.fromEntries(FLAGS.map((flag) => [flag, recipe[flag] ? 1 : 0])),
    ...(reveal && { algorithm: 0, ...(!sprite && { margin }) }),
  };
  const range = RANGES.find(({ layout }) =>
    Object.entries(values).every(
      ([field, value]) => Number.isInteger(value) && value >= 0 && value < (layout[field as Field] ?? 1),
    ),
  );
  if (!range) return null;
  const number = range.fields.reduce((sum, [field, radix]) => sum * BigInt(radix) + BigInt(values[field] ?? 0), 0n);
  return range.first + mixed(number, range, 1n);
}

/** Null for a number that no recipe has yet. */
function recipeOf(number: bigint): Recipe | null {
  const range = RANGES.find(({ first, after }) => number >= first && number < after);
  if (!range) return null;
  const values: Layout = {};
  let left = mixed(number - range.first, range, -1n);
  for (const [field, radix] of range.fields.toReversed()) {
    values[field] = Number(left % BigInt(radix));
    left /= BigInt(radix);
  }
  const { seed = 0, rows = 0, cols = 0, flavour = 0, reveal, margin, sprite, crayon, rule, variant } = values;
  if (sprite === 0 || crayon === 0 || rule === 0) return null;
  const named = NAMED.filter((field) => values[field]).map((field) => [field, NAMES[field][values[field] ?? 0]]);
  if (named.some(([, name]) => name === undefined)) return null;
  return {
    shape: 'square',
    rows: rows + 1,
    cols: cols + 1,
    algorithm: reveal ? 'decoy' : 'backtracker',
    seed,
    ...(flavour < LEVELS ? { level: flavour } : { braid: (flavour - LEVELS) / BRAID_STEPS }),
    ...Object.fromEntries(named),
    ...Object.fromEntries(FLAGS.filter((flag) => values[flag]).map((flag) => [flag, true])),
    ...(reveal && !sprite && { margin }),
    ...(rule && { variant }),
  };
}

/** The code of a recipe, or null for one that does not fit in a code. The theme is left out if that makes it fit. */
export function encodeCode(recipe: Recipe): string | null {
  const number = numberOf(recipe) ?? numberOf({ ...recipe, theme: undefined });
  if (number === null) return null;
  const digits = [...number.toString(32).padStart(CODE_LENGTH - 1, '0')].map((digit) => Number.parseInt(digit, 32));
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
  const refuse = (why: Phrase): InputError =>
    new InputError(phrase('{text} is not a maze code: {why}.', { text: quote(text), why }));
  const characters = [...groupCode(text).replaceAll('-', '')];
  if (characters.length !== CODE_LENGTH)
    throw refuse(
      phrase('a code has {length} letters and digits, and this has {count}', {
        length: CODE_LENGTH,
        count: characters.length,
      }),
    );
  const digits = characters.map((character) => CODE_ALPHABET.indexOf(character));
  if (digits.includes(-1))
    throw refuse(phrase('no code has a {character} in it', { character: quote(characters[digits.indexOf(-1)]) }));
  if (digits.pop() !== checksum(digits)) throw refuse(phrase('there is a typo in it. Check it against the receipt'));

  const recipe = recipeOf(digits.reduce((sum, digit) => sum * 32n + BigInt(digit), 0n));
  if (!recipe) throw refuse(phrase('it has a typo, or comes from a newer mazebox'));
  return recipe;
}
