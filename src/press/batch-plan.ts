import { z } from 'zod';
import type { PressRequest } from '../api/public.js';
import { DEFAULT_MODULE } from '../config/receipt-spec.js';
import { MAX_NAME_LENGTH, MAX_NAMES } from '../lists/limits.js';
import type { MakeSpec } from '../render/receipt-maker.js';
import type { KeyRequest } from './request.js';

// Which receipts a batch has: one for each of some names, or a number of copies.

/** The receipts that are made to estimate the paper. */
const SAMPLES = 6;

const nameSchema = z.string().trim().min(1).max(MAX_NAME_LENGTH);
const difficultySchema = z.number().min(0).max(1);

export const batchSchema = z.object({
  press: z.looseObject({}).default({}),
  names: z.array(nameSchema).min(1).max(MAX_NAMES).optional(),
  /** Each name's own difficulty, or null for that of the press. */
  difficulties: z.array(difficultySchema.nullable()).max(MAX_NAMES).optional(),
  copies: z.int().min(1).max(MAX_NAMES).default(1),
  /** With names: the same receipt for all, one each, or a maze in the shape of each name. */
  mode: z.enum(['same', 'each', 'shaped']).default('each'),
  /** How many have printed already. */
  skip: z.int().min(0).default(0),
});

export interface BatchPlan extends Omit<z.infer<typeof batchSchema>, 'press'> {
  /** That of the first receipt. */
  seed: number;
}

/** What makes a receipt one child's. */
export const personalSchema = z.object({
  banner: nameSchema.optional(),
  isPrivate: z.boolean().optional(),
  isInTurn: z.boolean().optional(),
  difficulty: difficultySchema.optional(),
  hidesLabel: z.boolean().optional(),
  shapeName: nameSchema.optional(),
  keyOf: z.custom<MakeSpec['keyOf']>().optional(),
});

export interface BatchItem {
  request: PressRequest;
  personal?: z.infer<typeof personalSchema>;
}

export interface Batch {
  total: number;
  /** Every receipt is the first again. */
  isCopies?: boolean;
  itemAt(index: number): BatchItem;
}

/** `requestFor` returns the press for a seed. With `isRepeatable`, no deck moves on. */
export function batchOf(plan: BatchPlan, requestFor: (seed: number) => PressRequest, isRepeatable = false): Batch {
  const { names, copies, mode, seed } = plan;
  if (!names) return { total: copies, isCopies: true, itemAt: () => ({ request: requestFor(seed) }) };
  const difficulties = mode === 'same' ? [] : (plan.difficulties ?? []);
  const hidesLabel = difficulties.some((each) => each !== null);
  const itemAt = (index: number): BatchItem => {
    const request = requestFor(seed + (mode === 'same' ? 0 : index));
    const banner = names[index];
    const personal = {
      banner,
      isPrivate: true,
      isInTurn: mode !== 'same' && !isRepeatable,
      difficulty: difficulties[index] ?? undefined,
      hidesLabel,
    };
    return mode === 'shaped'
      ? { request: { ...request, module: DEFAULT_MODULE }, personal: { ...personal, shapeName: banner } }
      : { request, personal };
  };
  return { total: names.length, itemAt };
}

/** Returns the answer keys of a list, each under its child's name. Where all had the same receipt, there is one. */
export function keysOf({ names = [], mode }: BatchPlan, keys: ReadonlyMap<number, KeyRequest>): Batch {
  const items = [...keys]
    .sort(([a], [b]) => a - b)
    .slice(0, mode === 'same' ? 1 : undefined)
    .map(([index, { request, keyOf }]) => ({
      request,
      personal: { banner: mode === 'same' ? undefined : names[index], isPrivate: true, keyOf },
    }));
  return { total: items.length, itemAt: (index) => items[index] };
}

/**
 * Makes some of a batch's receipts on no paper, with at least one of each difficulty that its list gives. Returns them in
 * order, and the paper that all will take.
 */
export async function estimate<Made extends { mm: number }>(
  { total, isCopies, itemAt }: Batch,
  skip: number,
  make: (item: BatchItem) => Promise<Made>,
): Promise<{ made: Made[]; totalMm: number }> {
  const byDifficulty = new Map<unknown, BatchItem[]>();
  for (let index = skip; index < total; index++) {
    const item = itemAt(index);
    const alike = byDifficulty.get(item.personal?.difficulty) ?? [];
    byDifficulty.set(item.personal?.difficulty, alike);
    alike.push(item);
  }
  const made: Made[] = [];
  let totalMm = 0;
  for (const items of byDifficulty.values()) {
    const count = isCopies ? 1 : Math.min(Math.ceil(SAMPLES / byDifficulty.size), items.length);
    for (let i = 0; i < count; i++) {
      made.push(await make(items[Math.floor((i * items.length) / count)]));
      totalMm += (made[made.length - 1].mm * items.length) / count;
    }
  }
  return { made, totalMm: Math.round(totalMm) };
}
