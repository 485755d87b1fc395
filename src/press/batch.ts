import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { BatchProgress } from '../api/owner.js';
import type { ReceiptRecord } from '../api/public.js';
import { InputError, messageOf } from '../base/errors.js';
import { msg } from '../base/i18n.js';
import { MAX_NAME_LENGTH, MAX_NAMES } from '../base/name-limits.js';
import { freshSeed } from '../base/random.js';
import { DEFAULT_MODULE, type ReceiptSpec } from '../config/receipt-spec.js';
import type { MakeSpec } from '../render/receipt-maker.js';

// A receipt for each of some names, or a number of copies. Names are held in memory only, and only until they have printed.

const RECHECK_MS = 250;
/** A receipt that is cut short this often ends the batch. */
const MAX_CUTS = 3;
/** The receipts that are made to estimate the paper. */
const SAMPLES = 6;

export const nameSchema = z.string().trim().min(1).max(MAX_NAME_LENGTH);

export const batchSchema = z.object({
  press: z.looseObject({}).default({}),
  names: z.array(nameSchema).min(1).max(MAX_NAMES).optional(),
  copies: z.int().min(1).max(MAX_NAMES).default(1),
  /** With names: the same receipt for all, one each, or a maze in the shape of each name. */
  mode: z.enum(['same', 'each', 'shaped']).default('each'),
  /** How many have printed already. */
  skip: z.int().min(0).default(0),
});

export interface BatchPlan extends Omit<z.infer<typeof batchSchema>, 'press'> {
  spec: ReceiptSpec;
}

/** A receipt with a name on top. A shaped one has the first word of the name for its outline, and no other picture. */
export function withName<Spec extends ReceiptSpec>(spec: Spec, name: string, isShaped: boolean): Spec & MakeSpec {
  const shape = {
    mask: name.split(' ')[0],
    crayon: false,
    silhouette: undefined,
    reveal: undefined,
    length: undefined,
  };
  const shaped = isShaped && { module: DEFAULT_MODULE, options: { ...spec.options, ...shape } };
  return { ...spec, ...shaped, banner: name, isPrivate: true };
}

/** A name that can be no outline, such as one in Chinese, gets an ordinary maze. */
export async function orUnshaped<Result>(
  isShaped: boolean,
  make: (isShaped: boolean) => Promise<Result>,
): Promise<Result> {
  try {
    return await make(isShaped);
  } catch (error) {
    if (isShaped && error instanceof InputError) return make(false);
    throw error;
  }
}

function sizeOf({ names, copies }: BatchPlan): number {
  return names?.length ?? copies;
}

function makeAt<Result>(plan: BatchPlan, index: number, make: (spec: MakeSpec) => Promise<Result>): Promise<Result> {
  const { spec, names, mode } = plan;
  if (!names) return make(spec);
  const seed = Number(spec.seed) + (mode === 'same' ? 0 : index);
  return orUnshaped(mode === 'shaped', (isShaped) =>
    make(withName({ ...spec, seed, isInTurn: mode !== 'same' }, names[index], isShaped)),
  );
}

function seeded(plan: BatchPlan): BatchPlan {
  if (plan.skip >= sizeOf(plan)) throw new InputError(msg('All of them have printed already.'));
  return { ...plan, spec: { ...plan.spec, seed: plan.spec.seed ?? freshSeed() } };
}

/** Makes some of a batch's receipts on no paper. Returns the first, and the paper that all will take. */
export async function estimate<Made extends { mm: number }>(
  given: BatchPlan,
  make: (spec: MakeSpec) => Promise<Made>,
): Promise<{ first: Made; totalMm: number }> {
  const plan = seeded(given);
  const left = sizeOf(plan) - plan.skip;
  const count = plan.names && plan.mode !== 'same' ? Math.min(SAMPLES, left) : 1;
  const made: Made[] = [];
  for (let i = 0; i < count; i++) made.push(await makeAt(plan, plan.skip + Math.floor((i * left) / count), make));
  return { first: made[0], totalMm: Math.round((made.reduce((sum, { mm }) => sum + mm, 0) * left) / count) };
}

interface Printing {
  canPrint(): boolean;
  print(spec: MakeSpec): Promise<ReceiptRecord>;
  /** Prints an earlier receipt again. */
  reprint(id: string): Promise<ReceiptRecord>;
}

/** Prints one batch at a time, a receipt at a time, so that the button gets its turns in between. */
export class BatchPrinter {
  private state: BatchProgress | undefined;
  private isStopping = false;

  constructor(private readonly printing: Printing) {}

  /** Of the latest batch. */
  get progress(): BatchProgress | undefined {
    return this.state;
  }

  private async run(plan: BatchPlan, state: BatchProgress): Promise<void> {
    const { canPrint, print, reprint } = this.printing;
    let [original, cuts]: [ReceiptRecord | undefined, number] = [undefined, 0];
    while (state.done < state.total && !this.isStopping) {
      state.state = canPrint() ? 'printing' : 'waiting';
      if (state.state === 'waiting') {
        await sleep(RECHECK_MS);
        continue;
      }
      const record: ReceiptRecord = await (original ? reprint(original.id) : makeAt(plan, state.done, print));
      if (record.state === 'printed' || record.state === 'sent') {
        [state.done, cuts] = [state.done + 1, 0];
        // A copy is the first again, dot for dot. A private one is not kept, so it is made again from its seed.
        if (!plan.names && !record.private) original = record;
      } else if (record.state === 'failed' && (!record.attempts || ++cuts === MAX_CUTS)) throw new Error(record.reason);
    }
  }

  start(given: BatchPlan): BatchProgress {
    if (this.state?.state === 'printing' || this.state?.state === 'waiting')
      throw new InputError(msg('Another list is still printing. Stop it first.'));
    const plan = seeded(given);
    const state: BatchProgress = { state: 'printing', done: plan.skip, total: sizeOf(plan) };
    [this.state, this.isStopping] = [state, false];
    this.run(plan, state).then(
      () => Object.assign(state, { state: state.done === state.total ? 'done' : 'stopped' }),
      (error: unknown) => Object.assign(state, { state: 'stopped', reason: messageOf(error) }),
    );
    return state;
  }

  /** The receipt that is printing is finished first. */
  stop(): void {
    this.isStopping = true;
  }
}
