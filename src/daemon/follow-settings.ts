import type { Problem } from '../api/problem.js';
import { detailOf, messageOf } from '../base/errors.js';
import { logFailure } from '../base/ignored-errors.js';
import type { Log } from '../base/log.js';
import type { Config } from '../config/schema.js';
import type { PrinterSettings } from '../printer/choose-profile.js';
import type { Profile } from '../printer/profiles.js';
import { canPrint } from '../printer/status.js';
import type { SettingsFollower, Update } from '../settings/live-settings.js';
import type { Settings } from '../settings/load.js';
import type { BoxParts } from './box.js';

/** A part that starts again when its own settings change, such as the button or the server. */
interface FollowingPart {
  follow(config: Config): Promise<void>;
}

/** Applies a save or a reload to a running box. */
export class BoxFollower implements SettingsFollower {
  /** Goes up whenever the settings or the presets on offer change. */
  revision = 0;

  /** `onChange` is told when the status has changed, and of the previous settings if those have. */
  constructor(
    private readonly box: BoxParts,
    private readonly log: Log,
    private readonly parts: readonly FollowingPart[] = [],
    private readonly onChange: (previous?: Config) => void = () => {},
  ) {}

  readonly profileOf = (printer: PrinterSettings): Profile => this.box.printer.profileWith(printer);

  async restartParts(config: Config): Promise<void> {
    for (const part of this.parts) await part.follow(config);
  }

  async changed(previous: Settings): Promise<void> {
    const { settings, journal, turns, queue } = this.box;
    const { timezone, log_level } = settings.current.config;
    if (previous.config.timezone !== timezone) journal.recount();
    this.log.level = log_level;
    this.revision++;
    const printerChanged = turns.followSettings();
    this.onChange(previous.config);
    // A queued receipt has its turn first, and nobody waits for that.
    if (queue.count('waiting', 'printing') === 0) await printerChanged;
  }

  private async updatePresets(): Promise<void> {
    const { settings, pool, turns } = this.box;
    await settings.current.catalogue.withholdPresets(pool, turns.profileFor());
    this.revision++;
    this.onChange();
  }

  /** A save, an undo or a restore on the owner's page. Returns the warnings. */
  async save(update: Update): Promise<Problem[]> {
    const { settings, printer } = this.box;
    const before = settings.current.printer;
    const warnings = await settings.update(update, this);
    // Another printer is tried at once, unless a receipt still has the old one.
    if (printer.settings.uri !== before.uri && !canPrint(await printer.check()))
      warnings.push({ reason: 'printer-not-ready', key: ['printer', 'uri'], values: detailOf(printer.status.phrase) });
    this.log.info("The settings were changed on the owner's page.");
    this.updatePresets().catch(logFailure('Checking the presets', 'warn'));
    return warnings;
  }

  /** Warns of settings that are valid and will not do what their owner expects. The box prints meanwhile. */
  async check(): Promise<void> {
    await this.box.settings.check(this.box.turns.profileFor());
    await this.updatePresets();
  }

  /** Takes a new configuration, and keeps the old one if the new is wrong. Throws only if the old no longer works either. */
  async reload(load: () => Config): Promise<void> {
    const { settings } = this.box;
    try {
      await settings.update({ base: load() }, this);
    } catch (error) {
      this.log.error(`The old configuration is kept. ${messageOf(error)}`);
      await settings.between(() => this.restartParts(settings.current.config));
      return this.log.info('The box is ready with its old configuration.');
    }
    await this.check();
    this.log.info('The configuration was reloaded.');
  }
}
