import type { ReceiptRecord, Source } from '../api/public.js';
import { messageOf } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { paperTranslator } from '../base/messages.js';
import { readSpec } from '../config/receipt-spec.js';
import type { Config } from '../config/schema.js';
import { prizeBanner } from '../paper/advice.js';
import type { Journal } from '../store/journal.js';
import type { PressFunction } from './press.js';
import type { Press } from './request.js';
import type { PrinterTurns } from './wait.js';

const [PRESSES, PRIZES] = [':presses', ':prizes'];
const BY_CHILDREN: Source[] = ['button', 'keyboard', 'http'];
/** A prize that the roll cuts short prints again after the refill, with a new number. */
const MAX_TRIES = 2;

/** Counts the presses that have come out while any prize is set, and prints a prize after every so many. */
export class Prizes {
  constructor(
    private readonly journal: Journal,
    private readonly turns: PrinterTurns,
    private readonly press: PressFunction,
    private readonly config: () => Config,
    private readonly log: Log,
  ) {}

  /** Marks a press that counts. Keys, reprints, schedules and the owner's own prints do not. */
  counted(press: Press): Press {
    const { source, from, isOwners, options } = press;
    const counts = this.config().prizes.length > 0 && BY_CHILDREN.includes(source) && !from && !isOwners;
    return counts && !options.solution ? { ...press, counters: [PRESSES] } : press;
  }

  private count(name: string): number {
    return this.journal.counters(name)[''] ?? 0;
  }

  private async print(prizes: Config['prizes']): Promise<void> {
    for (const { every: _every, ...request } of prizes) {
      for (let tries = 1; ; tries++) {
        const prize = this.count(PRIZES) + 1;
        const banner = prizeBanner(prize, paperTranslator(this.config()));
        const { state, attempts } = await this.press({
          ...readSpec(request),
          source: 'prize',
          counters: [PRIZES],
          prize,
          banner,
        });
        if (state !== 'failed' || !attempts || tries === MAX_TRIES) break;
      }
    }
  }

  /** Call this with each change of a record, while its receipt still has the printer. */
  onReceipt({ state, counters }: ReceiptRecord): void {
    if (!counters?.includes(PRESSES) || (state !== 'printed' && state !== 'sent')) return;
    const won = this.config().prizes.filter(({ every }) => this.count(PRESSES) % every === 0);
    if (won.length > 0)
      this.turns.giveWayTo(
        this.print(won).catch((error: unknown) => this.log.warn(`A prize did not print: ${messageOf(error)}`)),
      );
  }
}
