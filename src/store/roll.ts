import { z } from 'zod';
import type { PaperStatus } from '../api/public.js';
import { messageOf } from '../base/errors.js';
import type { Log } from '../base/log.js';
import type { PrinterState } from '../printer/status.js';
import type { Journal } from './journal.js';
import { Stored } from './state-file.js';

/** A roll is low in its last part: this share of it, within these lengths. */
const LOW = { share: 0.15, leastMm: 300, mostMm: 3000 };

const schema = z.object({
  /** The journal's total when this roll went in. */
  start_mm: z.number().min(0),
  length_mm: z.number().positive().nullable(),
  /** The printer has said that it is finished, so the next paper that it has is a new roll. */
  ended: z.boolean(),
});
type Facts = z.infer<typeof schema>;

/** The roll in the printer, measured by the journal's millimetres. */
export class Roll {
  private facts: Facts = { start_mm: 0, length_mm: null, ended: false };
  private readonly file: Stored<Facts> | undefined;
  private lastSeen: PrinterState | undefined;

  constructor(
    state: string | undefined,
    private readonly journal: Journal,
    private readonly log: Log,
  ) {
    this.file = state ? new Stored(state, 'roll', schema) : undefined;
    try {
      const stored = this.file?.read();
      if (stored === 'damaged') throw new Error(`${this.file?.path} is damaged.`);
      // A journal that was lost has begun again from nothing.
      if (stored) this.facts = { ...stored, start_mm: Math.min(stored.start_mm, journal.totals().paperMm) };
    } catch (error) {
      log.warn(`The roll's length is not known. ${messageOf(error)}`);
    }
  }

  private keep(facts: Facts): void {
    this.facts = facts;
    try {
      this.file?.write(facts);
    } catch (error) {
      this.log.warn(`What is known of the roll cannot be saved, and lasts until a restart (${messageOf(error)}).`);
    }
  }

  /** With no length, it is as long as the last. */
  replace(lengthMm = this.facts.length_mm): void {
    this.keep({ start_mm: this.journal.totals().paperMm, length_mm: lengthMm, ended: false });
  }

  /** Paper after none is a new roll, and so is plenty after little if the printer was opened in between. */
  see(state: PrinterState): void {
    const ends = state === 'paper-out' || (state === 'cover-open' && this.lastSeen === 'paper-low');
    this.lastSeen = state;
    if (state === 'ready' && this.facts.ended) this.replace();
    else if (ends !== this.facts.ended && (ends || state === 'paper-low')) this.keep({ ...this.facts, ended: ends });
  }

  status(totalMm: number): PaperStatus {
    const { start_mm, length_mm: roll_mm } = this.facts;
    const used_mm = totalMm - start_mm;
    if (roll_mm === null) return { used_mm, left_mm: null, roll_mm, low: false };
    const left_mm = Math.max(0, roll_mm - used_mm);
    return {
      used_mm,
      left_mm,
      roll_mm,
      low: left_mm <= Math.min(LOW.mostMm, Math.max(LOW.leastMm, LOW.share * roll_mm)),
    };
  }
}
