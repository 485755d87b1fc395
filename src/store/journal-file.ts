import { z } from 'zod';
import type { Count, ReceiptRecord, Refused, Source, Totals } from '../api/public.js';
import { migrateRecord, numbersFromCounts } from './migrations.js';
import type { Numbers } from './numbers.js';
import { ENDINGS, readIfPresent } from './state-file.js';

// Reads the journal. It has a JSON line for each change to a receipt and for each refusal; the last line for an id stands.
// The first line has the totals and daily counts of what is no longer kept. The copy has the same, less unfinished receipts.

export const HEADER = { format: 'mazebox-journal', version: 1 };

export interface RefusalRecord {
  refused: Refused['reason'];
  at: string;
  source: Source;
}

/** All that one card has counted. A backup carries it to the next card. */
export interface CardCounts {
  /** The card's own seed, which tells it from any other. */
  seed: number;
  totals: Partial<Totals>;
  numbers: Numbers;
  counts: Count[];
}

export interface Header {
  seed?: number;
  dropped: Partial<Totals>;
  numbers: Numbers;
  counts?: Count[];
  /** What restored backups have brought. */
  inherited?: CardCounts[];
}

export type JournalEntry = Header | RefusalRecord | ReceiptRecord;

const amount = z.number().min(0).optional();
const totals = z.record(z.enum(['printed', 'sent', 'failed', 'expired', 'refused', 'paperMm']), amount);

const count = z.object({
  day: z.string(),
  module: z.string(),
  level: z.string(),
  receipts: z.number(),
  mm: z.number(),
});

const byName = z.record(z.string(), z.int().min(0));
const numbers = z.object({ modules: byName, picked: z.int().min(0), counters: byName.optional() });

export const cardCountsSchema: z.ZodType<CardCounts[]> = z.array(
  z.object({ seed: z.int(), totals, numbers, counts: z.array(count) }),
);

/** Only what is counted or compared is checked. The rest is kept as it was written. */
const line = z.union([
  z.object({
    format: z.literal(HEADER.format),
    seed: z.int().optional(),
    dropped: totals.optional(),
    numbers: numbers.optional(),
    inherited: cardCountsSchema.optional(),
    counts: z.array(count).optional(),
  }),
  z.object({ refused: z.string() }),
  z.object({
    id: z.string(),
    state: z.enum(['waiting', 'printing', 'printed', 'sent', 'failed', 'expired']),
    mm: amount,
    attempts: amount,
  }),
]);

export function pressesIn({ paperMm: _paper, ...presses }: Partial<Totals>): number {
  return Object.values(presses).reduce((sum, each = 0) => sum + each, 0);
}

export function hasEnded({ state }: ReceiptRecord): boolean {
  return state !== 'waiting' && state !== 'printing';
}

function parseLine(text: string): JournalEntry | 'damaged' | 'newer' {
  try {
    const entry = JSON.parse(text);
    if (entry.format === HEADER.format && entry.version !== HEADER.version) return 'newer';
    line.parse(entry);
    if (entry.format === HEADER.format)
      return {
        seed: entry.seed,
        dropped: entry.dropped ?? {},
        numbers: entry.numbers ?? numbersFromCounts(entry.counts),
        counts: entry.counts,
        inherited: entry.inherited,
      };
    return 'refused' in entry ? entry : migrateRecord(entry);
  } catch {
    return 'damaged';
  }
}

interface Parsed {
  entries: JournalEntry[];
  damagedLines: string[];
  /** The number of presses that it records. */
  presses: number;
}

function parseFile(text: string, path: string): Parsed {
  const parsed: Parsed = { entries: [], damagedLines: [], presses: 0 };
  const ended = new Set<string>();
  for (const each of text.split('\n').filter((one) => one.trim())) {
    const entry = parseLine(each);
    if (entry === 'newer') throw new Error(`${path} was written by a newer mazebox.`);
    if (entry === 'damaged') {
      parsed.damagedLines.push(each);
      continue;
    }
    parsed.entries.push(entry);
    if ('dropped' in entry) {
      for (const each of [entry.dropped, ...(entry.inherited ?? []).map((card) => card.totals)])
        parsed.presses += pressesIn(each);
    } else if ('refused' in entry) parsed.presses++;
    else if (hasEnded(entry)) ended.add(entry.id);
  }
  return { ...parsed, presses: parsed.presses + ended.size };
}

export interface JournalFile extends Pick<Parsed, 'entries' | 'damagedLines'> {
  text: string | undefined;
  /** `replaced`: the copy had more, and is used instead. `damaged`: something is lost. */
  fault?: 'replaced' | 'damaged';
  isCopyCurrent: boolean;
}

/** Changes nothing on disk. Throws for a journal that must be left alone. */
export function readJournal(path: string): JournalFile {
  const [text, copyText] = [path, path + ENDINGS.copy].map(readIfPresent);
  const [own, copy] = [text, copyText].map((each) => parseFile(each ?? '', path));
  const isCopyCurrent = copy.presses >= own.presses && copy.damagedLines.length === 0 && copyText?.at(-1) === '\n';
  if (copy.presses > own.presses) {
    const copied = new Set(copy.entries.map((entry) => 'id' in entry && entry.id));
    const unfinished = own.entries.filter((entry) => 'id' in entry && !copied.has(entry.id));
    return { ...own, text, entries: [...copy.entries, ...unfinished], fault: 'replaced', isCopyCurrent };
  }
  // A power cut can leave the last line unfinished, or as zeros. The copy has shown that no counted press is missing.
  const tornLine = copy.entries.length > 0 ? text?.split('\n').at(-1) : undefined;
  // mazebox never leaves the file empty.
  const isDamaged =
    own.damagedLines.some((each) => each !== tornLine) || (text !== undefined && own.entries.length === 0);
  return { ...own, text, fault: isDamaged ? 'damaged' : undefined, isCopyCurrent };
}
