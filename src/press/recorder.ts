import type { EventEmitter } from 'node:events';
import type { Events, ReceiptRecord, Refused } from '../api/public.js';
import { Fault } from '../base/errors.js';
import { inEnglish } from '../base/i18n.js';
import type { Log } from '../base/log.js';
import type { Phrase } from '../base/phrase.js';
import { noFont, problemText } from '../config/problems.js';
import { totalOf } from '../printer/job.js';
import type { Rendered } from '../render/messages.js';
import { BOX_COUNTERS, cameOut, hasEnded } from '../store/increments.js';
import type { Journal } from '../store/journal.js';
import { keepContents } from '../store/receipt-contents.js';
import type { ReceiptFiles } from '../store/receipt-files.js';
import type { Press } from './request.js';

export type BoxEvents = EventEmitter<{ [Name in keyof Events]: [Events[Name]] }>;

/** A press that gets no receipt. */
export class Refusal extends Fault {
  constructor(
    readonly reason: Refused['reason'],
    cause: Phrase,
  ) {
    super(cause);
  }
}

/** Returns the counters that a receipt adds to: the box's own, and its module's series. */
function countersOf(receipt: Rendered | undefined, own: string[]): Pick<ReceiptRecord, 'counters' | 'amounts'> {
  const { module, series = {} } = receipt ?? {};
  const named = Object.entries(typeof series === 'string' ? { [series]: 1 } : series).map(
    ([name, amount]) => [`${module}/${name}`, amount] as const,
  );
  const counters = [...own, ...named.map(([name]) => name)];
  const unusual = named.filter(([, amount]) => amount !== 1);
  return {
    counters: counters.length > 0 ? counters : undefined,
    amounts: unusual.length > 0 ? Object.fromEntries(unusual) : undefined,
  };
}

/** The record step: writes the journal, the receipt's files and the log, and emits the events. */
export class Recorder {
  constructor(
    private readonly journal: Journal,
    private readonly files: ReceiptFiles,
    private readonly events: BoxEvents,
    private readonly log: Log,
  ) {}

  has(id: string): boolean {
    return this.journal.get(id) !== undefined;
  }

  put(record: ReceiptRecord): ReceiptRecord {
    const { id, module, label, code, source, pin, state, reason } = record;
    const isNew = !this.has(id);
    this.journal.put(record);
    if (isNew) this.events.emit('press', { source, pin, accepted: true, id });
    this.events.emit('receipt', record);
    const what = [module ?? 'receipt', label, code].filter(Boolean).join(' ');
    // A command reports its own failure.
    const level = reason && source !== 'command' ? 'warn' : 'info';
    if (hasEnded(record)) this.log[level]({ receipt: record }, `${what}: ${state}.${reason ? ` ${reason}` : ''}`);
    return record;
  }

  /**
   * For a reprint that has just come out, returns what the failed receipt would have counted. That counts only once, and
   * not for a series that has gone on without it.
   */
  takeOverCounts({ completes }: ReceiptRecord): Partial<ReceiptRecord> {
    const records = completes ? this.journal.list() : [];
    const index = records.findIndex(({ id }) => id === completes);
    const later = records.slice(0, index).filter(cameOut);
    if (index < 0 || later.some((record) => record.completes === completes)) return { completes: undefined };
    const { counters, amounts, picked } = records[index];
    const isOpen = (name: string): boolean =>
      name === BOX_COUNTERS.presses || !later.some((record) => record.counters?.includes(name));
    return { counters: counters?.filter(isOpen), amounts, picked };
  }

  /** Records a refusal, and returns it for the caller to throw. */
  refuse({ source, pin }: Pick<Press, 'source' | 'pin'>, reason: Refused['reason'], cause: Phrase): Refusal {
    const message = inEnglish(cause);
    this.journal.put({ refused: reason, at: new Date().toISOString(), source });
    this.log.info({ source, reason }, `A press was refused. ${message}`);
    this.events.emit('press', { source, pin, accepted: false, reason, message, phrase: cause });
    return new Refusal(reason, cause);
  }

  /** Stores a receipt's contents, and returns what its record says of it. Notices and private receipts store no content. */
  keep(
    id: string,
    receipt: Rendered,
    { notice, reprint, from }: Press,
    ownCounters: string[] = [],
  ): Partial<ReceiptRecord> {
    const { module, width, height, mm, seed, number, missing } = receipt;
    const unprintable =
      missing.length > 0 ? [problemText(noFont([], missing, Boolean(notice || receipt.private)))] : [];
    const warnings = [...(receipt.warnings ?? []).map(inEnglish), ...unprintable];
    const bytes = totalOf(receipt.job, (piece) => piece.bytes.length);
    const basics = { module, bytes, width, height, mm, warnings: warnings.length > 0 ? warnings : undefined };
    if (notice) return { ...basics, width: undefined, height: undefined };
    const picked = receipt.pick === undefined ? undefined : true;
    const counted = {
      ...basics,
      number,
      picked,
      ...countersOf(from ? undefined : receipt, ownCounters),
    } as const;
    if (receipt.private) return { ...counted, private: true };
    const original = reprint && { answer: this.journal.get(String(from))?.answer };
    return { ...counted, ...keepContents(this.files, id, receipt), ...original, seed, from };
  }
}
