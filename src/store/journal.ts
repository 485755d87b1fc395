import { appendFileSync, readFileSync } from 'node:fs';
import { appendFile, open } from 'node:fs/promises';
import type { Count, ReceiptRecord, Totals } from '../api/public.js';
import { codeOf, messageOf } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { Counts } from './counts.js';
import { HEADER, type RefusalRecord, readLine } from './journal-file.js';
import { writeWhole } from './state-file.js';

const KEPT_RECEIPTS = 1000;
const KEPT_REFUSALS = 200;
/** When this much has been added, the file is written anew with only what is kept. */
const MAX_GROWTH = 512 * 1024;

export function hasEnded({ state }: ReceiptRecord): boolean {
  return state !== 'waiting' && state !== 'printing';
}

function count(totals: Totals, record: ReceiptRecord): void {
  if (record.state === 'waiting' || record.state === 'printing') return;
  totals[record.state]++;
  // A receipt that failed used some of its paper at most. Counting it all errs on the side of the roll.
  totals.paperMm += (record.mm ?? 0) * (record.attempts ?? 0);
}

/**
 * Every receipt's facts and state, a JSON line for each change; the last line for an id stands.
 * The first line has the totals and daily counts of what is no longer kept. If the disk fails, it carries on in memory.
 */
export class Journal {
  /** False while the disk does not have all of it. */
  saved = true;
  private readonly records = new Map<string, ReceiptRecord>();
  private readonly refusals: RefusalRecord[] = [];
  private readonly dropped: Totals = { printed: 0, sent: 0, failed: 0, expired: 0, refused: 0, paperMm: 0 };
  private readonly droppedCounts = new Counts();
  /** What the file holds beyond what is kept. Infinite when it must be written anew before anything is added. */
  private growth = Number.POSITIVE_INFINITY;
  private flush: NodeJS.Timeout | undefined;

  /** With no path it is kept in memory only. */
  constructor(
    private path: string | undefined,
    private readonly log: Log,
    /** Decides which day a receipt is counted on. */
    public timeZone?: string,
  ) {
    if (path) this.read(path);
    for (const record of this.records.values()) {
      if (!hasEnded(record))
        this.put({
          ...record,
          state: 'failed',
          reason: `The box crashed or lost power while this was ${record.state}.`,
        });
    }
  }

  private read(path: string): void {
    let text: string;
    try {
      text = readFileSync(path, 'utf8');
    } catch (error) {
      if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR')
        this.leaveAlone(`cannot be read (${messageOf(error)})`);
      return;
    }
    const damaged: string[] = [];
    for (const line of text.split('\n').filter((each) => each.trim())) {
      const entry = readLine(line);
      if (entry === 'newer') return this.leaveAlone('was written by a newer mazebox');
      if (entry === 'damaged') damaged.push(`${line}\n`);
      else if ('dropped' in entry) {
        Object.assign(this.dropped, entry.dropped);
        for (const row of entry.counts ?? []) this.droppedCounts.addRow(row);
      } else this.keep(entry);
    }
    if (damaged.length > 0) {
      this.log.warn(
        `${damaged.length} damaged line(s) of the journal are left out of the totals, and copied to ${path}.damaged.`,
      );
      appendFile(`${path}.damaged`, damaged.join('')).catch(() => {});
    } else if (text.endsWith('\n')) this.growth = Math.max(0, text.length - this.text().length);
  }

  private leaveAlone(why: string): void {
    this.log.warn(`The journal ${this.path} ${why}. It is left as it is, and new receipts are kept in memory only.`);
    this.path = undefined;
    this.saved = false;
  }

  private keep(entry: ReceiptRecord | RefusalRecord): void {
    if ('refused' in entry) this.refusals.push(entry);
    else this.records.set(entry.id, entry);
    this.dropped.refused += this.refusals.splice(0, Math.max(0, this.refusals.length - KEPT_REFUSALS)).length;
    for (const oldest of this.records.values()) {
      if (this.records.size <= KEPT_RECEIPTS) break;
      count(this.dropped, oldest);
      this.droppedCounts.add(oldest, this.timeZone);
      this.records.delete(oldest.id);
    }
  }

  private text(): string {
    const header = { ...HEADER, dropped: this.dropped, counts: this.droppedCounts.rows() };
    const entries = [header, ...this.refusals, ...this.records.values()];
    return entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
  }

  private save(path: string, line: string): void {
    if (this.growth < MAX_GROWTH) {
      appendFileSync(path, line);
      this.growth += line.length;
      // The system has the line now, so a crash cannot lose it. Waiting for the card as well would slow the press.
      this.flush ??= setTimeout(() => {
        this.flush = undefined;
        open(path, 'r')
          .then((file) => file.datasync().finally(() => file.close()))
          .catch(() => {});
      }, 20).unref();
      return;
    }
    writeWhole(path, this.text());
    this.growth = 0;
  }

  put(entry: ReceiptRecord | RefusalRecord): void {
    this.keep(entry);
    if (!this.path) return;
    try {
      this.save(this.path, `${JSON.stringify(entry)}\n`);
      if (!this.saved) this.log.info('The journal is being saved again.');
      this.saved = true;
    } catch (error) {
      if (this.saved) this.log.warn(`The journal cannot be saved (${messageOf(error)}). Printing goes on.`);
      this.saved = false;
      this.growth = Number.POSITIVE_INFINITY;
    }
  }

  get(id: string): ReceiptRecord | undefined {
    return this.records.get(id);
  }

  /** Newest first. */
  list(): ReceiptRecord[] {
    return [...this.records.values()].reverse();
  }

  counts(): Count[] {
    const counts = new Counts(this.droppedCounts.rows());
    for (const record of this.records.values()) counts.add(record, this.timeZone);
    return counts.rows();
  }

  totals(): Totals {
    const totals = { ...this.dropped, refused: this.dropped.refused + this.refusals.length };
    for (const record of this.records.values()) count(totals, record);
    return totals;
  }
}
