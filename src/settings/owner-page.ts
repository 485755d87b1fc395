import type { OwnerPage, Preview } from '../api/owner.js';
import type { Problem } from '../api/problem.js';
import type { PressRequest } from '../api/public.js';
import type { Clock } from '../base/clock.js';
import { InputError } from '../base/errors.js';
import { deviceTimeZone, isTimeZone } from '../base/local-time.js';
import { paperTranslator } from '../base/messages.js';
import { phrase } from '../base/phrase.js';
import { leavesOf, type Table, valueAt, withValue } from '../base/tables.js';
import { fieldsOf, withSuggestions } from '../config/form-fields.js';
import { originsOf, overrideOf, patched } from '../config/layers.js';
import { withPage } from '../config/load.js';
import { isShrunk, isUploaded, logoAsText, readLogo } from '../config/logo.js';
import { type PageScope, problemOfSpec, requirePageKeys } from '../config/page-keys.js';
import { parseSettings } from '../config/parse.js';
import { phonesOf } from '../config/phones.js';
import { SettingError, worded } from '../config/problems.js';
import { type ReceiptSpec, readSpec } from '../config/receipt-spec.js';
import { type Config, type PrinterOverrides, printerOverrides } from '../config/schema.js';
import { prizeBanner } from '../paper/advice.js';
import { PROFILES } from '../printer/profiles.js';
import { TEST_PAGE } from '../render/messages.js';
import { NO_MODULE, type RendererPool } from '../render/pool.js';
import type { MakeSpec, ReceiptMaker } from '../render/receipt-maker.js';
import type { Journal } from '../store/journal.js';
import type { Ledger } from '../store/ledger.js';
import { pageChangesFile } from '../store/page-changes.js';
import type { Roll } from '../store/roll.js';
import { changesFromBackup, makeBackup, readBackup } from './backup.js';
import { withLeftOutEntries } from './entries.js';
import { foundPrinters } from './found-printers.js';
import { withEntriesFollowed } from './list-entries.js';
import type { LiveSettings, SettingsFollower, Update } from './live-settings.js';
import { migrateSeries } from './migrate-series.js';
import { previewSettings } from './preview.js';

const LOGO = ['receipt', 'logo'];

function withoutSecrets(config: Config): Table {
  const { file: _file, layers: _layers, server, ...rest } = config;
  return { ...rest, server: { ...server, token: undefined, phones: phonesOf(config) } };
}

interface Parts {
  settings: LiveSettings;
  pool: RendererPool;
  maker: ReceiptMaker;
  journal: Journal;
  ledger: Ledger;
  roll: Roll;
  clock: Clock;
}

/** The settings as the owner's page reads and edits them. Each edit becomes a call of `LiveSettings.update`. */
export class OwnerSettings {
  constructor(
    private readonly box: Parts,
    private readonly saver: Pick<SettingsFollower, 'profileOf'> & { save(update: Update): Promise<Problem[]> },
  ) {}

  private scope(): PageScope {
    const { config, catalogue } = this.box.settings.current;
    const modules = catalogue.entries.map(({ id, title, defaultWeight, schema, presets, words, ...entry }) => {
      return {
        id,
        title,
        weight: defaultWeight,
        fields: withSuggestions(fieldsOf(schema), presets),
        presets,
        words,
        translations: entry.translations,
        private: entry.private,
      };
    });
    // A printer that was chosen stays a choice while it is switched off.
    const chosen = valueAt(config.layers.page, ['printer', 'uri']);
    const printers = foundPrinters();
    if (typeof chosen === 'string' && !chosen.startsWith('tcp:') && !printers.some(({ uri }) => uri === chosen))
      printers.push({ uri: chosen, title: phrase('The printer that was at {uri}', { uri: chosen }) });
    return { base: withPage(config, {}), config, modules, printers };
  }

  inForce(): Table {
    const { config, catalogue } = this.box.settings.current;
    return catalogue.entries.reduce(
      (all, { id, share }) => withValue(all, ['modules', id, 'weight'], share),
      withoutSecrets(config),
    );
  }

  page(): Omit<OwnerPage, 'status' | 'storage'> {
    const { base, config, modules, printers } = this.scope();
    return {
      settings: this.inForce(),
      under: withoutSecrets(base),
      origins: originsOf(config.layers).map(({ path, origin, hides }) => ({ path, origin, hides })),
      modules,
      printers,
      profiles: Object.keys(PROFILES),
      lastChange: this.box.settings.lastChange,
      leftOut: this.box.settings.current.leftOut.map(({ problem }) => worded(problem)),
      systemTimeZone: deviceTimeZone(),
    };
  }

  /** An uploaded picture, shrunk, as the value for receipt.logo. */
  async logo(picture: Uint8Array): Promise<string> {
    const { logo, tooCostly } = await this.box.pool.run('request', NO_MODULE, 'logo', picture);
    if (!logo) throw new InputError(tooCostly ?? phrase('The picture is blank. Choose one that has something in it.'));
    return logoAsText(logo.png);
  }

  /** A program or a backup may give a picture as it is. Only the shrunk one is stored. */
  private async withShrunkLogo(settings: Table): Promise<Table> {
    const logo = valueAt(settings, LOGO);
    const picture = isUploaded(logo) ? await readLogo(String(logo)) : undefined;
    return !picture || (await isShrunk(picture)) ? settings : withValue(settings, LOGO, await this.logo(picture));
  }

  /** The stored changes, with a patch over them. */
  private merged(stored: Table, patch: Table): Table {
    const { config } = this.box.settings.current;
    const scope = this.scope();
    const allowed = withEntriesFollowed(requirePageKeys(scope, patch), scope);
    for (const [key] of leavesOf(allowed)) {
      const origin = overrideOf(config.layers, key);
      if (origin) throw new SettingError({ reason: 'set-by', key, values: { origin } });
    }
    return patched(
      { ...config.layers, page: stored },
      withLeftOutEntries(allowed, this.box.settings.leftOutEntries, config),
    );
  }

  async save(given: Table): Promise<Problem[]> {
    const patch = await this.withShrunkLogo(given);
    return this.saver.save({ edit: (changes) => this.merged(changes, patch) });
  }

  /** A box with no zone of its own takes that of the owner's device, unless that would move times that are saved. */
  async adoptTimeZone(timezone: unknown): Promise<void> {
    const { config } = this.box.settings.current;
    const hasTimes = config.schedule.length > 0 || config.presses.quiet_hours !== undefined;
    if (config.timezone || hasTimes || typeof timezone !== 'string' || !isTimeZone(timezone)) return;
    await this.saver.save({ edit: (changes) => ({ timezone, ...changes }), history: 'keep' });
  }

  /** Removes all that Undo could bring back. */
  async forgetHistory(): Promise<void> {
    await this.saver.save({ edit: (changes) => changes, history: 'clear' });
    pageChangesFile(this.box.settings.current.config).removeDamagedCopies();
  }

  /** An undo is a change too, so a second one brings back what the first took away. */
  undo(): Promise<Problem[]> {
    return this.saver.save({
      history: 'undo',
      edit(_, before): Table {
        if (before) return before;
        throw new InputError(phrase('There is no change to undo.'));
      },
    });
  }

  /** Deletes the stored changes that are left out of force. */
  forgetLeftOut(): Promise<Problem[]> {
    return this.saver.save({ edit: () => this.box.settings.current.config.layers.page });
  }

  backup(): Promise<Table> {
    const { settings, roll, ledger } = this.box;
    const { roll_mm, used_mm } = roll.status();
    return makeBackup(this.scope(), settings.stored().changes, settings.current.catalogue.logo, {
      counts: ledger.forBackup(),
      roll: roll_mm === null ? undefined : { roll_mm, used_mm },
    });
  }

  /** The backup takes the place of all the page's changes, and its counts are added to the box's. */
  async restore(given: unknown): Promise<Problem[]> {
    const { settings, counts, roll } = readBackup(given);
    const shrunk = await this.withShrunkLogo(settings);
    const { changes, skipped } = changesFromBackup(this.scope(), shrunk, this.box.settings.leftOutEntries);
    // A backup with no zone must not put the box back on the system's.
    const warnings = await this.saver.save({
      edit: ({ timezone }) => ({ ...(settings.timezone || !timezone ? {} : { timezone }), ...changes }),
    });
    this.box.ledger.restore(counts);
    this.box.journal.save();
    await migrateSeries(this.box);
    if (roll) this.box.roll.restore(roll.roll_mm, counts.length > 0 ? roll.used_mm : 0);
    return [...skipped, ...warnings];
  }

  /** Reads [printer] settings that are to be tried and not saved. */
  printerOverridesFrom(printer: Table): PrinterOverrides {
    requirePageKeys(this.scope(), { printer });
    return parseSettings(printerOverrides, printer, ['printer']);
  }

  /** Reads a request, which may have no options but those that the page's forms offer. */
  specFrom(request: PressRequest): ReceiptSpec {
    const problem = request.module === TEST_PAGE ? undefined : problemOfSpec(this.scope(), request, []);
    if (problem) throw new SettingError(problem);
    return readSpec(request);
  }

  /** A receipt as it would be with a patch, which is not saved. */
  async preview(patch: Table, { prize, ...request }: PressRequest): Promise<Preview> {
    const banner = prize === true ? prizeBanner(1, paperTranslator(this.box.settings.current.config)) : undefined;
    return this.previewSpec(patch, { ...this.specFrom(request), banner });
  }

  async previewSpec(patch: Table, spec: MakeSpec): Promise<Preview> {
    const changes = this.merged(this.box.settings.current.config.layers.page, await this.withShrunkLogo(patch));
    const [next, warnings] = await this.box.settings.tryOut(changes, this.saver.profileOf);
    return previewSettings(next, warnings, spec, this.saver.profileOf(next.printer), this.box.maker);
  }
}
