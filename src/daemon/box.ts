import type { ButtonStatus, PressRequest, Source, Status } from '../api/public.js';
import { isQuiet } from '../base/local-time.js';
import type { Log } from '../base/log.js';
import { VERSION } from '../base/paths.js';
import { printerSettings } from '../config/printer-settings.js';
import type { Config } from '../config/schema.js';
import { Allowance } from '../press/hourly-limit.js';
import { Line } from '../press/print-queue.js';
import { Records } from '../press/recorder.js';
import { type Request, readRequest } from '../press/request.js';
import type { PrinterSettings } from '../printer/choose-profile.js';
import { printerKey } from '../printer/links/index.js';
import { Printer } from '../printer/printer.js';
import type { Profile } from '../printer/profiles.js';
import { createRenderers, type Renderers } from '../render/catalogue.js';
import type { Modules } from '../render/receipt-maker.js';
import { loadSettings, type Settings } from '../settings/load.js';
import { waitForLock } from '../store/machine-lock.js';

/** How long the receipt in hand may go on printing when the box is told to stop. */
const STOP_GRACE_MS = 10_000;

export const NO_BUTTON: ButtonStatus = { state: 'none', detail: 'The button is turned off.', backend: null, pin: null };

/** All that a press needs, for the daemon and for a command alike. It outlives every change of settings. */
export class Box {
  readonly line = new Line();
  readonly allowance: Allowance;
  readonly printer: Printer;
  button: ButtonStatus = NO_BUTTON;
  /** The latest bursts of presses that have had their receipt. */
  served: string[] = [];
  /** Goes up when the list of modules may have changed. */
  revision = 0;
  private heldPrinter: (() => void) | undefined;

  private constructor(
    public settings: Settings,
    readonly records: Records,
    readonly renderers: Renderers,
  ) {
    const earlier = records.journal.list();
    this.allowance = new Allowance(earlier);
    this.printer = new Printer(settings.printer).on('status', ({ state }) => records.roll.see(state));
    if (earlier.find(({ attempts }) => attempts)?.state === 'failed') this.printer.lastJob = 'torn';
  }

  /** `state` is a folder whose lock is held. Without one, nothing is kept on disk. */
  static async open(config: Config, log: Log, state: string | undefined): Promise<Box> {
    const renderers = createRenderers(log);
    const settings = await loadSettings(config, log, renderers);
    return new Box(settings, new Records(state, log, settings.config.timezone), renderers);
  }

  get config(): Config {
    return this.settings.config;
  }

  get modules(): Modules {
    return this.settings.modules;
  }

  get isQuiet(): boolean {
    return isQuiet(this.config.presses.quiet_hours, new Date(), this.config.timezone);
  }

  /** The receipts that the hourly limit still allows. */
  get left(): number {
    return this.allowance.left(this.config.presses.per_hour);
  }

  /** Presses read the new settings from now on. The printer changes only if its own did, and between two receipts. */
  change(settings: Settings): Promise<void> {
    this.settings = settings;
    this.records.journal.timeZone = settings.config.timezone;
    this.revision++;
    return this.line.turn.run(() => this.printer.use(this.settings.printer));
  }

  /** What a body asks for. With no module named, `answer` and `again` name an earlier receipt. */
  async read(body: PressRequest, source: Source): Promise<Request> {
    const { answer, again, ...rest } = body;
    if (body.module !== undefined || (answer === undefined && again === undefined)) return readRequest(body, source);
    const earlier = answer === undefined ? this.records.pressOf(String(again)) : this.records.answerOf(String(answer));
    return readRequest({ ...(await earlier), ...rest }, source);
  }

  private printerFor({ printer }: Pick<Request, 'printer'>): PrinterSettings {
    const { uri } = this.settings.printer;
    return printer ? { ...printerSettings(this.config, printer), uri } : this.settings.printer;
  }

  profileFor(request: Pick<Request, 'printer'> = {}): Profile {
    return this.printer.profileWith(this.printerFor(request));
  }

  private lockPrinter(signal?: AbortSignal): Promise<() => void> {
    return waitForLock(`printer ${printerKey(this.settings.printer.uri)}`, signal);
  }

  /** Keeps other programs from the printer until the box closes, as a link that stays open needs. */
  async holdPrinter(): Promise<void> {
    this.heldPrinter = await this.lockPrinter();
  }

  /** Waits for a turn at the printer, in this box and on this machine, and gives the way to end it. */
  async takePrinter(request: Request, signal: AbortSignal): Promise<() => void> {
    const endTurn = await this.line.turn.take(signal);
    try {
      const unlock = this.heldPrinter ? undefined : await this.lockPrinter(signal);
      await this.printer.use(this.printerFor(request));
      return () => {
        void this.printer.use(this.settings.printer);
        unlock?.();
        endTurn();
      };
    } catch (error) {
      endTurn();
      throw error;
    }
  }

  status(): Status {
    const { config, printer, line, modules } = this;
    const { journal, roll } = this.records;
    const totals = journal.totals();
    const perHour = config.presses.per_hour;
    return {
      version: VERSION,
      printer: { ...printer.status, ...printer.facts, mock: printer.settings.uri.startsWith('mock:') },
      button: this.button,
      presses: {
        printing: line.count('printing'),
        waiting: line.count('drawing', 'waiting'),
        perHour,
        left: perHour ? this.left : null,
        quiet: this.isQuiet,
      },
      totals,
      paper: roll.status(totals.paperMm),
      journal: { saved: journal.saved },
      modules: modules.list().map(({ id }) => id),
      failing: modules.failing,
      revision: this.revision,
      screen: {
        idleSeconds: config.screen.idle_seconds,
        fileDialogs: config.screen.file_dialogs,
        words: config.receipt.words ?? {},
      },
    };
  }

  /** Ends what waits, and gives the receipt in hand some time to finish. */
  async close(): Promise<void> {
    const timer = setTimeout(() => this.printer.abort(), STOP_GRACE_MS);
    await this.line.close('mazebox was stopped before this could print.');
    clearTimeout(timer);
    await Promise.all([this.printer.close(), this.records.album.flushed()]);
    this.heldPrinter?.();
  }
}
