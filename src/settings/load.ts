import type { Problem } from '../api/problem.js';
import { Fault } from '../base/errors.js';
import type { Log } from '../base/log.js';
import type { Table } from '../base/tables.js';
import { withPage } from '../config/load.js';
import { isUploaded, readLogo } from '../config/logo.js';
import { printerSettings } from '../config/printer-settings.js';
import { problemOf, SettingError } from '../config/problems.js';
import type { Config } from '../config/schema.js';
import type { PrinterSettings } from '../printer/choose-profile.js';
import { endpointFor } from '../printer/links/index.js';
import { Catalogue } from '../render/catalogue.js';
import type { Tasks } from '../render/messages.js';
import { type LoadedModules, loadModules } from '../render/module-loader.js';
import { type Lane, NO_MODULE, type RendererPool } from '../render/pool.js';
import { keyOf, type SettingEntry, without } from './entries.js';

const LOGO = ['receipt', 'logo'];
/** The one in force, the file's, and one that is being previewed. */
const CACHED_LOGOS = 3;

/** A configuration that has been checked, with what follows from it. */
export interface Settings {
  config: Config;
  catalogue: Catalogue;
  printer: PrinterSettings;
  /** What is stored and not in force. The file's logo has no entry. */
  leftOut: { entry?: SettingEntry; problem: Problem }[];
}

/** Makes settings from one reading of the configuration file and the modules, and any changes of the owner's page. */
export class SettingsLoader {
  /** Read once, so that a file that goes missing later does not stop the printing. */
  private readonly logos = new Map<string, ReturnType<Tasks['logo']>>();

  private constructor(
    readonly base: Config,
    private readonly modules: LoadedModules,
    private readonly pool: RendererPool,
  ) {}

  static async create(base: Config, pool: RendererPool, log: Log): Promise<SettingsLoader> {
    return new SettingsLoader(base, await loadModules(base, pool, log), pool);
  }

  private async logoOf(source: string): Promise<ReturnType<Tasks['logo']>> {
    try {
      // All logos are decoded in one lane, so that no two take memory at once.
      const logo =
        this.logos.get(source) ?? (await this.pool.run('request', NO_MODULE, 'logo', await readLogo(source)));
      this.logos.delete(source);
      this.logos.set(source, logo);
      for (const oldest of [...this.logos.keys()].slice(0, -CACHED_LOGOS)) this.logos.delete(oldest);
      return logo;
    } catch (error) {
      throw new SettingError(problemOf(error, LOGO));
    }
  }

  /** Throws for anything that is wrong, short of drawing a receipt or touching hardware. */
  async load(changes: Table, lane: Lane): Promise<Settings> {
    const config = withPage(this.base, changes);
    const printer = printerSettings(config);
    endpointFor(printer);
    const { logo, tooCostly } = config.receipt.logo ? await this.logoOf(config.receipt.logo) : {};
    const cause = tooCostly ? problemOf(new Fault(tooCostly), LOGO) : undefined;
    if (cause && isUploaded(config.receipt.logo)) throw new SettingError(cause);
    const catalogue = new Catalogue(config, this.modules, logo);
    await catalogue.check(this.pool, lane);
    // The box must start without a logo that it has no memory for.
    return {
      config,
      catalogue,
      printer,
      leftOut: cause ? [{ problem: { reason: 'left-out', key: LOGO, values: { cause } } }] : [],
    };
  }

  /**
   * As `load`, but any of the `optional` entries that cannot be used is left out. The file or the modules may have changed
   * under the page's changes, and that must not stop the box on whose page they can be corrected.
   */
  async loadWhatFits(changes: Table, optional: readonly SettingEntry[], lane: Lane): Promise<Settings> {
    const causes = new Map<SettingEntry, unknown>();
    const attempt = (out: readonly SettingEntry[], blamed: SettingEntry): Promise<Settings | undefined> =>
      this.load(without(changes, out), lane).catch((error: unknown) => void causes.set(blamed, error));
    const whole = optional.length > 0 && (await attempt([], optional[0]));
    if (whole) return whole;

    let out = optional;
    let settings = await this.load(without(changes, optional), lane);
    // One entry may need another, as a minimum size needs its maximum. So repeat until no more can be added.
    for (let before = Number.POSITIVE_INFINITY; out.length < before; ) {
      before = out.length;
      for (const entry of out) {
        const others = out.filter((each) => each !== entry);
        const next = await attempt(others, entry);
        if (next) {
          out = others;
          settings = next;
        }
      }
    }
    const leftOut = out.map((entry): Settings['leftOut'][number] => {
      const cause = problemOf(causes.get(entry));
      // The cause's index is into a list with entries removed, so it is replaced by the entry's own.
      const key = entry.index === undefined ? cause.key : cause.key.slice(keyOf(entry).length);
      return { entry, problem: { reason: 'left-out', key: keyOf(entry), values: { cause: { ...cause, key } } } };
    });
    return { ...settings, leftOut: [...settings.leftOut, ...leftOut] };
  }
}
