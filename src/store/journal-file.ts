import { z } from 'zod';
import type { ReceiptRecord } from '../api/public.js';
import { hasEnded, type RefusalRecord } from './increments.js';
import { pressesIn, type StoredLedger, sdCardLedgerSchema } from './ledger.js';
import { migratePrizes, migrateRecord, v1JournalHeaderSchema } from './migrations.js';
import { ENDINGS, readIfPresent } from './state-file.js';

// Reads the journal. It has a JSON line for each change to a receipt and for each refusal; the last line for an id stands.
// The first line stores the ledger. The copy has the same, less unfinished receipts.

export const HEADER = { format: 'mazebox-journal', version: 2 };

const headerSchema = sdCardLedgerSchema.extend({ restored: z.array(sdCardLedgerSchema) });
const amount = z.number().min(0).optional();
/** Only what is counted or compared is checked. The rest is kept as it was written. */
const recordSchema = z.object({
  id: z.string(),
  state: z.enum(['waiting', 'printing', 'printed', 'sent', 'failed', 'expired']),
  mm: amount,
  attempts: amount,
  counters: z.array(z.string()).optional(),
  amounts: z.record(z.string(), z.number()).optional(),
  won: z.array(z.object({ number: z.int() })).optional(),
});

interface Contents {
  /** Undefined if there is no first line. */
  version?: number;
  ledger: StoredLedger;
  records: Map<string, ReceiptRecord>;
  refusals: RefusalRecord[];
  damagedLines: string[];
}

class NewerJournal extends Error {}

/** Throws for a damaged line. */
function addLine(contents: Contents, text: string, path: string): void {
  const line = JSON.parse(text);
  if (line.format === HEADER.format) {
    if (line.version > HEADER.version) throw new NewerJournal(`${path} was written by a newer mazebox.`);
    contents.ledger = (line.version === 1 ? v1JournalHeaderSchema : headerSchema).parse(line);
    contents.version = line.version;
  } else if (typeof line.refused === 'string') contents.refusals.push(line);
  else contents.records.set(recordSchema.parse(line).id, migrateRecord(line));
}

function parseFile(text: string, path: string): Contents {
  const contents: Contents = { ledger: {}, records: new Map(), refusals: [], damagedLines: [] };
  for (const line of text.split('\n').filter((each) => each.trim())) {
    try {
      addLine(contents, line, path);
    } catch (error) {
      if (error instanceof NewerJournal) throw error;
      contents.damagedLines.push(line);
    }
  }
  if (contents.version === 1) contents.ledger = migratePrizes(contents.ledger, contents.records);
  return contents;
}

function countPresses({ ledger, records, refusals }: Contents): number {
  const archived = [ledger, ...(ledger.restored ?? [])].reduce((sum, each) => sum + pressesIn(each), 0);
  return archived + refusals.length + [...records.values()].filter(hasEnded).length;
}

function isEmpty({ version, records, refusals }: Contents): boolean {
  return version === undefined && records.size === 0 && refusals.length === 0;
}

export interface JournalFile extends Contents {
  text: string | undefined;
  /** `replaced`: the copy had more, and is used instead. `damaged`: something is lost. */
  fault?: 'replaced' | 'damaged';
  isCopyCurrent: boolean;
}

/** Changes nothing on disk. Throws for a journal that must be left alone. */
export function readJournal(path: string): JournalFile {
  const text = readIfPresent(path);
  const copyText = readIfPresent(path + ENDINGS.copy);
  const own = parseFile(text ?? '', path);
  const copy = parseFile(copyText ?? '', path);
  const copyLead = countPresses(copy) - countPresses(own);
  const isSameVersion = copy.version === own.version;
  const isCopyCurrent = copyLead >= 0 && isSameVersion && copy.damagedLines.length === 0 && copyText?.at(-1) === '\n';
  if (copyLead > 0) {
    for (const [id, record] of own.records) if (!copy.records.has(id)) copy.records.set(id, record);
    return { ...copy, damagedLines: own.damagedLines, text, fault: 'replaced', isCopyCurrent };
  }
  // A power cut can leave the last line unfinished, or as zeros. The copy has shown that no counted press is missing.
  const tornLine = isEmpty(copy) ? undefined : text?.split('\n').at(-1);
  // mazebox never leaves the file empty.
  const isDamaged = own.damagedLines.some((each) => each !== tornLine) || (text !== undefined && isEmpty(own));
  return { ...own, text, fault: isDamaged ? 'damaged' : undefined, isCopyCurrent };
}
