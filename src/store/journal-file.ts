import { z } from 'zod';
import type { Count, ReceiptRecord, Refused, Source, Totals } from '../api/public.js';

export const HEADER = { format: 'mazebox-journal', version: 1 };

export interface RefusalRecord {
  refused: Refused['reason'];
  at: string;
  source: Source;
}

export type Line = { dropped: Partial<Totals>; counts?: Count[] } | RefusalRecord | ReceiptRecord;

const amount = z.number().min(0).optional();
const totals = z.record(z.enum(['printed', 'sent', 'failed', 'expired', 'refused', 'paperMm']), amount);

const count = z.object({
  day: z.string(),
  module: z.string(),
  level: z.string(),
  receipts: z.number(),
  mm: z.number(),
});

/** Only what is counted or compared is checked. The rest is kept as it was written. */
const line = z.union([
  z.object({ format: z.literal(HEADER.format), dropped: totals.optional(), counts: z.array(count).optional() }),
  z.object({ refused: z.string() }),
  z.object({
    id: z.string(),
    state: z.enum(['waiting', 'printing', 'printed', 'sent', 'failed', 'expired']),
    mm: amount,
    attempts: amount,
  }),
]);

/** What a line of the journal holds. */
export function readLine(text: string): Line | 'damaged' | 'newer' {
  try {
    const entry = JSON.parse(text);
    if (entry.format === HEADER.format && entry.version !== HEADER.version) return 'newer';
    line.parse(entry);
    return entry.format === HEADER.format ? { dropped: entry.dropped, counts: entry.counts } : entry;
  } catch {
    return 'damaged';
  }
}
