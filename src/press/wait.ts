import { once } from 'node:events';
import { Fault } from '../base/errors.js';
import { Lock, unlessAborted } from '../base/lock.js';
import { phrase, together } from '../base/phrase.js';
import { printerSettings } from '../config/printer-settings.js';
import type { Config, PrinterOverrides } from '../config/schema.js';
import type { PrinterSettings } from '../printer/choose-profile.js';
import { printerKey } from '../printer/links/index.js';
import type { Printer, PrinterReport } from '../printer/printer.js';
import type { Profile } from '../printer/profiles.js';
import { canPrint, type PrinterStatus } from '../printer/status.js';
import { waitForLock } from '../store/machine-lock.js';
import type { QueueEntry } from './print-queue.js';
import { type Press, SOURCE_POLICY } from './request.js';

/** How long a command waits for a printer to come back after its link broke. */
const COMMAND_RETRY_MS = 3000;
const RECHECK_MS = 250;

export class Expired extends Fault {}

/** The wait step: gives presses their turns at the printer, within this process and among those on the machine. */
export class PrinterTurns {
  private readonly turn = new Lock();
  private releaseHold: (() => void) | undefined;
  private prizes: Promise<unknown> | undefined;

  constructor(
    private readonly printer: Printer,
    private readonly settings: () => { config: Config; printer: PrinterSettings },
  ) {}

  private settingsFor({ printer: overrides }: Pick<Press, 'printer'>): PrinterSettings {
    const { config, printer } = this.settings();
    return overrides ? { ...printerSettings(config, overrides), uri: printer.uri } : printer;
  }

  profileFor(press: Pick<Press, 'printer'> = {}): Profile {
    return this.printer.profileWith(this.settingsFor(press));
  }

  private lockAgainstOthers(signal?: AbortSignal): Promise<() => void> {
    return waitForLock(`printer ${printerKey(this.settings().printer.uri)}`, signal);
  }

  /** Keeps other programs from the printer until `close`, as a link that stays open needs. */
  async hold(): Promise<void> {
    this.releaseHold = await this.lockAgainstOthers();
  }

  /** Gives the printer the settings now in force, between two receipts. */
  followSettings(): Promise<void> {
    return this.turn.run(() => this.printer.use(this.settings().printer));
  }

  /** Lets only prizes print until they are done, so that each follows the receipt that won it. */
  giveWayTo(prizes: Promise<unknown>): void {
    this.prizes = prizes;
    void prizes.finally(() => {
      if (this.prizes === prizes) this.prizes = undefined;
    });
  }

  /** Returns a function that ends the turn. */
  private async take(press: Pick<Press, 'printer'>, signal: AbortSignal): Promise<() => void> {
    const endTurn = await this.turn.take(signal);
    try {
      const unlock = this.releaseHold ? undefined : await this.lockAgainstOthers(signal);
      await this.printer.use(this.settingsFor(press));
      return () => {
        void this.printer.use(this.settings().printer);
        unlock?.();
        endTurn();
      };
    } catch (error) {
      endTurn();
      throw error;
    }
  }

  /** Connects with other settings, between two receipts, and returns what the printer says of itself. */
  async probeWith(printer: PrinterOverrides): Promise<PrinterReport & { status: PrinterStatus }> {
    const endTurn = await this.take({ printer }, new AbortController().signal);
    try {
      const status = await this.printer.check();
      return { ...this.printer.report, status };
    } finally {
      endTurn();
    }
  }

  /** Cancels a press that waits too long. A scheduled one, or one made by hand, does not expire merely because others are printing. */
  expireLater({ source, burst }: Press, entry: QueueEntry): NodeJS.Timeout | undefined {
    const { waitsForPrinter, alwaysQueues, isOwed } = SOURCE_POLICY[source];
    if (!waitsForPrinter || isOwed) return undefined;
    const timer = setTimeout(() => {
      const { status } = this.printer;
      if ((alwaysQueues || burst) && canPrint(status)) timer.refresh();
      else
        entry.cancel(
          new Expired(
            together(phrase('It waited too long.'), canPrint(status) ? phrase('The printer was busy.') : status.phrase),
          ),
        );
    }, this.settings().config.presses.expire_seconds * 1000);
    return timer;
  }

  /** Waits for a turn at a printer that can print, and returns a function that ends it. It holds no turn while it waits for paper. */
  async wait(press: Press, signal: AbortSignal, isRetry: boolean): Promise<() => void> {
    const { waitsForPrinter, isOwed } = SOURCE_POLICY[press.source];
    const retryMs = waitsForPrinter ? this.settings().config.presses.expire_seconds * 1000 : COMMAND_RETRY_MS;
    const deadline = performance.now() + (isRetry ? retryMs : waitsForPrinter ? Number.POSITIVE_INFINITY : 0);
    for (;;) {
      const endTurn = await this.take(press, signal);
      const status = await this.printer.check();
      const prizes = isOwed ? undefined : this.prizes;
      if (canPrint(status) && !prizes && !signal.aborted) return endTurn;
      endTurn();
      signal.throwIfAborted();
      if (!canPrint(status) && performance.now() >= deadline)
        throw new Fault(isRetry ? together(phrase('The link broke in mid-receipt.'), status.phrase) : status.phrase);
      const statusChange = once(this.printer, 'status', { signal: AbortSignal.timeout(RECHECK_MS) });
      await unlessAborted(Promise.race([Promise.allSettled([statusChange]), ...(prizes ? [prizes] : [])]), signal);
    }
  }

  /** Lets the current receipt finish, for `graceMs` at most, and closes the printer. */
  async close(graceMs: number): Promise<void> {
    const timer = setTimeout(() => this.printer.abort(), graceMs);
    await this.turn.idle();
    clearTimeout(timer);
    await this.printer.close();
    this.releaseHold?.();
  }
}
