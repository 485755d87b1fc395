import { z } from 'zod';
import type { PaperStatus } from '../api/public.js';
import { messageOf } from '../base/errors.js';
import type { Log } from '../base/log.js';
import type { PrinterState } from '../printer/status.js';
import { RetryingWrite } from './retrying-write.js';
import { jsonFormat, StateFile } from './state-file.js';

/** A roll is low in its last part: this share of it, within these lengths. */
const LOW = { share: 0.15, leastMm: 300, mostMm: 3000 };

const schema = z.object({
  /** The ledger's total when this roll went in. It is below 0 for a roll that was begun under an earlier SD card. */
  start_mm: z.number(),
  length_mm: z.number().positive().nullable(),
  /** The printer has reported the roll's end, so the next paper that it has is a new roll. */
  ended: z.boolean(),
  /** The printer that it is in. */
  printer: z.string().optional(),
  /** The ledger's total when the box went over to another printer, if it has. */
  away_mm: z.number().optional(),
});
type RollRecord = z.infer<typeof schema>;

export function rollFile(state: string): StateFile<RollRecord> {
  return new StateFile(state, jsonFormat('roll', 2, schema));
}

/** The roll in the printer, measured by the ledger's millimetres. */
export class Roll {
  private record: RollRecord = { start_mm: 0, length_mm: null, ended: false };
  private readonly file: StateFile<RollRecord> | undefined;
  private readonly saving: RetryingWrite;
  private lastState: PrinterState | undefined;
  private printer: string | undefined;

  constructor(
    state: string | undefined,
    private readonly totalMm: () => number,
    log: Log,
  ) {
    this.file = state ? rollFile(state) : undefined;
    this.saving = new RetryingWrite('The roll', () => this.file?.write(this.record), log);
    try {
      const stored = this.file?.read();
      // A journal that was lost has begun again from nothing.
      if (stored) this.record = { ...stored, start_mm: Math.min(stored.start_mm, totalMm()) };
    } catch (error) {
      log.warn(`The roll's length is not known. ${messageOf(error)}`);
    }
  }

  private newRoll(length_mm: number | null): RollRecord {
    return { start_mm: this.totalMm(), length_mm, ended: false, printer: this.printer };
  }

  /** The owner has put in a roll, by default as long as the last. Throws, with nothing changed, if that cannot be stored. */
  replace(lengthMm = this.record.length_mm): void {
    const record = this.newRoll(lengthMm);
    this.file?.write(record);
    this.record = record;
  }

  /** Takes a backup's roll, unless this box knows its own. */
  restore(length_mm: number, usedMm: number): void {
    if (this.record.length_mm !== null) return;
    this.record = { ...this.record, length_mm, start_mm: this.record.start_mm - usedMm };
    this.saving.run();
  }

  /** A roll stays in its printer. What another printer prints is not taken from it, and that one's paper is not known. */
  usePrinter(printer: string): void {
    if (printer !== this.printer) this.lastState = undefined;
    this.printer = printer;
    const { record } = this;
    const { away_mm, start_mm, printer: own = printer } = record;
    if (own !== printer && away_mm === undefined) this.record = { ...record, away_mm: this.totalMm() };
    else if (own === printer && away_mm !== undefined)
      this.record = { ...record, start_mm: start_mm + this.totalMm() - away_mm, away_mm: undefined };
    else record.printer = own;
    if (this.record !== record) this.saving.run();
  }

  /** Paper after none is a new roll, and so is plenty after little if the printer was opened in between. */
  onPrinterState(state: PrinterState): void {
    const { record } = this;
    const ended = state === 'paper-out' || (state === 'cover-open' && this.lastState === 'paper-low');
    this.lastState = state;
    if (record.away_mm !== undefined) {
      if (ended) this.record = { ...this.newRoll(record.length_mm), ended };
    } else if (state === 'ready' && record.ended) this.record = this.newRoll(record.length_mm);
    else if (ended !== record.ended && (ended || state === 'paper-low')) this.record = { ...record, ended };
    if (this.record !== record) this.saving.run();
  }

  status(): PaperStatus {
    const { start_mm, length_mm: roll_mm, away_mm } = this.record;
    const used_mm = this.totalMm() - (away_mm ?? start_mm);
    if (roll_mm === null || away_mm !== undefined) return { used_mm, left_mm: null, roll_mm, low: false };
    // What the printer reports counts for more than the sum.
    const left_mm = this.lastState === 'paper-out' ? 0 : Math.max(0, roll_mm - used_mm);
    const low = left_mm <= Math.min(LOW.mostMm, Math.max(LOW.leastMm, LOW.share * roll_mm));
    return { used_mm, left_mm, roll_mm, low };
  }

  flush(): void {
    this.saving.flush();
  }
}
