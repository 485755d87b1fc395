import type { ReceiptRecord, Source } from '../api/public.js';
import { msg } from '../base/i18n.js';
import { logFailure } from '../base/ignored-errors.js';
import { paperTranslator } from '../base/messages.js';
import { readSpec } from '../config/receipt-spec.js';
import type { Config } from '../config/schema.js';
import { PRIZES_A_SERIES, prizeBanner } from '../paper/advice.js';
import type { Printer } from '../printer/printer.js';
import { BOX_COUNTERS, cameOut, GROUPS } from '../store/increments.js';
import type { Journal } from '../store/journal.js';
import type { Ledger } from '../store/ledger.js';
import type { PrintQueue } from './print-queue.js';
import type { Press } from './request.js';
import type { PrinterTurns } from './wait.js';

const BY_CHILDREN: Source[] = ['button', 'keyboard', 'http'];
/** After this many failures in a row, other receipts go first, and the prize is tried again at growing intervals. */
const QUICK_TRIES = 3;
const FIRST_PAUSE_MS = 30_000;
const LONGEST_PAUSE_MS = 3_600_000;
/** For a prize that has been deleted since it was won, or whose module fails. */
const PLAIN_TICKET = msg('You have won! Take this to the desk.');

interface Parts {
  journal: Journal;
  ledger: Ledger;
  queue: PrintQueue;
  turns: PrinterTurns;
  printer: Printer;
  config(): Config;
  press(request: Press): Promise<ReceiptRecord>;
}

/** Decides which presses win, and prints the prizes that the ledger says are owed. */
export class Prizes {
  private isPrinting = false;
  private failures = 0;
  private retry: NodeJS.Timeout | undefined;

  constructor(private readonly parts: Parts) {}

  /** Keys, reprints, schedules and the owner's own prints do not count towards a prize. */
  countersFor({ source, from, isOwners, options }: Press): string[] | undefined {
    const isChilds = BY_CHILDREN.includes(source) && !from && !isOwners && !options.solution;
    return isChilds && this.parts.config().prizes.length > 0 ? [BOX_COUNTERS.presses] : undefined;
  }

  /** Returns the prizes that a receipt wins by coming out now, each with its number. */
  wonBy({ counters }: Pick<ReceiptRecord, 'counters'>): ReceiptRecord['won'] {
    const { ledger, config } = this.parts;
    if (!counters?.includes(BOX_COUNTERS.presses)) return undefined;
    const presses = ledger.count(GROUPS.box, BOX_COUNTERS.presses) + 1;
    const last = (ledger.prizeSeries ?? 0) * PRIZES_A_SERIES + ledger.count(GROUPS.box, BOX_COUNTERS.prizes);
    const due = config().prizes.flatMap(({ every }, index) => (presses % every === 0 ? { every, index } : []));
    return due.length > 0 ? due.map((prize, i) => ({ number: last + 1 + i, ...prize })) : undefined;
  }

  private async print(prize: number): Promise<ReceiptRecord> {
    const { journal, ledger, config, press, queue } = this.parts;
    const records = journal.list();
    const { every, index = 0 } = records.flatMap(({ won = [] }) => won).find(({ number }) => number === prize) ?? {};
    const { prizes } = config();
    // A backup says only that a prize is owed, which is enough if there is one kind.
    const onlyKind = ledger.isRestoredPrize(prize) && prizes.length === 1 ? prizes[0] : undefined;
    const setting = [prizes[index], ...prizes].find((each) => each && each.every === every) ?? onlyKind;
    const wasTried = records.some((record) => record.prize === prize && record.attempts);
    const copy = wasTried || ledger.isRestoredPrize(prize) || undefined;
    const translator = paperTranslator(config());
    const common = { source: 'prize', prize, copy, banner: prizeBanner(prize, translator, copy) } as const;
    if (setting) {
      const { every: _every, ...request } = setting;
      const record = await press({ ...readSpec(request), ...common }).catch(logFailure('Making a prize', 'warn'));
      if (record && (record.attempts || queue.closed)) return record;
    }
    const notice = [{ type: 'text', text: translator.t(PLAIN_TICKET), size: 36 } as const];
    return press({ ...common, module: 'prize', options: {}, notice });
  }

  private async printAll(): Promise<void> {
    const { ledger, queue, printer } = this.parts;
    try {
      while (ledger.owedPrizes().length > 0 && !queue.closed) {
        if (cameOut(await this.print(ledger.owedPrizes()[0]))) this.failures = 0;
        // An empty roll waits for a person, so trying again wastes no paper.
        else if (printer.status.state !== 'paper-out' && ++this.failures >= QUICK_TRIES) {
          const pause = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (this.failures - QUICK_TRIES));
          this.retry = setTimeout(() => this.printOwed(), pause).unref();
          return;
        }
      }
    } finally {
      this.isPrinting = false;
    }
  }

  /** Starts printing what is owed, ahead of every receipt that waits. */
  printOwed(): void {
    if (this.isPrinting || this.parts.ledger.owedPrizes().length === 0) return;
    clearTimeout(this.retry);
    this.isPrinting = true;
    this.parts.turns.giveWayTo(this.printAll().catch(logFailure('Printing a prize', 'warn')));
  }
}
