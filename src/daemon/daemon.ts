import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../errors.js';
import { Lock } from '../lock.js';
import type { Source } from '../server/api.js';
import type { Box } from '../server/box.js';
import { type Serving, serve } from '../server/server.js';
import { Appliance } from './appliance.js';
import type { Config } from './config/schema.js';
import type { Log } from './log.js';
import type { Surroundings } from './presses.js';
import { openRecords } from './records.js';
import { findHolder, type Holder, lockState } from './state-lock.js';
import { requiredToken } from './token.js';

/** How long a receipt in hand may go on printing when the daemon is told to stop, and when it reloads. */
const STOP_GRACE_MS = 10_000;
const RELOAD_GRACE_MS = 15 * 60_000;
/** A `mazebox print` holds the state folder only while it prints. */
const COMMAND_WAIT_MS = 60_000;

async function takeState(state: string, describe: () => Holder): Promise<() => void> {
  for (const deadline = performance.now() + COMMAND_WAIT_MS; ; await sleep(200)) {
    const unlock = await lockState(state, describe);
    if (unlock) return unlock;
    const holder = await findHolder(state);
    if (holder?.daemon || performance.now() > deadline) {
      throw new Error(
        `Another mazebox (process ${holder?.pid}) is already using the state folder ${state}. Stop it, or choose another with --state.`,
      );
    }
  }
}

/** The running box: an appliance, its records and its server. */
export class Daemon {
  private appliance!: Appliance;
  private around!: Surroundings;
  private serving: Serving | undefined;
  private unlock: (() => void) | undefined;
  private readonly lock = new Lock();

  /** With `neverMock`, a missing printer is waited for. */
  private constructor(
    private readonly log: Log,
    private readonly neverMock: boolean,
  ) {}

  static async start(config: Config, log: Log, neverMock: boolean): Promise<Daemon> {
    const daemon = new Daemon(log, neverMock);
    daemon.unlock = await takeState(config.state, () => daemon.describe());
    daemon.around = { ...openRecords(config.state, log), events: new EventEmitter(), log };
    try {
      daemon.appliance = await Appliance.assemble(config, neverMock, daemon.around);
      await daemon.appliance.start();
      await daemon.listen(config);
      return daemon;
    } catch (error) {
      await daemon.stop();
      throw error;
    }
  }

  get url(): string | undefined {
    return this.serving?.url;
  }

  private describe(): Holder {
    const settings = this.appliance?.printer.settings;
    return { pid: process.pid, daemon: true, url: this.url, printer: settings?.uri, dots: settings?.profile.dots };
  }

  private async listen(config: Config): Promise<void> {
    const { journal, album, events, log } = this.around;
    const box: Box = {
      events,
      press: (request) => this.appliance.presses.press(request, 'http'),
      status: () => this.appliance.status(),
      receipts: () => journal.list(),
      receipt: (id) => journal.get(id),
      picture: (id) => album.get(`${id}.png`),
      mazeFile: (id) => album.get(`${id}.maze`),
      mazesFolder: () => this.appliance.config.screen.mazes,
    };
    const { host, port, names } = config.server;
    await this.serving?.close();
    this.serving = undefined;
    this.serving = await serve(box, { host, names, token: requiredToken(config, log) }, port, (error) =>
      log.error({ err: error }, `A request failed: ${messageOf(error)}`),
    );
  }

  press(source: Source): void {
    this.appliance.unattended(this.appliance.presses.press({}, source));
  }

  private async switchTo(next: Appliance): Promise<void> {
    const { server } = this.appliance.config;
    await this.appliance.stop('The configuration was reloaded before this could print.', RELOAD_GRACE_MS);
    this.appliance = next;
    await next.start();
    if (!this.serving || !isDeepStrictEqual(server, next.config.server)) await this.listen(next.config);
    this.log.level = next.config.log_level;
  }

  /** Takes a new configuration, and keeps the old one if the new is wrong. Throws only if the old no longer works either. */
  reload(load: () => Config): Promise<void> {
    return this.lock.run(async () => {
      const old = this.appliance;
      try {
        const config = load();
        if (config.state !== old.config.state) throw new Error('A new state folder needs a restart.');
        await this.switchTo(await Appliance.assemble(config, this.neverMock, this.around));
        this.log.info('The configuration was reloaded.');
      } catch (error) {
        this.log.error(`The old configuration is kept. ${messageOf(error)}`);
        if (this.appliance !== old)
          await this.switchTo(await Appliance.assemble(old.config, this.neverMock, this.around));
      }
    });
  }

  async stop(): Promise<void> {
    await this.appliance?.stop('mazebox was stopped before this could print.', STOP_GRACE_MS);
    await this.serving?.close();
    await this.around.album.flushed();
    this.unlock?.();
  }
}
