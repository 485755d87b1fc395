import { once } from 'node:events';
import { messageOf } from '../errors.js';
import { Lock } from '../lock.js';
import { type Printer, PrintFault } from '../printer/printer.js';
import { canPrint } from '../printer/status.js';
import type { ReceiptRecord } from '../server/api.js';
import { hasEnded } from './journal.js';
import type { Made } from './receipts/messages.js';

/** A place in the line. */
export interface Ticket {
  record: ReceiptRecord;
  /** Null if there is nothing to print after all. */
  made: Promise<Made | null>;
}

export interface SpoolerSettings {
  expireMs: number;
  /** Fail at once if the printer is not ready, as a command should. */
  impatient: boolean;
}

/** How long a command waits for a printer to come back after its link broke. */
const IMPATIENT_RETRY_MS = 3000;
const RECHECK_MS = 250;
const MAX_ATTEMPTS = 2;

/** Sends receipts to the printer one at a time, and brings each to exactly one end. */
export class Spooler {
  readonly line: Ticket[] = [];
  private readonly timers = new Map<Ticket, NodeJS.Timeout>();
  private readonly lock = new Lock();
  private stopping = false;

  constructor(
    private readonly printer: Printer,
    private readonly settings: SpoolerSettings,
    private readonly changed: (ticket: Ticket, change: Partial<ReceiptRecord>) => void,
  ) {}

  /** One receipt prints and one waits. While nothing can print, only one waits. */
  get isFull(): boolean {
    return (
      this.stopping ||
      this.line.length >= (canPrint(this.printer.status) || this.line[0]?.record.state === 'printing' ? 2 : 1)
    );
  }

  add(ticket: Ticket): void {
    this.line.push(ticket);
    const expire = (): void => {
      const { status } = this.printer;
      this.end(ticket, 'expired', `It waited too long. ${canPrint(status) ? 'The printer was busy.' : status.detail}`);
    };
    if (!this.settings.impatient) this.timers.set(ticket, setTimeout(expire, this.settings.expireMs));
    void this.lock.run(() => this.serve(ticket));
  }

  /** Takes a ticket out of the line, and says whether it was in it. */
  drop(ticket: Ticket): boolean {
    clearTimeout(this.timers.get(ticket));
    this.timers.delete(ticket);
    return this.line.includes(ticket) && this.line.splice(this.line.indexOf(ticket), 1).length > 0;
  }

  end(ticket: Ticket, state: ReceiptRecord['state'], reason?: string): void {
    if (this.drop(ticket)) this.changed(ticket, { state, reason });
  }

  /** False if the ticket ends or the deadline passes first. */
  private async printerIsReady(ticket: Ticket, deadline: number): Promise<boolean> {
    while (!hasEnded(ticket.record)) {
      if (canPrint(await this.printer.check())) return !hasEnded(ticket.record);
      if (performance.now() >= deadline || this.stopping) break;
      await once(this.printer, 'status', { signal: AbortSignal.timeout(RECHECK_MS) }).catch(() => {});
    }
    return false;
  }

  private async serve(ticket: Ticket): Promise<void> {
    const { expireMs, impatient } = this.settings;
    const made = await ticket.made;
    let deadline = impatient ? 0 : Number.POSITIVE_INFINITY;
    for (let attempts = 1; made; attempts++) {
      if (!(await this.printerIsReady(ticket, deadline))) {
        return this.end(
          ticket,
          'failed',
          `${attempts > 1 ? 'The link broke in mid-receipt. ' : ''}${this.printer.status.detail}`,
        );
      }
      clearTimeout(this.timers.get(ticket));
      this.changed(ticket, { state: 'printing', attempts });
      try {
        return this.end(ticket, await this.printer.print(made.job));
      } catch (error) {
        if (this.stopping) return this.end(ticket, 'failed', 'mazebox was stopped in mid-receipt.');
        if (!(error instanceof PrintFault && error.linkBroke) || attempts === MAX_ATTEMPTS)
          return this.end(ticket, 'failed', messageOf(error));
        deadline = performance.now() + (impatient ? IMPATIENT_RETRY_MS : expireMs);
      }
    }
  }

  /** Settles when the line is empty. */
  idle(): Promise<void> {
    return this.lock.idle();
  }

  /** Ends what waits, and gives the receipt in hand some time to finish. */
  async stop(reason: string, graceMs: number): Promise<void> {
    this.stopping = true;
    for (const ticket of this.line.filter(({ record }) => record.state === 'waiting'))
      this.end(ticket, 'failed', reason);
    if (this.line.length === 0) return;
    const timer = setTimeout(() => this.printer.abort(), graceMs);
    await this.idle();
    clearTimeout(timer);
  }
}
