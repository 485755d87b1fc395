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
    return { start_mm: this.totalMm(), length_mm, ended: false };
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

  /** Paper after none is a new roll, and so is plenty after little if the printer was opened in between. */
  onPrinterState(state: PrinterState): void {
    const { record } = this;
    const ended = state === 'paper-out' || (state === 'cover-open' && this.lastState === 'paper-low');
    this.lastState = state;
    if (state === 'ready' && record.ended) this.record = this.newRoll(record.length_mm);
    else if (ended !== record.ended && (ended || state === 'paper-low')) this.record = { ...record, ended };
    if (this.record !== record) this.saving.run();
  }

  status(): PaperStatus {
    const { start_mm, length_mm: roll_mm } = this.record;
    const used_mm = this.totalMm() - start_mm;
    if (roll_mm === null) return { used_mm, left_mm: null, roll_mm, low: false };
    const left_mm = Math.max(0, roll_mm - used_mm);
    const low = left_mm <= Math.min(LOW.mostMm, Math.max(LOW.leastMm, LOW.share * roll_mm));
    return { used_mm, left_mm, roll_mm, low };
  }

  flush(): void {
    this.saving.flush();
  }
}
