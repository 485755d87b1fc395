import type { Key } from '../api/problem.js';
import type { FailingModule, ModuleListing } from '../api/public.js';
import { InputError, quote } from '../base/errors.js';
import { logFailure } from '../base/ignored-errors.js';
import { today } from '../base/local-time.js';
import { phrase, withTechnical } from '../base/phrase.js';
import { freshSeed } from '../base/random.js';
import { valueAt } from '../base/tables.js';
import { nearest } from '../config/parse.js';
import { SettingError } from '../config/problems.js';
import { configuredSpecs, hasOptions, mergeOptions, type ReceiptSpec } from '../config/receipt-spec.js';
import { type Config, moduleTables } from '../config/schema.js';
import { PRIZE_NUMBER } from '../paper/advice.js';
import type { Logo } from '../paper/logo.js';
import type { Preset } from '../paper/module.js';
import type { Profile } from '../printer/profiles.js';
import type { RenderInput } from './messages.js';
import type { LoadedModule, LoadedModules } from './module-loader.js';
import type { Lane, RendererPool } from './pool.js';

/** A module with the owner's settings for it. */
export interface CatalogueEntry extends LoadedModule {
  defaultWeight: number;
  /** The weight that the owner has set. `weight` is what is in force, which `presses.only` may override. */
  share: number;
  options: Record<string, unknown>;
}

export function isInUse(entry: CatalogueEntry): boolean {
  return entry.weight > 0 || hasOptions(entry);
}

/** The modules as one configuration sets them up. */
export class Catalogue {
  readonly entries: CatalogueEntry[];
  readonly skipped: FailingModule[];
  private readonly withheld = new Set<Preset>();

  constructor(
    private readonly config: Config,
    { modules, skipped }: LoadedModules,
    readonly logo: Logo | undefined,
  ) {
    this.skipped = skipped;
    this.entries = [...modules.values()].map((module) => {
      const { weight: share = module.weight, ...options } = moduleTables(config)[module.id] ?? {};
      const weight = config.presses.only ? Number(module.id === config.presses.only) : share;
      return { ...module, defaultWeight: module.weight, share, weight, options };
    });
  }

  find(id: string | undefined): CatalogueEntry | undefined {
    return this.entries.find((entry) => entry.id === id);
  }

  /** Throws an InputError if there is no such module. */
  get(id: string): CatalogueEntry {
    const entry = this.find(id);
    if (entry) return entry;
    const known = `There is no module called ${quote(id)}. Choose from: ${this.entries.map((each) => each.id).join(', ')}.`;
    const technical = [known, ...this.skipped.map(({ message }) => message)].join(' ');
    throw new InputError(withTechnical(phrase('The box has no {module} to print.', { module: quote(id) }), technical));
  }

  list(): ModuleListing[] {
    return this.entries.map(({ id, title, weight, presets, schema, options, ...entry }) => {
      const offered = presets.filter((preset) => !this.withheld.has(preset));
      const stopped = weight === 0 && entry.defaultWeight > 0;
      return {
        id,
        title,
        weight,
        stopped,
        presets: offered,
        private: entry.private,
        translations: entry.translations,
        schema,
        configured: Object.keys(options),
      };
    });
  }

  today(): string {
    return today(this.config.timezone);
  }

  /** The options of the other modules that some of a module's own borrow from. */
  borrowedBy({ schema }: CatalogueEntry, options: Record<string, unknown>): RenderInput['borrowed'] {
    const ids = Object.keys(options).map((key) => options[key] && valueAt(schema, ['properties', key, 'borrows']));
    return Object.fromEntries(
      this.entries.filter(({ id }) => ids.includes(id)).map(({ id, options: own }) => [id, own]),
    );
  }

  inputFor(
    { options, seed = freshSeed(), draft, language = this.config.language }: ReceiptSpec,
    profile: Profile,
  ): RenderInput {
    const owner = { ...this.config.receipt, logo: this.logo };
    const box = { hasButton: false, hasScreen: true, knowsDate: true };
    return {
      options,
      seed,
      isRepeatable: true,
      number: 1,
      series: {},
      language,
      box,
      draft: draft ?? profile.draft,
      profile,
      owner,
      today: this.today(),
    };
  }

  /** Throws a SettingError for the first thing that the configuration has wrong about the modules. Nothing is drawn. */
  async check(pool: RendererPool, lane: Lane): Promise<void> {
    const { config, entries } = this;
    // A name that is not known may belong to a module that would not load, which has been reported.
    const allLoaded = this.skipped.length === 0;
    const checkOptions = async (key: Key, module: string, more = {}): Promise<Preset[] | undefined> => {
      const entry = this.find(module);
      if (entry) return pool.run(lane, entry, 'check', mergeOptions(entry.options, more), key);
      const suggestion = nearest(
        module,
        entries.map(({ id }) => id),
      );
      if (allLoaded) throw new SettingError({ reason: 'no-module', key, values: { module, suggestion } });
    };
    if (config.presses.only) await checkOptions(['presses', 'only'], config.presses.only);
    const picked = entries.flatMap(({ id, weight }) => (weight > 0 ? id : []));
    for (const id of new Set([...Object.keys(moduleTables(config)), ...picked])) {
      const presets = await checkOptions(['modules', id], id);
      if (presets) this.get(id).presets = presets;
    }
    const printed = [PRIZE_NUMBER, ...entries.flatMap(({ words }) => words)];
    const word = Object.keys(config.receipt.words ?? {}).find((each) => !printed.includes(each));
    if (word !== undefined && allLoaded) {
      const values = { word, suggestion: nearest(word, printed) };
      throw new SettingError({ reason: 'no-such-word', key: ['receipt', 'words'], values });
    }
    if (picked.length === 0 && allLoaded)
      throw new SettingError({ reason: 'nothing-to-print', key: ['modules'], values: {} });
    for (const [key, { module, options }] of configuredSpecs(config))
      if (module) await checkOptions(key, module, options);
  }

  /** Leaves out of `list` the presets that a module says it cannot give with the owner's options. */
  async withholdPresets(pool: RendererPool, profile: Profile): Promise<void> {
    for (const entry of this.entries.filter(hasOptions)) {
      for (const preset of entry.presets) {
        const input = this.inputFor({ options: { ...entry.options, ...preset.options }, seed: 1 }, profile);
        const offered = await pool
          .run('request', entry, 'offers', input, entry.options)
          .catch(logFailure(`Asking ${entry.id} for a preset`));
        if (offered === false) this.withheld.add(preset);
      }
    }
  }
}
