import type { ReceiptRecord } from '../api/public.js';

/** How many receipts have come out, less keys and reprints: of each module, and with the module `picked` by chance. */
export interface Numbers {
  modules: Record<string, number>;
  picked: number;
  /** By the names in records' `counters`. */
  counters?: Record<string, number>;
}

export function numberOf({ modules }: Numbers, module: string): number {
  return Object.hasOwn(modules, module) ? modules[module] : 0;
}

export function addToNumbers(numbers: Numbers, record: ReceiptRecord, queued = false): void {
  const { state, module, from, picked, source, counters = [] } = record;
  const counts = state === 'printed' || state === 'sent' || (queued && (state === 'waiting' || state === 'printing'));
  // A prize that was cut short has used up its number, which is at its top.
  for (const name of counts || source === 'prize' ? counters : [])
    numbers.counters = { ...numbers.counters, [name]: (numbers.counters?.[name] ?? 0) + 1 };
  if (!counts || !module || from) return;
  numbers.modules[module] = numberOf(numbers, module) + 1;
  if (picked) numbers.picked++;
}
