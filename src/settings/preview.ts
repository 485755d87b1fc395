import { pino } from 'pino';
import type { Preview } from '../api/owner.js';
import type { PressRequest } from '../api/public.js';
import { InputError } from '../base/errors.js';
import { isQuietAt } from '../base/local-time.js';
import { Lock } from '../base/lock.js';
import { dataUrl, logoAsText } from '../config/logo.js';
import type { Config } from '../config/schema.js';
import type { Box } from '../daemon/box.js';
import { nextTimes } from '../daemon/schedules.js';
import { lengthOf } from '../press/recorder.js';
import { readRequest } from '../press/request.js';
import { createRenderers } from '../render/catalogue.js';
import { BUILT_IN_MS } from '../render/renderer.js';
import { type Settings, settingsOf, trySettings } from './load.js';

/** Its renderers give their memory back after this long unused. */
const REST_MS = 30_000;

/** Tries settings that are not in force, with renderers of its own, so that no press waits for it. */
export class Workbench {
  /** What goes wrong here is told to the page, and is no news of the box. */
  private readonly log = pino({ level: 'silent' });
  private readonly renderers = createRenderers(this.log);
  private readonly lock = new Lock();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly box: Box) {}

  private use<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.lock.run(task).finally(() => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.rest(), REST_MS).unref();
    });
  }

  async rest(): Promise<void> {
    await this.lock.run(() => Promise.all(Object.values(this.renderers).map((renderer) => renderer.rest())));
  }

  private async tried(config: Config): Promise<{ settings: Settings; warnings: string[] }> {
    const { box } = this;
    const settings = await settingsOf(config, this.log, this.renderers);
    const warnings = await trySettings(settings, box.printer.profileWith(settings.printer), box.settings);
    const failure = settings.modules.failing.find(({ module }) => module);
    if (failure) throw new InputError(failure.message);
    return { settings, warnings };
  }

  /** Throws if anything that has changed cannot print, and gives the warnings. */
  check(config: Config): Promise<string[]> {
    return this.use(async () => (await this.tried(config)).warnings);
  }

  preview(config: Config, press: PressRequest): Promise<Preview> {
    return this.use(async () => {
      const { settings, warnings } = await this.tried(config);
      const profile = this.box.printer.profileWith(settings.printer);
      const receipt = await settings.modules.make(readRequest(press, 'http'), profile);
      const next = nextTimes(config).map((times) =>
        times.map((at) => ({ at, quiet: isQuietAt(config.presses.quiet_hours, at) })),
      );
      return { picture: dataUrl(receipt.png), mm: lengthOf(receipt), warnings, next };
    });
  }

  /** An uploaded picture, as the value for receipt.logo. */
  logo(picture: Uint8Array): Promise<string> {
    return this.use(async () => {
      const logo = await this.renderers.builtIn.ask(BUILT_IN_MS, 'logo', '', picture);
      if (!logo) throw new InputError('The picture is blank. Choose one that has something in it.');
      return logoAsText(logo.png);
    });
  }
}
