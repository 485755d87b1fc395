import { InputError, messageOf } from '../base/errors.js';
import { msg } from '../base/i18n.js';
import { logFailure } from '../base/ignored-errors.js';
import type { Log } from '../base/log.js';
import { phrase } from '../base/phrase.js';
import { runRootJob } from '../base/root-job.js';
import { type Table, valueAt } from '../base/tables.js';
import type { Config } from '../config/schema.js';
import { newPin, pinFile, readPin } from '../store/pin.js';
import { RetryingWrite } from '../store/retrying-write.js';
import { ALREADY_WELCOMED, NOT_WELCOMED, readWelcomed, type Welcomed, welcomeFile } from '../store/welcome.js';
import { printerOnCard } from './first-printer.js';
import type { NetworkSetup } from './network-setup.js';
import { type HandOverResult, handOverNotice, hotspotNotice, welcome } from './notices.js';

/** A printer that keeps failing in mid-welcome gets no more until the next start. */
const MAX_TRIES = 3;

const HAND_OVER_RESULTS = {
  data: {
    worked: msg('The old PIN, the undo history and the pictures of old receipts are gone.'),
    failed: msg('The old PIN is gone, but the undo history or the pictures of old receipts could not be removed.'),
  },
  wifi: {
    worked: msg('The box has forgotten its Wi-Fi.'),
    failed: msg('The box may still know your Wi-Fi password.'),
  },
  boot: {
    worked: msg('The passwords from setting up its card are gone.'),
    failed: msg('Its card may still have passwords from when it was set up.'),
  },
};

interface Parts {
  /** It runs as the service. */
  installed: boolean;
  config(): Config;
  canPrint(): boolean;
  network: NetworkSetup;
  /** Removes the undo history, the token, and the receipts' pictures and words. */
  forgetPrivateData(): Promise<void>;
  log: Log;
}

/** Prints the welcome for a new owner, and makes the box new again for the next. */
export class Onboarding {
  private readonly saving: RetryingWrite;
  private welcomed: Welcomed;
  private tries = 0;
  private isPrinting = false;

  constructor(private readonly parts: Parts) {
    const { installed, config, log } = parts;
    this.welcomed = installed ? readWelcomed(config().state) : ALREADY_WELCOMED;
    this.saving = new RetryingWrite(
      'The state of the welcome',
      () => welcomeFile(config().state).write(this.welcomed),
      log,
    );
  }

  private record(change: Partial<Welcomed>): void {
    this.welcomed = { ...this.welcomed, ...change };
    this.saving.run();
  }

  async printWelcomeIfDue(): Promise<void> {
    const { config, canPrint, network, log } = this.parts;
    if (this.welcomed.printed || this.isPrinting || this.tries >= MAX_TRIES || !canPrint()) return;
    this.isPrinting = true;
    this.tries++;
    try {
      await network.ensureWayIn();
      if (await network.print('welcome', (...given) => welcome(readPin(config().state).pin, ...given)))
        this.record({ printed: true });
    } catch (error) {
      log.error(`The welcome could not be printed: ${messageOf(error)}`);
    } finally {
      this.isPrinting = false;
    }
  }

  /**
   * The button was held while the power came on. Any child can do that, so it prints the PIN only until the first login.
   * After that it only opens a hotspot, for an owner whose phone has no other way in.
   */
  heldAtStart(): void {
    const { installed, config, network } = this.parts;
    if (!installed) return;
    if (this.welcomed.known && !config().presses.welcome_hold) {
      network
        .ensureWayIn()
        .then((isOpen) => isOpen && network.print('wi-fi', hotspotNotice))
        .catch(logFailure("Printing the hotspot's password", 'warn'));
      return;
    }
    this.welcomed = { ...this.welcomed, printed: false };
    void this.printWelcomeIfDue();
  }

  /** Until the first login, a file on the card may name the printer. A change of printer gets the welcome again. */
  async adoptPrinterOnCard(save: (patch: Table) => Promise<unknown>): Promise<void> {
    const { installed, config } = this.parts;
    const printer = installed && !this.welcomed.known ? await printerOnCard() : undefined;
    if (!printer || Object.entries(printer).every(([key, value]) => valueAt(config().printer, [key]) === value)) return;
    this.record({ printed: false });
    await save({ printer });
  }

  loggedIn(): void {
    if (!this.welcomed.known) this.record({ known: true });
  }

  /** Has the next start print a welcome with a new PIN. Then it removes what is private, and prints how that went. */
  async handOver(): Promise<void> {
    const { installed, config, network, forgetPrivateData, log } = this.parts;
    if (!installed)
      throw new InputError(phrase('Only an installed box prints a welcome, so this one cannot be handed over.'));
    // In this order, a power cut cannot leave a PIN that nobody knows and that never prints.
    welcomeFile(config().state).write(NOT_WELCOMED);
    this.welcomed = NOT_WELCOMED;
    this.tries = MAX_TRIES;
    newPin(config().state);
    pinFile(config().state).removeDamagedCopies();
    log.info('The box is being handed over.');

    const attempt = async (name: keyof typeof HAND_OVER_RESULTS, step: Promise<unknown>): Promise<HandOverResult> => {
      const worked = await step.then((result) => result !== false, logFailure(`Handing over (${name})`, 'warn'));
      return { worked: worked === true, says: HAND_OVER_RESULTS[name][worked ? 'worked' : 'failed'] };
    };
    const data = await attempt('data', forgetPrivateData());
    Promise.all([attempt('wifi', network.forgetWifi()), attempt('boot', runRootJob('wipe-boot', ''))])
      .then((others) => network.print('hand-over', (_, translator) => handOverNotice([data, ...others], translator)))
      .catch(logFailure('Printing the result of handing over', 'warn'));
  }

  close(): void {
    this.saving.flush();
  }
}
