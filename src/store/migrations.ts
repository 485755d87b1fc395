import type { Count, ReceiptRecord } from '../api/public.js';
import { type Numbers, numberOf } from './numbers.js';

// Converts what older releases stored. It runs once, where a file is read, so no other code asks how old anything is.
// Settings are converted by config/migrations.ts, as the configuration file is read below this folder.

/** A journal's first line that has no `numbers` has the same receipts in its daily counts. */
export function numbersFromCounts(counts: readonly Count[] = []): Numbers {
  const numbers: Numbers = { modules: {}, picked: 0 };
  for (const { module, receipts } of counts) numbers.modules[module] = numberOf(numbers, module) + receipts;
  return numbers;
}

/** The first release kept a maze's label and code only under `maze`. */
export function migrateRecord(record: ReceiptRecord): ReceiptRecord {
  const { maze } = record;
  return maze && !('label' in record) ? { ...record, label: maze.label, code: record.code ?? maze.code } : record;
}
