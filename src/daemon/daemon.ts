import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Bursts } from '../bursts.js';
import { messageOf } from '../errors.js';
import { Lock } from '../lock.js';
import { LocalName } from '../network/local-name.js';
import type { PrinterStatus } from '../printer/status.js';
import type { PressRequest, Source, Status } from '../server/api.js';
import { isLoopback } from '../server/guard.js';
import type { Finding } from '../server/owner-api.js';
import { type Serving, serve } from '../server/server.js';
import { valueAt } from '../tables.js';
import { Box } from './box.js';
import { hostOf, phonesOf } from './config/phones.js';
import type { Config } from './config/schema.js';
import { wiringOf } from './config/wiring.js';
import { Controls } from './controls.js';
import type { Log } from './log.js';
import { type Holder, takeState } from './machine-lock.js';
import { Desk, type Keeper } from './owner/desk.js';
import { Greeter } from './owner/greeter.js';
import { press } from './press.js';
import { Refusal } from './records.js';
import { choiceOf, type Request } from './request.js';
import { runSchedules } from './schedules.js';
import { loadSettings, type Settings, trySettings } from './settings.js';
import { notify, powerOff } from './systemd.js';
import { requiredToken } from './token.js';

/** A `mazebox print` has the state folder only while it prints. */
const COMMAND_WAIT_MS = 60_000;

type Stop = () => void | Promise<void>;

interface Surroundings {
  /** It runs as the service. */
  installed: boolean;
  doctor: (setup: { config: Config; daemon: { url: string; status: Status } }) => Promise<Finding[]>;
}

/** A way to press the box. It is started again only when the settings that concern it change. */
interface Part {
  concerns(config: Config): unknown;
  /** Gives nothing if there was nothing to start, so that the next reload looks again. */
  start(config: Config): Promise<Stop | undefined>;
  running?: { settings: unknown; stop: Stop };
}

/** The box, kept running with its button, its server and its schedules. */
export class Daemon {
  private controls: Controls | undefined;
  private readonly desk: Desk;
  private readonly greeter: Greeter;
  private serving: Serving | undefined;
  private readonly keyBursts = new Bursts();
  private readonly changing = new Lock();
  /** Only programs on this machine can learn it, from the state folder's lock. It marks a request as a command's. */
  private readonly commandKey = randomUUID();
  private readonly parts: Part[] = [
    { concerns: (config) => [config.button, wiringOf(config)], start: (config) => this.startButton(config) },
    {
      concerns: (config) => [{ ...config.server, phones: undefined }, hostOf(config)],
      start: (config) => this.startServer(config),
    },
    {
      concerns: ({ schedule, timezone }) => [schedule, timezone],
      start: async (config) => this.startSchedules(config),
    },
  ];

  private constructor(
    private readonly box: Box,
    private readonly log: Log,
    { doctor, installed }: Surroundings,
  ) {
    this.greeter = new Greeter(box, installed, log);
    const keeper: Keeper = {
      changing: this.changing,
      take: (settings) => this.take(settings).then(() => void this.trySettings().catch(() => {})),
      announce: () => this.announce(),
      doctor: () => doctor({ config: box.config, daemon: { url: String(this.url), status: box.status() } }),
    };
    this.desk = new Desk(box, keeper, this.greeter, log);
    box.records.events
      .on('receipt', () => this.announce())
      .on('press', ({ accepted }) => accepted || this.controls?.flickerFor());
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
      await daemon.follow(box.config);
    } catch (error) {
      await daemon.stop();
      throw error;
    }
    daemon.introduce();
    await box.printer.watch();
    return daemon;
  }

  get url(): string | undefined {
    return this.serving?.url;
  }

  private describe(): Partial<Holder> {
    const { config, printer } = this.box;
    const inFile = valueAt(config.layers.page, ['printer', 'uri']) && valueAt(config.layers.file, ['printer', 'uri']);
    const replaces = inFile ? String(inFile) : undefined;
    return { url: this.url, key: this.commandKey, file: config.file, printer: printer.settings.uri, replaces };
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
      this.controls?.show(status);
      this.box.records.events.emit('status', status);
    }, 5);
  }

  private printerChanged(status: PrinterStatus): void {
    const says = status.detail + (status.state === 'offline' ? ' Waiting for the printer.' : '');
    this.log[status.state === 'ready' ? 'info' : 'warn']({ printer: status.state }, says);
    this.box.records.events.emit('printer', status);
    void notify(`STATUS=${says}`);
    void this.greeter.greet();
    this.announce();
  }

  /** A press that nobody waits on. A refusal has been recorded already. */
  private async press(
    source: Source,
    body: PressRequest,
    more: Pick<Request, 'slot' | 'burst' | 'pin'>,
  ): Promise<void> {
    try {
      await press(this.box, { ...(await this.box.read(body, source)), ...more });
    } catch (error) {
      if (!(error instanceof Refusal)) this.log.error(`A press could not be printed: ${messageOf(error)}`);
    }
  }

  /** The Enter key stands in for the button. */
  pressEnter(): void {
    void this.press('keyboard', {}, { burst: this.keyBursts.touch() });
  }

  private async startButton(config: Config): Promise<Stop | undefined> {
    const { box, log } = this;
    const isPowerOn = this.controls === undefined;
    const controls = new Controls(config, log, {
      tap: (touch) => void this.press('button', choiceOf(box.config, touch.pin, box.button.dial), touch),
      hold: (touch) => {
        const last = box.records.lastWithAnswer(touch.pin);
        const says = 'There is no maze to solve yet, nor any other puzzle.';
        if (last) void this.press('button', { answer: last.id }, touch);
        else box.records.refuse({ source: 'button', pin: touch.pin }, 'no-maze-yet', says);
      },
      letGo: () => isPowerOn && this.greeter.heldAtStart(),
      shutDown(): void {
        log.info('The button was held for ten seconds. Shutting down.');
        powerOff().catch((error: unknown) => log.error(`The box could not shut down: ${messageOf(error)}.`));
      },
      changed: (status) => {
        box.button = status;
        this.announce();
      },
    });
    this.controls = controls;
    return (await controls.open()) ? () => controls.close() : undefined;
  }

  private async startServer(config: Config): Promise<Stop> {
    const { box, log, greeter, commandKey } = this;
    const [host, { port, names }] = [hostOf(config), config.server];
    const access = { host, names, commandKey, token: requiredToken(config, log), phones: () => phonesOf(box.config) };
    const serving = await serve(box, this.desk, access, port || (this.serving?.port ?? 0), (error) =>
      log.error({ err: error }, `A request failed: ${messageOf(error)}`),
    );
    const name = greeter.installed && !isLoopback(host) ? new LocalName() : undefined;
    void name?.refresh();
    greeter.serving = { port: serving.port, name };
    this.serving = serving;
    return () => {
      name?.close();
      serving.close();
    };
  }

  private startSchedules(config: Config): Stop {
    const done = this.box.records.journal.list().flatMap(({ slot }) => slot ?? []);
    return runSchedules(config, done.reverse(), (body, name, behind) =>
      this.press('schedule', body, { slot: { name, behind } }),
    );
  }

  private async follow(config: Config): Promise<void> {
    for (const part of this.parts) {
      const settings = part.concerns(config);
      if (part.running && isDeepStrictEqual(part.running.settings, settings)) continue;
      await part.running?.stop();
      part.running = undefined;
      const stop = await part.start(config);
      part.running = stop && { settings, stop };
    }
  }

  /** Warns of settings that are well formed and will not do what their owner expects. The box prints meanwhile. */
  async trySettings(): Promise<void> {
    const { box } = this;
    for (const warning of await trySettings(box.settings, box.profileFor())) this.log.warn(warning);
    await box.modules.siftPresets(box.profileFor());
    box.revision++;
    this.announce();
  }

  private async take(settings: Settings): Promise<void> {
    const { box } = this;
    await this.follow(settings.config);
    if (phonesOf(settings.config) !== phonesOf(box.config)) this.serving?.dropStrangers();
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
        await this.follow(box.config);
        return false;
      }
    });
    if (taken) await this.trySettings();
    log.info(taken ? 'The configuration was reloaded.' : 'The box is ready with its old configuration.');
  }

  stop(): Promise<void> {
    return this.changing.run(async () => {
      this.greeter.wifi.close();
      await this.box.close();
      for (const part of this.parts.splice(0)) await part.running?.stop();
    });
  }
}
