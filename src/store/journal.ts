import { appendFileSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import type { ReceiptRecord } from '../api/public.js';
import type { Clock } from '../base/clock.js';
import { messageOf } from '../base/errors.js';
import { inEnglish } from '../base/i18n.js';
import { logFailure } from '../base/ignored-errors.js';
import type { Log } from '../base/log.js';
import { phrase } from '../base/phrase.js';
import { writeAtomically } from './atomic-write.js';
import { hasEnded, type RefusalRecord } from './increments.js';
import { HEADER, type JournalFile, readJournal } from './journal-file.js';
import type { Ledger } from './ledger.js';
import { RetryingWrite } from './retrying-write.js';
import { ENDINGS, readIfPresent } from './state-file.js';

const KEPT_RECEIPTS = 1000;
const KEPT_REFUSALS = 200;
/** When this much has been appended, the file is rewritten with only what is kept. */
const MAX_GROWTH = 512 * 1024;
const SYNC_MS = 20;

/**
 * The log of receipts and refusals. It tells the ledger of each line. If the disk fails, it carries on in memory until
 * writing works again.
 */
export class Journal {
  private records = new Map<string, ReceiptRecord>();
  private refusals: RefusalRecord[] = [];
  private readonly saving: RetryingWrite;
  /** Undefined if the journal is kept in memory only. */
  private readonly path: string | undefined;
  private readonly isLeftAlone: boolean = false;
  /** What the file holds beyond what is kept. Infinite when it must be rewritten before anything is appended. */
  private growth = Number.POSITIVE_INFINITY;
  private syncTimer: NodeJS.Timeout | undefined;

  constructor(
    path: string | undefined,
    private readonly log: Log,
    private readonly ledger: Ledger,
  ) {
    this.saving = new RetryingWrite('The journal', () => this.rewrite(), log);
    try {
      const file = path ? readJournal(path) : undefined;
      this.path = path;
      if (path && file) this.load(path, file);
    } catch (error) {
      log.warn(`${messageOf(error)} It is left as it is, and new receipts are kept in memory only.`);
      this.isLeftAlone = true;
    }
    for (const record of [...this.records.values()].filter((each) => !hasEnded(each))) {
      const cause =
        record.state === 'waiting'
          ? phrase('The box crashed or lost power while this was waiting.')
          : phrase('The box crashed or lost power while this was printing.');
      this.put({ ...record, state: 'failed', reason: inEnglish(cause), phrase: cause });
    }
  }

  /** False while the disk does not have all of it. */
  get saved(): boolean {
    return this.saving.saved && !this.isLeftAlone;
  }

  private load(path: string, file: JournalFile): void {
    const { text, damagedLines, fault, isCopyCurrent } = file;
    this.ledger.load(file.ledger);
    this.records = file.records;
    this.refusals = file.refusals;
    this.dropOldest();
    this.recount();
    if (fault) {
      const aside = path + ENDINGS[fault];
      const lost =
        damagedLines.length > 0
          ? `${damagedLines.length} damaged line(s) are left out of the totals`
          : 'It is empty, and the totals start again';
      this.log.warn(
        `The journal was damaged. ${fault === 'replaced' ? 'Its copy has taken its place' : lost}. See ${aside}.`,
      );
      this.saving.run(() => {
        writeAtomically(aside, (readIfPresent(aside) ?? '') + damagedLines.map((line) => `${line}\n`).join(''));
        this.rewrite();
      });
    } else if (text?.endsWith('\n')) {
      // Otherwise the next write replaces the file, and so brings it up to today's version.
      if (file.version === HEADER.version) this.growth = Math.max(0, text.length - this.text().length);
      if (!isCopyCurrent) this.saving.run(() => writeAtomically(path + ENDINGS.copy, text));
    }
  }

  private dropOldest(): void {
    for (const oldest of this.refusals.splice(0, this.refusals.length - KEPT_REFUSALS)) this.ledger.archive(oldest);
    for (const oldest of this.records.values()) {
      if (this.records.size <= KEPT_RECEIPTS) break;
      // A prize may wait for paper through any number of presses.
      if (!hasEnded(oldest)) continue;
      this.ledger.archive(oldest);
      this.records.delete(oldest.id);
    }
  }

  private text(): string {
    const lines = [{ ...HEADER, ...this.ledger.stored() }, ...this.refusals, ...this.records.values()];
    return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  }

  private rewrite(): void {
    const text = this.text();
    for (const ending of ['', ENDINGS.copy]) writeAtomically(this.path + ending, text);
    this.growth = 0;
  }

  private append(path: string, entry: ReceiptRecord | RefusalRecord): void {
    const line = `${JSON.stringify(entry)}\n`;
    // A receipt's end is on the SD card before anyone is told of it, and a prize's start before any of it prints.
    appendFileSync(path, line, { flush: !('refused' in entry) && (hasEnded(entry) || entry.prize !== undefined) });
    if ('refused' in entry || hasEnded(entry)) appendFileSync(path + ENDINGS.copy, line);
    this.growth += line.length;
    // The kernel has the line now, so a crash cannot lose it. Waiting for the SD card as well would slow the press.
    this.syncTimer ??= setTimeout(() => {
      this.syncTimer = undefined;
      open(path, 'r')
        .then((file) => file.datasync().finally(() => file.close()))
        .catch(logFailure('Writing the journal to the SD card', 'warn'));
    }, SYNC_MS).unref();
  }

  put(entry: ReceiptRecord | RefusalRecord): void {
    const { path, saving } = this;
    if ('refused' in entry) this.refusals.push(entry);
    else this.records.set(entry.id, entry);
    this.ledger.add(entry);
    this.dropOldest();
    if (path) saving.run(saving.saved && this.growth < MAX_GROWTH ? () => this.append(path, entry) : undefined);
  }

  get(id: string): ReceiptRecord | undefined {
    return this.records.get(id);
  }

  /** Newest first. */
  list(): ReceiptRecord[] {
    return [...this.records.values()].reverse();
  }

  /** Gives their true time to the receipts that printed in this boot before the clock was set. */
  redate(clock: Clock): void {
    const datable = this.list().filter((record) => record.undated && clock.ageOf(record) !== undefined);
    for (const record of datable) {
      const at = new Date(Date.now() - Number(clock.ageOf(record))).toISOString();
      this.records.set(record.id, { ...record, at, undated: undefined });
    }
    if (datable.length === 0) return;
    this.recount();
    this.save();
  }

  /** Removes what people typed from every line, such as the words of a word search. The counts stay. */
  forgetContent(): void {
    for (const [id, record] of this.records)
      this.records.set(id, {
        ...record,
        facts: undefined,
        answer: undefined,
        keyOptions: undefined,
        warnings: undefined,
      });
    this.save();
    for (const ending of this.path ? [ENDINGS.damaged, ENDINGS.replaced] : [])
      rmSync(this.path + ending, { force: true });
  }

  /** Has the ledger count the lines again, as it must when their days change. */
  recount(): void {
    this.ledger.recount([...this.refusals, ...this.records.values()]);
  }

  /** Rewrites the file, for a change that is no new line. */
  save(): void {
    if (this.path) this.saving.run();
  }

  flush(): void {
    this.saving.flush();
  }
}
