import { z } from 'zod';
import { InputError } from '../base/errors.js';
import { asPhrase, isPhrase, type Phrase, phrase } from '../base/phrase.js';
import type { Module, Preset, Receipt } from './module.js';

// Reads a module's declarations, which no compiler has checked. An optional field of the wrong type is ignored, as a
// module may use the name for its own purpose.

const MAX_FACTS_LENGTH = 1000;
const MAX_FILE_LENGTH = 8_000_000;

const words = z.string().min(1).max(300);
const options = z.record(z.string(), z.unknown());

const declaration = z.object({
  title: words.optional().catch(undefined),
  weight: z.number().min(0).catch(1),
  words: z.array(words).catch([]),
  translations: z.record(z.string(), z.record(z.string(), z.string())).catch({}),
});
const presetList = z.array(z.object({ title: words, options: options.default({}) })).catch([]);

const notes = z.object({
  label: words.optional().catch(undefined),
  code: words.optional().catch(undefined),
  series: z
    .union([words, z.record(words, z.number())])
    .optional()
    .catch(undefined),
  answer: options.optional().catch(undefined),
  warnings: z
    .array(z.union([words.transform(asPhrase), z.custom<Phrase>(isPhrase)]))
    .min(1)
    .max(20)
    .optional()
    .catch(undefined),
  mazeText: z.string().optional().catch(undefined),
});

export function isModule(value: unknown): value is Module<unknown> {
  const { id, compose } = (value ?? {}) as Partial<Module>;
  return typeof id === 'string' && /^[a-z][a-z\d-]{0,39}$/.test(id) && typeof compose === 'function';
}

/** A part that JSON Schema cannot express is left open, and so is a whole schema that it cannot. */
function jsonSchemaOf(schema: z.ZodType): Record<string, unknown> {
  try {
    return JSON.parse(JSON.stringify(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })));
  } catch {
    return { type: 'object' };
  }
}

export interface Description {
  id: string;
  title: string;
  weight: number;
  presets: Preset[];
  words: string[];
  translations: Record<string, Record<string, string>>;
  /** Its options, as JSON Schema. */
  schema: Record<string, unknown>;
  fresh: boolean;
  private: boolean;
}

/** `parsed` are the owner's options. They are undefined if the module has no defaults for them. */
export function presetsOf({ presets }: Module<unknown>, parsed: unknown): Preset[] {
  const declared = typeof presets === 'function' ? parsed && presets(parsed) : presets;
  return JSON.parse(JSON.stringify(presetList.parse(declared)));
}

export function describe(module: Module<unknown>, schema: z.ZodType): Description {
  const { title = module.id, weight, words: printed, translations } = declaration.parse(module);
  return {
    id: module.id,
    title,
    weight,
    presets: presetsOf(module, typeof module.presets === 'function' ? schema.safeParse({}).data : undefined),
    words: printed,
    translations,
    schema: jsonSchemaOf(schema),
    fresh: module.fresh === true,
    private: module.private === true,
  };
}

/** All of a receipt but its blocks, as plain data. */
export function notesOf(receipt: Receipt): Omit<Receipt, 'blocks' | 'warnings'> & { warnings?: Phrase[] } {
  if (!Array.isArray(receipt?.blocks) || receipt.blocks.length === 0)
    throw new Error('compose must give an object with a list of blocks');
  const [facts, rest] = [{ facts: receipt.facts, maze: receipt.maze }, notes.parse(receipt)].map((part) =>
    JSON.stringify(part),
  );
  if (facts.length > MAX_FACTS_LENGTH)
    throw new InputError(
      phrase("The receipt's facts are longer than {limit} characters of JSON.", { limit: MAX_FACTS_LENGTH }),
    );
  if (rest.length > 2 * MAX_FILE_LENGTH) throw new InputError(phrase("The receipt's answer is longer than 8 MB."));
  return { ...JSON.parse(facts), ...JSON.parse(rest) };
}
