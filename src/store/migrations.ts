import { z } from 'zod';
import type { ReceiptRecord } from '../api/public.js';
import { Counts, type StoredCounts } from './counts.js';
import { BOX_COUNTERS, cameOut, counterIncrement, GROUPS } from './increments.js';
import type { SdCardLedger, StoredLedger } from './ledger.js';

// Converts what older releases stored. It runs once, where a file is read, so no other code asks how old anything is.
// Settings are converted by config/migrations.ts, as the configuration file is read below this folder.

const byName = z.record(z.string(), z.int().min(0));
const v1Counts = z.object({
  totals: z.partialRecord(z.enum(['printed', 'sent', 'failed', 'expired', 'refused', 'paperMm']), z.number().min(0)),
  numbers: z.object({ modules: byName, picked: z.int().min(0), counters: byName.optional() }).optional(),
  counts: z
    .array(z.object({ day: z.string(), module: z.string(), level: z.string(), receipts: z.number(), mm: z.number() }))
    .default([]),
});

function migrateCounts({ totals, numbers, counts: days }: z.infer<typeof v1Counts>): StoredCounts {
  const counts = new Counts({ [GROUPS.totals]: totals, [GROUPS.modules]: numbers?.modules ?? {} });
  const counters = { ...numbers?.counters, [BOX_COUNTERS.picked]: numbers?.picked ?? 0 };
  for (const [name, amount] of Object.entries(counters)) counts.add(counterIncrement(name, amount));
  for (const { day, module, level, receipts, mm } of days) {
    counts.add([GROUPS.day(day), `${module}/${level}`, receipts]);
    counts.add([GROUPS.dayMm(day), `${module}/${level}`, mm]);
    // The oldest journals have only the daily counts.
    if (!numbers) counts.add([GROUPS.modules, module, receipts]);
  }
  return counts.toJSON();
}

/** The counts in a journal of version 1, and in a backup of version 1 or 2. */
export const v1SdCardLedgerSchema: z.ZodType<SdCardLedger> = v1Counts
  .extend({ seed: z.int() })
  .transform((stored) => ({ seed: stored.seed, counts: migrateCounts(stored) }));

export const v1JournalHeaderSchema: z.ZodType<StoredLedger> = v1Counts
  .omit({ totals: true })
  .extend({
    seed: z.int().optional(),
    dropped: v1Counts.shape.totals.default({}),
    inherited: z.array(v1SdCardLedgerSchema).optional(),
  })
  .transform(({ seed, dropped, inherited, ...rest }) => ({
    seed,
    counts: migrateCounts({ ...rest, totals: dropped }),
    restored: inherited,
  }));

/** In version 1 a prize took its number when it was sent, and was never owed. This moves those wins into the ledger. */
export function migratePrizes(ledger: StoredLedger, records: Map<string, ReceiptRecord>): StoredLedger {
  const counts = new Counts(ledger.counts ?? {});
  for (const record of records.values()) {
    if (!record.prize) continue;
    counts.add([GROUPS.box, BOX_COUNTERS.prizes, 1]);
    if (cameOut(record)) counts.add([GROUPS.owed, String(record.prize), 1]);
    records.set(record.id, { ...record, counters: record.counters?.filter((name) => name !== BOX_COUNTERS.prizes) });
  }
  return { ...ledger, counts: counts.toJSON() };
}

/** The first release kept a maze's label and code only under `maze`. */
export function migrateRecord(record: ReceiptRecord): ReceiptRecord {
  const { maze } = record;
  return maze && !('label' in record) ? { ...record, label: maze.label, code: record.code ?? maze.code } : record;
}
