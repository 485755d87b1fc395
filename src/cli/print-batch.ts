import { createInterface } from 'node:readline/promises';
import type { BatchProgress } from '../api/owner.js';
import type { PressRequest, ReceiptRecord } from '../api/public.js';
import { messageOf, plain, quote } from '../base/errors.js';
import { outlineWordOf } from '../base/outline-word.js';
import { counted } from '../base/plural.js';
import { freshSeed } from '../base/random.js';
import type { Child } from '../lists/names.js';
import { parseDifficulty } from '../maze/difficulty/labels.js';
import { printBatch } from '../press/batch.js';
import { type Batch, type BatchPlan, batchOf, keysOf } from '../press/batch-plan.js';
import type { KeyRequest } from '../press/request.js';
import { needsPaper } from '../printer/status.js';
import type { CommandBox } from './command-box.js';
import { say } from './stdout.js';

export interface BatchFlags {
  seed?: number;
  count?: number;
  copies?: number;
  same?: boolean;
  shaped?: boolean;
  keys?: boolean;
  json?: boolean;
}

function describe({ module, state, label, code, facts, mm }: ReceiptRecord, uri: string): string {
  const what = [module, label, code, ...Object.values(facts ?? {}).map((fact) => JSON.stringify(fact))];
  const where = uri.startsWith('mock:') ? `on the mock printer, as a PNG in ${uri.slice('mock:'.length)}` : `to ${uri}`;
  return plain(`${state === 'printed' ? 'Printed' : 'Sent'} ${what.filter(Boolean).join(' ')} (${mm} mm) ${where}`);
}

/** Prints a batch, and returns its receipts' keys. Once it has begun, it waits for a new roll. `noun` is what it counts. */
async function run(batch: Batch, box: CommandBox, json: boolean, noun: string): Promise<Map<number, KeyRequest>> {
  const keys = new Map<number, KeyRequest>();
  const progress: BatchProgress = { state: 'printing', done: 0, total: batch.total };
  let hasBegun = false;
  await printBatch(batch, progress, {
    async mustWait(): Promise<boolean> {
      const status = hasBegun ? await box.printerStatus() : undefined;
      const waits = status !== undefined && needsPaper(status);
      if (waits && progress.state !== 'waiting')
        console.error(`${status.detail} It carries on when that is put right.`);
      return waits;
    },
    async print({ request, personal }): Promise<ReceiptRecord> {
      const { record, key, warnings } = await box.print(request, { personal });
      for (const warning of record.warnings ?? []) console.error(plain(warning));
      for (const warning of warnings)
        console.error(plain(personal?.banner ? `${personal.banner}: ${warning}` : warning));
      if (json || !record.reason) say(json ? JSON.stringify(record) : describe(record, box.printer.uri));
      if (record.reason && batch.total === 1) throw new Error(record.reason);
      if (key) keys.set(progress.done, key);
      hasBegun ||= record.attempts !== undefined;
      return record;
    },
  }).catch((error: Error) => {
    if (hasBegun) error.message = `${messageOf(error)} It stopped at ${noun} ${progress.done + 1} of ${batch.total}.`;
    throw error;
  });
  return keys;
}

async function wantsKeys({ total }: Batch, { keys, json }: BatchFlags): Promise<boolean> {
  if (keys !== undefined || json || !process.stdin.isTTY) return keys === true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`Print ${counted(total, 'answer key')} too? [y/N] `).catch(() => '');
  terminal.close();
  return /^y/i.test(answer.trim());
}

/** Prints what `print` asks for: one receipt, several, copies, or one for each child. */
export async function printAll(
  box: CommandBox,
  requestFor: (seed?: number) => PressRequest,
  children: Child[] | undefined,
  flags: BatchFlags,
): Promise<void> {
  const { seed, count = 1, copies, same, shaped, json = false } = flags;
  if (!children && copies === undefined) {
    const itemAt: Batch['itemAt'] = (index) => ({ request: requestFor(seed === undefined ? undefined : seed + index) });
    await run({ total: count, itemAt }, box, json, 'receipt');
    return;
  }
  const plan: BatchPlan = {
    names: children?.map(({ name }) => name),
    difficulties: children?.map(({ level }) => (level ? parseDifficulty(level) : null)),
    copies: copies ?? 1,
    mode: same ? 'same' : shaped ? 'shaped' : 'each',
    skip: 0,
    seed: seed ?? freshSeed(),
  };
  if (same && children?.some(({ level }) => level)) console.error('With --same, the levels are not used.');
  for (const name of shaped ? (plan.names ?? []) : [])
    if (!outlineWordOf(name)) console.error(`${quote(name)} cannot be the shape of a maze, and gets an ordinary one.`);
  const batch = batchOf(plan, requestFor, seed !== undefined);
  const keys = keysOf(plan, await run(batch, box, json, children ? 'name' : 'copy'));
  if (children && keys.total > 0 && (await wantsKeys(keys, flags))) await run(keys, box, json, 'key');
  else if (flags.keys) console.error('These receipts have no answer keys.');
}
