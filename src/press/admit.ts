import type { Refused } from '../api/public.js';
import type { Clock } from '../base/clock.js';
import { isQuiet } from '../base/local-time.js';
import { type Phrase, phrase, together } from '../base/phrase.js';
import type { Config } from '../config/schema.js';
import { isPlain } from '../render/receipt-maker.js';
import { costOf, type HourlyLimit } from './hourly-limit.js';
import type { PrintQueue } from './print-queue.js';
import type { Recorder } from './recorder.js';
import { type Press, SOURCE_POLICY } from './request.js';

/** The receipts that may wait. People pressing in turn get a longer queue than a program does. */
const MAY_WAIT = { byHand: 12, otherwise: 1 };
const KEPT_BURSTS = 32;

/** The admit step: applies quiet hours, the queue's length, the hourly limit and the guard against hammering. */
export class Admission {
  /** The latest bursts of presses that have had their receipt. */
  private served: string[] = [];

  constructor(
    private readonly queue: PrintQueue,
    private readonly limit: HourlyLimit,
    private readonly recorder: Recorder,
    private readonly config: () => Config,
    private readonly clock: Clock,
  ) {}

  /** A clock that cannot be trusted never refuses a press. */
  get isQuiet(): boolean {
    const { presses, timezone } = this.config();
    return this.clock.trusted && isQuiet(presses.quiet_hours, new Date(), timezone);
  }

  /** The receipts that the hourly limit still allows. */
  get left(): number {
    return this.limit.left(this.config().presses.per_hour);
  }

  private refusalOf(press: Press, canPrint: boolean): [Refused['reason'], Phrase] | undefined {
    const { queue } = this;
    const { limited, alwaysQueues } = SOURCE_POLICY[press.source];
    if (queue.closed) return ['busy', phrase('mazebox is stopping.')];
    if (limited && this.isQuiet)
      return ['quiet-hours', phrase('The printer is resting ({hours}).', { hours: this.config().presses.quiet_hours })];
    const mayWait = press.burst ? MAY_WAIT.byHand : MAY_WAIT.otherwise;
    if ((!alwaysQueues || press.slot?.behind) && queue.isFull(mayWait, canPrint, isPlain(press))) {
      const waiting = queue.count('drawing', 'waiting');
      const ahead =
        waiting > 1
          ? phrase('{waiting} receipts are waiting already.', { waiting })
          : phrase('One receipt is waiting already.');
      return [
        'busy',
        together(canPrint ? phrase('The printer is busy.') : phrase('The printer needs seeing to.'), ahead),
      ];
    }
    if (limited && this.left < 1)
      return ['hourly-limit', phrase('That is all the receipts for this hour. Try again later.')];
    if (press.burst && this.served.includes(press.burst))
      return ['too-soon', phrase('One press is enough. Wait a moment before the next.')];
  }

  /** Throws a Refusal, or counts the press against the hour. */
  admit(press: Press, id: string, canPrint: boolean): void {
    const refusal = this.refusalOf(press, canPrint);
    if (refusal) throw this.recorder.refuse(press, ...refusal);
    if (SOURCE_POLICY[press.source].limited) this.limit.spend(id, 1);
    if (press.burst) this.served = [press.burst, ...this.served].slice(0, KEPT_BURSTS);
  }

  /**
   * Counts a receipt by its length, once that is known. Only a plain press may exceed the limit, as the owner chose its
   * length.
   */
  charge(press: Press, id: string, mm: number): void {
    if (!SOURCE_POLICY[press.source].limited) return;
    this.refund(id);
    const cost = costOf({ mm });
    const { left } = this;
    if (cost > left && !isPlain(press))
      throw this.recorder.refuse(
        press,
        'hourly-limit',
        phrase('This counts as {cost} receipts, and {left} are left this hour.', { cost, left }),
      );
    this.limit.spend(id, cost);
  }

  refund(id: string): void {
    this.limit.refund(id);
  }
}
