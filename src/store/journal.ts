import { appendFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import type { Count, ReceiptRecord, Totals } from '../api/public.js';
import type { Clock } from '../base/clock.js';
import { messageOf } from '../base/errors.js';
import { logFailure } from '../base/ignored-errors.js';
import type { Log } from '../base/log.js';
import { freshSeed } from '../base/random.js';
import { writeAtomically } from './atomic-write.js';
import { Counts } from './counts.js';
import {
  type CardCounts,
  HEADER,
  hasEnded,
  type JournalFile,
  pressesIn,
  type RefusalRecord,
  readJournal,
} from './journal-file.js';
import { addToNumbers, type Numbers, numberOf } from './numbers.js';
import { RetryingWrite } from './retrying-write.js';
import { ENDINGS, readIfPresent } from './state-file.js';

const KEPT_RECEIPTS = 1000;
const KEPT_REFUSALS = 200;
/** When this much has been appended, the file is rewritten with only what is kept. */
const MAX_GROWTH = 512 * 1024;
const SYNC_MS = 20;

function addTo(totals: Totals, record: ReceiptRecord): void {
  if (record.state === 'waiting' || record.state === 'printing') return;
  totals[record.state]++;
  // A receipt that failed used some of its paper at most. Counting it all makes the warning of a low roll early, not late.
  totals.paperMm += (record.mm ?? 0) * (record.attempts ?? 0);
}

/**
 * Every receipt's facts and state, and the totals. If the disk fails, it carries on in memory until writing works
 * again.
 */
export class Journal {
  private readonly records = new Map<string, ReceiptRecord>();
  private readonly refusals: RefusalRecord[] = [];
  private readonly dropped: Totals = { printed: 0, sent: 0, failed: 0, expired: 0, refused: 0, paperMm: 0 };
  private readonly droppedCounts = new Counts();
  private droppedNumbers: Numbers = { modules: {}, picked: 0 };
  private inherited: CardCounts[] = [];
  private ownSeed = freshSeed();
  private readonly saving: RetryingWrite;
  /** Undefined if the journal is kept in memory only. */
  private readonly path: string | undefined;
  private readonly isLeftAlone: boolean = false;
  /** What the file holds beyond what is kept. Infinite when it must be rewritten before anything is appended. */
  private growth = Number.POSITIVE_INFINITY;
  private syncTimer: NodeJS.Timeout | undefined;

  /** `timeZone` decides which day a receipt is counted on. */
  constructor(
    path: string | undefined,
    private readonly log: Log,
    private readonly timeZone: () => string | undefined,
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
    for (const record of [...this.records.values()].filter((each) => !hasEnded(each)))
      this.put({ ...record, state: 'failed', reason: `The box crashed or lost power while this was ${record.state}.` });
  }

  /** False while the disk does not have all of it. */
  get saved(): boolean {
    return this.saving.saved && !this.isLeftAlone;
  }

  /** The box's own seed, from which its bags are dealt. */
  get seed(): number {
    return this.ownSeed;
  }

  private load(path: string, { text, entries, damagedLines, fault, isCopyCurrent }: JournalFile): void {
    let hasSeed = false;
    for (const entry of entries) {
      if ('dropped' in entry) {
        Object.assign(this.dropped, entry.dropped);
        for (const row of entry.counts ?? []) this.droppedCounts.addRow(row);
        this.droppedNumbers = entry.numbers;
        this.inherited = entry.inherited ?? [];
        this.ownSeed = entry.seed ?? this.ownSeed;
        hasSeed = entry.seed !== undefined;
      } else this.remember(entry);
    }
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
      // Otherwise the next write replaces the file, and so stores the seed.
      if (hasSeed) this.growth = Math.max(0, text.length - this.text().length);
      if (!isCopyCurrent) this.saving.run(() => writeAtomically(path + ENDINGS.copy, text));
    }
  }

  private remember(entry: ReceiptRecord | RefusalRecord): void {
    if ('refused' in entry) this.refusals.push(entry);
    else this.records.set(entry.id, entry);
    this.dropped.refused += this.refusals.splice(0, Math.max(0, this.refusals.length - KEPT_REFUSALS)).length;
    for (const oldest of this.records.values()) {
      if (this.records.size <= KEPT_RECEIPTS) break;
      addTo(this.dropped, oldest);
      this.droppedCounts.add(oldest, this.timeZone());
      addToNumbers(this.droppedNumbers, oldest);
      this.records.delete(oldest.id);
    }
  }

  private text(): string {
    const { seed, dropped, droppedNumbers: numbers, inherited } = this;
    const header = { ...HEADER, seed, dropped, numbers, counts: this.droppedCounts.rows(), inherited };
    return [header, ...this.refusals, ...this.records.values()].map((entry) => `${JSON.stringify(entry)}\n`).join('');
  }

  private rewrite(): void {
    const text = this.text();
    for (const ending of ['', ENDINGS.copy]) writeAtomically(this.path + ending, text);
    this.growth = 0;
  }

  private append(path: string, entry: ReceiptRecord | RefusalRecord): void {
    const line = `${JSON.stringify(entry)}\n`;
    // A receipt's end is on the card before anyone is told of it.
    appendFileSync(path, line, { flush: !('refused' in entry) && hasEnded(entry) });
    if ('refused' in entry || hasEnded(entry)) appendFileSync(path + ENDINGS.copy, line);
    this.growth += line.length;
    // The kernel has the line now, so a crash cannot lose it. Waiting for the card as well would slow the press.
    this.syncTimer ??= setTimeout(() => {
      this.syncTimer = undefined;
      open(path, 'r')
        .then((file) => file.datasync().finally(() => file.close()))
        .catch(logFailure('Writing the journal to the card', 'warn'));
    }, SYNC_MS).unref();
  }

  put(entry: ReceiptRecord | RefusalRecord): void {
    const { path, saving } = this;
    this.remember(entry);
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
    if (this.path && datable.length > 0) this.saving.run();
  }

  /** The totals of this card alone. */
  ownTotals(): Totals {
    const totals = { ...this.dropped, refused: this.dropped.refused + this.refusals.length };
    for (const record of this.records.values()) addTo(totals, record);
    return totals;
  }

  private ownNumbers(queued: boolean): Numbers {
    const numbers = { ...this.droppedNumbers, modules: { ...this.droppedNumbers.modules } };
    for (const record of this.records.values()) addToNumbers(numbers, record, queued);
    return numbers;
  }

  /** What this card has counted, and the cards before it. */
  cards(): CardCounts[] {
    const counts = new Counts(this.droppedCounts.rows());
    for (const record of this.records.values()) counts.add(record, this.timeZone());
    const own = { seed: this.seed, totals: this.ownTotals(), numbers: this.ownNumbers(false), counts: counts.rows() };
    return [...this.inherited, own];
  }

  /** Adds a backup's counts. No card is counted twice, whichever backups are restored and however often. */
  inherit(cards: readonly CardCounts[]): void {
    const all = [...this.inherited, ...cards].sort((a, b) => pressesIn(a.totals) - pressesIn(b.totals));
    const fullest = new Map(all.map((card) => [card.seed, card]));
    fullest.delete(this.seed);
    this.inherited = [...fullest.values()];
    if (this.path) this.saving.run();
  }

  counts(): Count[] {
    return new Counts(this.cards().flatMap(({ counts }) => counts)).rows();
  }

  /** The next number of a module's receipts or, with no module, of the picked ones. `queued` counts those yet to print. */
  nextNumber(module: string | undefined, queued: boolean): number {
    return [this.ownNumbers(queued), ...this.inherited.map(({ numbers }) => numbers)].reduce(
      (sum, numbers) => sum + (module === undefined ? numbers.picked : numberOf(numbers, module)),
      1,
    );
  }

  /** The counters whose names begin with a prefix, by the rest of their names. */
  counters(prefix: string, queued = false): Record<string, number> {
    const sums = new Map<string, number>();
    for (const { counters = {} } of [this.ownNumbers(queued), ...this.inherited.map(({ numbers }) => numbers)])
      for (const [name, count] of Object.entries(counters))
        if (name.startsWith(prefix)) sums.set(name, (sums.get(name) ?? 0) + count);
    return Object.fromEntries([...sums].map(([name, sum]) => [name.slice(prefix.length), sum]));
  }

  totals(): Totals {
    const totals = this.ownTotals();
    for (const card of this.inherited)
      for (const name of Object.keys(totals) as (keyof Totals)[]) totals[name] += card.totals[name] ?? 0;
    return totals;
  }

  flush(): void {
    this.saving.flush();
  }
}
