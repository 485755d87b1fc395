import type { ReceiptRecord } from '../api/public.js';
import type { Clock } from '../base/clock.js';
import { SOURCE_POLICY } from './request.js';

const HOUR_MS = 3_600_000;
/** An ordinary receipt is at most this long, and counts once. */
const RECEIPT_MM = 200;

/**
 * How many receipts this one counts as: one for each 20 cm of a scroll, not counting the heading, the code and the
 * feed.
 */
export function costOf({ mm = 0 }: Pick<ReceiptRecord, 'mm'>): number {
  return Math.max(1, Math.round(mm / RECEIPT_MM));
}

/** The hourly limit. It uses the monotonic clock, as a Pi's time of day jumps after boot. */
export class HourlyLimit {
  private readonly spent = new Map<string, { at: number; cost: number }>();

  /** Counts receipts from before a restart. Those whose age the clock cannot tell do not count. */
  recall(earlier: readonly ReceiptRecord[], clock: Pick<Clock, 'ageOf'>): void {
    for (const record of earlier.toReversed()) {
      const age = clock.ageOf(record) ?? HOUR_MS;
      if (record.attempts && SOURCE_POLICY[record.source]?.limited !== false && age >= 0 && age < HOUR_MS)
        this.spent.set(record.id, { at: performance.now() - age, cost: costOf(record) });
    }
  }

  /** A limit of 0 is none. */
  left(perHour: number): number {
    const used = [...this.spent.values()].reduce(
      (sum, { at, cost }) => sum + (performance.now() - at < HOUR_MS ? cost : 0),
      0,
    );
    return perHour === 0 ? Number.POSITIVE_INFINITY : Math.max(0, perHour - used);
  }

  spend(id: string, cost: number): void {
    for (const [oldest, { at }] of this.spent) {
      if (performance.now() - at < HOUR_MS) break;
      this.spent.delete(oldest);
    }
    this.spent.set(id, { at: performance.now(), cost });
  }

  refund(id: string): void {
    this.spent.delete(id);
  }
}
