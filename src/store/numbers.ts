import type { ReceiptRecord } from '../api/public.js';

/** How many receipts have come out, less keys and reprints: of each module, and with the module `picked` by chance. */
export interface Numbers {
  modules: Record<string, number>;
  picked: number;
}

export function numberOf({ modules }: Numbers, module: string): number {
  return Object.hasOwn(modules, module) ? modules[module] : 0;
}

export function addToNumbers(numbers: Numbers, { state, module, from, picked }: ReceiptRecord, queued = false): void {
  const counts = state === 'printed' || state === 'sent' || (queued && (state === 'waiting' || state === 'printing'));
  if (!counts || !module || from) return;
  numbers.modules[module] = numberOf(numbers, module) + 1;
  if (picked) numbers.picked++;
}
