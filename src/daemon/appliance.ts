import { messageOf } from '../errors.js';
import { endpointFor } from '../printer/links/index.js';
import { Printer } from '../printer/printer.js';
import type { PrinterStatus } from '../printer/status.js';
import type { ReceiptRecord, Status } from '../server/api.js';
import { Refusal } from '../server/box.js';
import { VERSION } from '../version.js';
import { printerSettings } from './config/printer-settings.js';
import type { Config } from './config/schema.js';
import { Controls, signalFor } from './controls.js';
import type { Log } from './log.js';
import { Presses, type Surroundings } from './presses.js';
import { Maker } from './receipts/maker.js';
import { runSchedules } from './schedules.js';
import { notify, powerOff } from './systemd.js';

/** All that one configuration sets up. A reload makes a new one. */
export class Appliance {
  readonly presses: Presses;
  private readonly controls: Controls;
  private stopSchedules: (() => void) | undefined;

  private constructor(
    readonly config: Config,
    private readonly maker: Maker,
    readonly printer: Printer,
    private readonly around: Surroundings,
  ) {
    const { log } = around;
    this.presses = new Presses(config, maker, printer, around);
    this.controls = new Controls(
      config.button,
      {
        press: () => this.unattended(this.presses.press({}, 'button')),
        solution: () => this.unattended(this.presses.pressForSolution('button')),
        shutDown(): void {
          log.info('The button was held for ten seconds. Shutting down.');
          powerOff().catch((error: unknown) => log.error(`The box could not shut down: ${messageOf(error)}.`));
        },
        changed: () => this.announce(),
      },
      log,
    );
  }

  /** Checks a configuration through and through, and touches no hardware. */
  static async assemble(config: Config, neverMock: boolean, around: Surroundings): Promise<Appliance> {
    const printer = new Printer(printerSettings(config, neverMock));
    return new Appliance(config, await Maker.open(config, around.log), printer, around);
  }

  /** For a press that nobody waits on. A refusal has been recorded already. */
  unattended(press: Promise<ReceiptRecord>): void {
    press.catch(
      (error: unknown) =>
        error instanceof Refusal || this.around.log.error(`A press could not be printed: ${messageOf(error)}`),
    );
  }

  status(): Status {
    const { config, printer, around } = this;
    const { uri, profile } = printer.settings;
    return {
      version: VERSION,
      printer: {
        ...printer.status,
        uri,
        mock: uri.startsWith('mock:'),
        confirms: printer.confirms,
        dots: profile.dots,
      },
      button: this.controls.status,
      presses: this.presses.status(),
      totals: around.journal.totals(),
      journal: { saved: around.journal.saved },
      modules: this.maker.ids,
      screen: { idleSeconds: config.screen.idle_seconds, fileDialogs: config.screen.file_dialogs },
    };
  }

  /** Put off a moment, so that it never comes between a press and the printer. */
  private readonly announce = (): void => {
    setTimeout(() => {
      const status = this.status();
      this.controls.show(signalFor(status));
      this.around.events.emit('status', status);
    }, 5);
  };

  private readonly showRefusal = ({ accepted }: { accepted: boolean }): void => {
    if (!accepted) this.controls.flickerFor();
  };

  private printerChanged(status: PrinterStatus): void {
    const waiting = status.state === 'offline' ? ' Waiting for the printer.' : '';
    this.around.log[status.state === 'ready' ? 'info' : 'warn']({ printer: status.state }, status.detail + waiting);
    this.around.events.emit('printer', status);
    void notify(`STATUS=${status.detail}${waiting}`);
    this.announce();
  }

  async start(): Promise<void> {
    const { config, printer, controls } = this;
    const { events, journal, log } = this.around;
    this.maker.prepare();
    await controls.open();
    const { uri } = printer.settings;
    const noButton = controls.status.state === 'none' && config.button.backend !== 'none';
    if (!config.printer.uri && uri.startsWith('mock:')) {
      log.info(
        { button: controls.status.detail },
        `No printer${noButton ? ' and no button were' : ' was'} found, so the mock printer writes receipts to ${uri.slice('mock:'.length)}.`,
      );
    } else {
      log.info(`The printer is ${uri}.`);
      if (noButton) log.warn(controls.status.detail);
    }
    printer.on('status', (status) => this.printerChanged(status));
    events.on('receipt', this.announce).on('press', this.showRefusal);
    await printer.watch();

    const done = journal
      .list()
      .flatMap(({ slot }) => slot ?? [])
      .reverse();
    this.stopSchedules = runSchedules(config, done, (request, slot) =>
      this.unattended(this.presses.press(request, 'schedule', slot)),
    );
  }

  async stop(reason: string, graceMs: number): Promise<void> {
    this.stopSchedules?.();
    await this.presses.spooler.stop(reason, graceMs);
    this.around.events.off('receipt', this.announce).off('press', this.showRefusal);
    this.controls.close();
    this.maker.close();
    await this.printer.removeAllListeners().close();
  }
}

/** Throws the error that starting with this configuration would, short of touching hardware. */
export async function checkConfig(config: Config, log: Log): Promise<void> {
  const { uri, profile } = printerSettings(config, true);
  endpointFor(uri, profile);
  (await Maker.open(config, log)).close();
}
