import type { ReceiptRecord, Refused, Source } from '../api/public.js';
import type { Increment } from './counts.js';

// What each line of the journal adds to the ledger. The names of the groups and keys are stored, so they must not change.

export const GROUPS = {
  /** By the fields of `Totals`. */
  totals: 'totals',
  /** Receipts by module, without keys and reprints. */
  modules: 'modules',
  /** By the names in `BOX_COUNTERS`. */
  box: 'box',
  /** 1 under the number of each prize that has been won and has not come out. */
  owed: 'owed',
  series: (module: string): string => `series ${module}`,
  /** Receipts, and their millimetres, by `MODULE/LABEL`. The day is empty while the clock is not set. */
  day: (day: string): string => `day ${day}`,
  dayMm: (day: string): string => `mm ${day}`,
};

export const BOX_COUNTERS = {
  /** Receipts whose module was left to chance. */
  picked: ':picked',
  /** Presses that count towards a prize. */
  presses: ':presses',
  prizes: ':prizes',
};

export interface RefusalRecord {
  refused: Refused['reason'];
  at: string;
  source: Source;
}

export function hasEnded({ state }: ReceiptRecord): boolean {
  return state !== 'waiting' && state !== 'printing';
}

export function cameOut({ state }: ReceiptRecord): boolean {
  return state === 'printed' || state === 'sent';
}

/** `name` is one of a record's `counters`: a box's own, or `MODULE/SERIES`. */
export function counterIncrement(name: string, amount: number): Increment {
  const slash = name.indexOf('/');
  return slash < 0 ? [GROUPS.box, name, amount] : [GROUPS.series(name.slice(0, slash)), name.slice(slash + 1), amount];
}

/** What a receipt adds if it comes out, apart from the totals and its day. */
export function incrementsIfPrinted(record: ReceiptRecord): Increment[] {
  const { module, from, completes, picked, counters = [], amounts, won = [], prize } = record;
  const increments = counters.map((name) => counterIncrement(name, amounts?.[name] ?? 1));
  if (module && (!from || completes)) increments.push([GROUPS.modules, module, 1]);
  if (picked) increments.push([GROUPS.box, BOX_COUNTERS.picked, 1]);
  for (const { number } of won) increments.push([GROUPS.box, BOX_COUNTERS.prizes, 1], [GROUPS.owed, String(number), 1]);
  if (prize) increments.push([GROUPS.owed, String(prize), -1]);
  return increments;
}

/** What a refusal or a receipt adds, apart from its day. */
export function incrementsOf(entry: ReceiptRecord | RefusalRecord): Increment[] {
  if ('refused' in entry) return [[GROUPS.totals, 'refused', 1]];
  if (!hasEnded(entry)) return [];
  return [
    [GROUPS.totals, entry.state, 1],
    // A receipt that failed is counted whole, so that the warning of a low roll comes early rather than late.
    [GROUPS.totals, 'paperMm', (entry.mm ?? 0) * (entry.attempts ?? 0)],
    ...(cameOut(entry) ? incrementsIfPrinted(entry) : []),
  ];
}
