import type { OwnerPage, Preview } from '../api/owner.js';
import type { Problem } from '../api/problem.js';
import type { PressRequest } from '../api/public.js';
import { InputError } from '../base/errors.js';
import { msg } from '../base/i18n.js';
import { paperTranslator } from '../base/messages.js';
import { leavesOf, type Table, valueAt, withValue } from '../base/tables.js';
import { fieldsOf, withSuggestions } from '../config/form-fields.js';
import { originsOf, overrideOf, patched } from '../config/layers.js';
import { withPage } from '../config/load.js';
import { isShrunk, isUploaded, logoAsText, readLogo } from '../config/logo.js';
import { type PageScope, problemOfSpec, requirePageKeys } from '../config/page-keys.js';
import { phonesOf } from '../config/phones.js';
import { SettingError } from '../config/problems.js';
import { type ReceiptSpec, readSpec } from '../config/receipt-spec.js';
import type { Config } from '../config/schema.js';
import { prizeBanner } from '../paper/advice.js';
import type { PrinterSettings } from '../printer/choose-profile.js';
import { PROFILES, type Profile } from '../printer/profiles.js';
import { TEST_PAGE } from '../render/messages.js';
import { NO_MODULE, type RendererPool } from '../render/pool.js';
import type { MakeSpec, ReceiptMaker } from '../render/receipt-maker.js';
import type { Journal } from '../store/journal.js';
import { changesFromBackup, makeBackup, readBackup } from './backup.js';
import { withLeftOutEntries } from './entries.js';
import { foundPrinters } from './found-printers.js';
import type { LiveSettings, Update } from './live-settings.js';
import { previewSettings } from './preview.js';

const LOGO = ['receipt', 'logo'];

function withoutSecrets(config: Config): Table {
  const { file: _file, layers: _layers, server, ...rest } = config;
  return { ...rest, server: { ...server, token: undefined, phones: phonesOf(config) } };
}

/** The settings as the owner's page reads and edits them. Each edit becomes a call of `LiveSettings.update`. */
export class OwnerSettings {
  constructor(
    private readonly settings: LiveSettings,
    private readonly update: (update: Update) => Promise<Problem[]>,
    private readonly pool: RendererPool,
    private readonly maker: ReceiptMaker,
    private readonly profileOf: (printer: PrinterSettings) => Profile,
    private readonly journal: Journal,
  ) {}

  private scope(): PageScope {
    const { config, catalogue } = this.settings.current;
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
      printers.push({ uri: chosen, title: `The printer that was at ${chosen}` });
    return { base: withPage(config, {}), config, modules, printers };
  }

  inForce(): Table {
    const { config, catalogue } = this.settings.current;
    return catalogue.entries.reduce(
      (all, { id, weight }) => withValue(all, ['modules', id, 'weight'], weight),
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
      lastChange: this.settings.lastChange,
      leftOut: this.settings.current.leftOut.map(({ problem }) => problem),
      systemTimeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    };
  }

  /** An uploaded picture, shrunk, as the value for receipt.logo. */
  async logo(picture: Uint8Array): Promise<string> {
    const { logo, tooCostly } = await this.pool.run('request', NO_MODULE, 'logo', picture);
    if (!logo) throw new InputError(tooCostly ?? msg('The picture is blank. Choose one that has something in it.'));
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
    const { config } = this.settings.current;
    const allowed = requirePageKeys(this.scope(), patch);
    for (const [key] of leavesOf(allowed)) {
      const origin = overrideOf(config.layers, key);
      if (origin) throw new SettingError({ reason: 'set-by', key, values: { origin } });
    }
    return patched(
      { ...config.layers, page: stored },
      withLeftOutEntries(allowed, this.settings.leftOutEntries, config),
    );
  }

  async save(given: Table): Promise<Problem[]> {
    const patch = await this.withShrunkLogo(given);
    return this.update({ edit: ({ changes }) => this.merged(changes, patch) });
  }

  /** An undo is a change too, so a second one brings back what the first took away. */
  undo(): Promise<Problem[]> {
    return this.update({
      isUndo: true,
      edit({ before }): Table {
        if (before) return before;
        throw new InputError(msg('There is no change to undo.'));
      },
    });
  }

  /** Deletes the stored changes that are left out of force. */
  forgetLeftOut(): Promise<Problem[]> {
    return this.update({ edit: () => this.settings.current.config.layers.page });
  }

  backup(): Promise<Table> {
    const { settings, journal } = this;
    return makeBackup(this.scope(), settings.stored().changes, settings.current.catalogue.logo, journal.cards());
  }

  /** The backup takes the place of all the page's changes, and its counts are added to the box's. */
  async restore(given: unknown): Promise<Problem[]> {
    const { settings, counts } = readBackup(given);
    const shrunk = await this.withShrunkLogo(settings);
    const { changes, skipped } = changesFromBackup(this.scope(), shrunk, this.settings.leftOutEntries);
    const warnings = await this.update({ edit: () => changes });
    this.journal.inherit(counts);
    return [...skipped, ...warnings];
  }

  /** Reads a request, which may have no options but those that the page's forms offer. */
  specFrom(request: PressRequest): ReceiptSpec {
    const problem = request.module === TEST_PAGE ? undefined : problemOfSpec(this.scope(), request, []);
    if (problem) throw new SettingError(problem);
    return readSpec(request);
  }

  /** A receipt as it would be with a patch, which is not saved. */
  async preview(patch: Table, { prize, ...request }: PressRequest): Promise<Preview> {
    const banner = prize === true ? prizeBanner(1, paperTranslator(this.settings.current.config)) : undefined;
    return this.previewSpec(patch, { ...this.specFrom(request), banner });
  }

  async previewSpec(patch: Table, spec: MakeSpec): Promise<Preview> {
    const changes = this.merged(this.settings.current.config.layers.page, await this.withShrunkLogo(patch));
    const [next, warnings] = await this.settings.tryOut(changes, this.profileOf);
    return previewSettings(next, warnings, spec, this.profileOf(next.printer), this.maker);
  }
}
