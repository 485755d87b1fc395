import { isDeepStrictEqual } from 'node:util';
import type { Config } from '../config/schema.js';

export type Stop = () => void | Promise<void>;

/** A part of the daemon, such as the server, that is restarted only when the settings that concern it change. */
export class Restartable {
  private running: { settings: unknown; stop: Stop } | undefined;

  /** `start` returns undefined if there was nothing to start, so that the next change of settings looks again. */
  constructor(
    private readonly settingsOf: (config: Config) => unknown,
    private readonly start: (config: Config) => Promise<Stop | undefined>,
  ) {}

  async follow(config: Config): Promise<void> {
    const settings = this.settingsOf(config);
    if (this.running && isDeepStrictEqual(this.running.settings, settings)) return;
    await this.stop();
    const stop = await this.start(config);
    this.running = stop && { settings, stop };
  }

  async stop(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    await running?.stop();
  }
}
