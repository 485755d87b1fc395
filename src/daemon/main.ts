import type { Finding } from '../api/owner.js';
import type { Status } from '../api/public.js';
import { messageOf } from '../base/errors.js';
import { Lock } from '../base/lock.js';
import type { Log } from '../base/log.js';
import { valueAt } from '../base/tables.js';
import { phonesOf } from '../config/phones.js';
import type { Config } from '../config/schema.js';
import type { PrinterStatus } from '../printer/status.js';
import { loadSettings, type Settings, trySettings } from '../settings/load.js';
import { Desk, type Keeper } from '../settings/owner-page.js';
import { type Holder, takeState } from '../store/machine-lock.js';
import { Box } from './box.js';
import { WaysIn } from './inputs.js';
import { Greeter } from './onboarding.js';
import { notify } from './systemd.js';

/** A `mazebox print` has the state folder only while it prints. */
const COMMAND_WAIT_MS = 60_000;

interface Surroundings {
  /** It runs as the service. */
  installed: boolean;
  doctor: (setup: { config: Config; daemon: { url: string; status: Status } }) => Promise<Finding[]>;
}

/** The box, kept running with its button, its server and its schedules. */
export class Daemon {
  readonly waysIn: WaysIn;
  private readonly desk: Desk;
  private readonly changing = new Lock();
  private constructor(
    private readonly box: Box,
    private readonly log: Log,
    { doctor, installed }: Surroundings,
  ) {
    const keeper: Keeper = {
      changing: this.changing,
      take: (settings, store) => this.take(settings, store).then(() => void this.trySettings().catch(() => {})),
      announce: () => this.announce(),
      doctor: () => doctor({ config: box.config, daemon: { url: String(this.url), status: box.status() } }),
    };
    this.desk = new Desk(box, keeper, new Greeter(box, installed, log), log);
    this.waysIn = new WaysIn(box, this.desk, log, keeper.announce);
    box.records.events
      .on('receipt', () => this.announce())
      .on('press', ({ accepted }) => accepted || this.waysIn.controls?.flickerFor());
    box.printer
      .on('status', (status) => this.printerChanged(status))
      .on('found', () => {
        box.modules.makeAhead(box.profileFor());
        this.announce();
      });
  }

  /** It holds the state folder until the process ends. */
  static async start(config: Config, log: Log, surroundings: Surroundings): Promise<Daemon> {
    let daemon: Daemon | undefined;
    const other = await takeState(config.state, () => daemon?.describe() ?? {}, COMMAND_WAIT_MS);
    if (other) {
      throw new Error(
        `Another mazebox (process ${other.pid}) is already using the state folder ${config.state}. Stop it, or choose another with --state.`,
      );
    }
    const box = await Box.open(config, log, config.state);
    daemon = new Daemon(box, log, surroundings);
    box.modules.makeAhead(box.profileFor());
    try {
      await daemon.waysIn.follow(box.config);
    } catch (error) {
      await daemon.stop();
      throw error;
    }
    daemon.introduce();
    await box.printer.watch();
    return daemon;
  }

  get url(): string | undefined {
    return this.waysIn.serving?.url;
  }

  private describe(): Partial<Holder> {
    const { config, printer } = this.box;
    const inFile = valueAt(config.layers.page, ['printer', 'uri']) && valueAt(config.layers.file, ['printer', 'uri']);
    const replaces = inFile ? String(inFile) : undefined;
    return { url: this.url, key: this.waysIn.commandKey, file: config.file, printer: printer.settings.uri, replaces };
  }

  private introduce(): void {
    const { config, button, printer } = this.box;
    const { uri } = printer.settings;
    const noButton = button.state === 'none' && config.button.backend !== 'none';
    if (!config.printer.uri && uri.startsWith('mock:')) {
      const missing = `No printer${noButton ? ' and no button were' : ' was'} found`;
      this.log.info(
        { button: button.detail },
        `${missing}, so the mock printer writes receipts to ${uri.slice('mock:'.length)}.`,
      );
    } else {
      this.log.info(`The printer is ${uri}.`);
      if (noButton) this.log.warn(button.detail);
    }
  }

  /** Put off a moment, so that it never comes between a press and the printer. */
  private announce(): void {
    setTimeout(() => {
      const status = this.box.status();
      this.waysIn.controls?.show(status);
      this.box.records.events.emit('status', status);
    }, 5);
  }

  private printerChanged(status: PrinterStatus): void {
    const says = status.detail + (status.state === 'offline' ? ' Waiting for the printer.' : '');
    this.log[status.state === 'ready' ? 'info' : 'warn']({ printer: status.state }, says);
    this.box.records.events.emit('printer', status);
    void notify(`STATUS=${says}`);
    void this.desk.greeter.greet();
    this.announce();
  }

  /** Warns of settings that are well formed and will not do what their owner expects. The box prints meanwhile. */
  async trySettings(): Promise<void> {
    const { box } = this;
    for (const warning of await trySettings(box.settings, box.profileFor())) this.log.warn(warning);
    await box.modules.siftPresets(box.profileFor());
    box.revision++;
    this.announce();
  }

  /** If a way in cannot start, or `store` fails, it goes back to the old settings and throws. */
  private async take(settings: Settings, store?: () => void): Promise<void> {
    const { box } = this;
    try {
      await this.waysIn.follow(settings.config);
      store?.();
    } catch (error) {
      await this.waysIn.follow(box.config);
      throw error;
    }
    if (phonesOf(settings.config) !== phonesOf(box.config)) this.waysIn.serving?.dropStrangers();
    const printerChanged = box.change(settings);
    box.modules.makeAhead(box.profileFor());
    this.log.level = box.config.log_level;
    this.announce();
    // A receipt in the line has its turn first, and nobody waits for that.
    if (box.line.count('waiting', 'printing') === 0) await printerChanged;
  }

  /** Takes a new configuration, and keeps the old one if the new is wrong. Throws only if the old no longer works either. */
  async reload(load: () => Config): Promise<void> {
    const { box, log } = this;
    const taken = await this.changing.run(async () => {
      try {
        const config = load();
        if (config.state !== box.config.state) throw new Error('A new state folder needs a restart.');
        // The owner's modules are read anew.
        await Promise.all([box.renderers.owners.rest(), this.desk.workbench.rest()]);
        await this.take(await loadSettings(config, log, box.renderers));
        return true;
      } catch (error) {
        log.error(`The old configuration is kept. ${messageOf(error)}`);
        await this.waysIn.follow(box.config);
        return false;
      }
    });
    if (taken) await this.trySettings();
    log.info(taken ? 'The configuration was reloaded.' : 'The box is ready with its old configuration.');
  }

  stop(): Promise<void> {
    return this.changing.run(async () => {
      this.desk.greeter.wifi.close();
      await this.box.close();
      await this.waysIn.stop();
    });
  }
}
