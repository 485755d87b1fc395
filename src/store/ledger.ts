import { randomInt } from 'node:crypto';
import { z } from 'zod';
import type { Count, ReceiptRecord, Totals } from '../api/public.js';
import { localTime } from '../base/local-time.js';
import { freshSeed } from '../base/random.js';
import { Counts, type Increment, storedCountsSchema } from './counts.js';
import { cameOut, GROUPS, hasEnded, incrementsIfPrinted, incrementsOf, type RefusalRecord } from './increments.js';

/** A module may give every receipt a label of its own. Past this many labels in a day, receipts are counted with none. */
const MAX_LABELS_A_DAY = 60;
const TOTALS = ['printed', 'sent', 'failed', 'expired', 'refused', 'paperMm'] as const;
const PRIZE_SERIES = { first: 1000, after: 10_000 };

export const sdCardLedgerSchema = z.object({
  /** It tells this SD card from any other. */
  seed: z.int(),
  prizeSeries: z.int().optional(),
  counts: storedCountsSchema,
});

/** What has been counted on one SD card. A backup carries it to the next. */
export type SdCardLedger = z.infer<typeof sdCardLedgerSchema>;

/** The first line of the journal. Its `counts` are those of the lines that the journal no longer keeps. */
export type StoredLedger = Partial<SdCardLedger> & { restored?: SdCardLedger[] };

type JournalLine = ReceiptRecord | RefusalRecord;

export function pressesIn({ counts }: Partial<SdCardLedger>): number {
  const { paperMm: _paper, ...presses } = counts?.[GROUPS.totals] ?? {};
  return Object.values(presses).reduce((sum, each) => sum + each, 0);
}

/** Counts what has come out, under keys. It follows the journal, whose first line stores it. */
export class Ledger {
  private ownSeed = freshSeed();
  private ownPrizeSeries: number | undefined;
  /** From the lines that the journal has dropped. */
  private archived = new Counts();
  /** From all of this SD card's lines. */
  private local = new Counts();
  /** From earlier SD cards, and the sum of those. */
  private restored: SdCardLedger[] = [];
  private restoredSum = new Counts();
  private readonly queued = new Map<string, ReceiptRecord>();

  /** `timeZone` decides which day a receipt is counted on. */
  constructor(private readonly timeZone: () => string | undefined) {}

  /** The box's own seed, from which its bags are dealt. */
  get seed(): number {
    return this.ownSeed;
  }

  /** Set once a backup from another SD card is restored. It keeps new prize numbers apart from any that card gave out. */
  get prizeSeries(): number | undefined {
    return this.ownPrizeSeries;
  }

  load({ seed = this.ownSeed, prizeSeries, counts = {}, restored = [] }: StoredLedger): void {
    this.ownSeed = seed;
    this.ownPrizeSeries = prizeSeries;
    this.archived = new Counts(counts);
    this.setRestored(restored);
  }

  stored(): StoredLedger {
    return { seed: this.seed, prizeSeries: this.prizeSeries, counts: this.archived.toJSON(), restored: this.restored };
  }

  private addTo(counts: Counts, line: JournalLine): void {
    for (const increment of incrementsOf(line)) counts.add(increment);
    if ('refused' in line || !cameOut(line) || Number.isNaN(Date.parse(line.at))) return;
    const day = line.undated ? '' : localTime(new Date(line.at), this.timeZone()).slice(0, 10);
    const keys = counts.group(GROUPS.day(day));
    const labelled = `${line.module}/${line.label ?? ''}`;
    const key = keys.size < MAX_LABELS_A_DAY || keys.has(labelled) ? labelled : `${line.module}/`;
    counts.add([GROUPS.day(day), key, 1]);
    counts.add([GROUPS.dayMm(day), key, (line.mm ?? 0) * (line.attempts ?? 1)]);
  }

  /** Counts a new line of the journal. */
  add(line: JournalLine): void {
    this.addTo(this.local, line);
    if ('refused' in line) return;
    if (hasEnded(line)) this.queued.delete(line.id);
    else this.queued.set(line.id, line);
  }

  /** Keeps the counts of a line that the journal drops. */
  archive(line: JournalLine): void {
    this.addTo(this.archived, line);
  }

  /** Adds amounts that come from no line of the journal. */
  adjust(increments: readonly Increment[]): void {
    for (const counts of [this.archived, this.local]) for (const increment of increments) counts.add(increment);
  }

  /** Counts the journal's lines afresh, as their dates or the time zone have changed. */
  recount(lines: Iterable<JournalLine>): void {
    this.local = new Counts(this.archived.toJSON());
    for (const line of lines) this.add(line);
  }

  /** With `withQueued`, the receipts that are yet to print count as if they had come out. */
  private sources(withQueued: boolean): Counts[] {
    const queued = new Counts();
    for (const record of withQueued ? this.queued.values() : [])
      for (const increment of incrementsIfPrinted(record)) queued.add(increment);
    return [this.restoredSum, this.local, queued];
  }

  count(group: string, key: string, withQueued = false): number {
    return this.sources(withQueued).reduce((sum, counts) => sum + counts.get(group, key), 0);
  }

  group(name: string, withQueued = false): Record<string, number> {
    const sum = new Counts();
    for (const counts of this.sources(withQueued))
      for (const [key, amount] of counts.group(name)) sum.add([name, key, amount]);
    return Object.fromEntries(sum.group(name));
  }

  totals(): Totals {
    return Object.fromEntries(TOTALS.map((name) => [name, this.count(GROUPS.totals, name)])) as unknown as Totals;
  }

  /** The paper used since this SD card was new. */
  localPaperMm(): number {
    return this.local.get(GROUPS.totals, 'paperMm');
  }

  /** The numbers of the prizes that are won and not out. */
  owedPrizes(): number[] {
    return Object.entries(this.group(GROUPS.owed)).flatMap(([number, owed]) => (owed > 0 ? Number(number) : []));
  }

  /** Whether a prize was won on an earlier SD card, which may have printed it since its backup. */
  isRestoredPrize(number: number): boolean {
    return this.restoredSum.get(GROUPS.owed, String(number)) > 0;
  }

  /** The receipts that came out by day, module and level, the oldest day first. */
  days(): Count[] {
    const prefix = GROUPS.day('');
    const names = new Set(this.sources(false).flatMap((counts) => counts.groupNames()));
    const days = [...names].flatMap((name) => (name.startsWith(prefix) ? [name.slice(prefix.length)] : []));
    return days.sort().flatMap((day) =>
      Object.entries(this.group(GROUPS.day(day))).map(([key, receipts]) => {
        const [module, ...level] = key.split('/');
        return { day, module, level: level.join('/'), receipts, mm: this.count(GROUPS.dayMm(day), key) };
      }),
    );
  }

  forBackup(): SdCardLedger[] {
    return [...this.restored, { seed: this.seed, prizeSeries: this.prizeSeries, counts: this.local.toJSON() }];
  }

  private setRestored(ledgers: SdCardLedger[]): void {
    this.restored = ledgers;
    this.restoredSum = new Counts(...ledgers.map(({ counts }) => counts));
  }

  /** Adds a backup's counts. No SD card is counted twice, whichever backups are restored and however often. */
  restore(ledgers: readonly SdCardLedger[]): void {
    const all = [...this.restored, ...ledgers].sort((a, b) => pressesIn(a) - pressesIn(b));
    const fullest = new Map(all.map((ledger) => [ledger.seed, ledger]));
    const isOwnBackup = fullest.delete(this.seed);
    this.setRestored([...fullest.values()]);
    if (isOwnBackup) return;
    while (!this.ownPrizeSeries || all.some(({ prizeSeries }) => prizeSeries === this.ownPrizeSeries))
      this.ownPrizeSeries = randomInt(PRIZE_SERIES.first, PRIZE_SERIES.after);
  }
}
