import type { ReceiptRecord } from '../api/public.js';

// Converts what older releases stored. It runs once, where a file is read, so no other code asks how old anything is.
// Settings are converted by config/migrations.ts, as the configuration file is read below this folder.

/** The first release kept a maze's label and code only under `maze`. */
export function migrateRecord(record: ReceiptRecord): ReceiptRecord {
  const { maze } = record;
  return maze && !('label' in record) ? { ...record, label: maze.label, code: record.code ?? maze.code } : record;
}
