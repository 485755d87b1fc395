import { isDeepStrictEqual } from 'node:util';
import type { OwnerPage } from '../api/owner.js';
import type { Problem } from '../api/problem.js';
import { InputError, messageOf, phraseOf } from '../base/errors.js';
import { Lock } from '../base/lock.js';
import type { Log } from '../base/log.js';
import { phrase } from '../base/phrase.js';
import { leavesOf, type Table, valueAt } from '../base/tables.js';
import { scheduleWarnings } from '../config/cron.js';
import { printerSettings } from '../config/printer-settings.js';
import { problemText, SettingError } from '../config/problems.js';
import { type Config, moduleTables } from '../config/schema.js';
import type { PrinterSettings } from '../printer/choose-profile.js';
import { endpointFor } from '../printer/links/index.js';
import type { Profile } from '../printer/profiles.js';
import type { ModuleHealth } from '../render/module-health.js';
import type { RendererPool } from '../render/pool.js';
import { failureProblem, ownTrial, runTrials, trialsOf } from '../render/trials.js';
import { type PageChanges, pageChangesFile } from '../store/page-changes.js';
import { DamagedFile } from '../store/state-file.js';
import { entriesOf, isAmong, type SettingEntry } from './entries.js';
import { type Settings, SettingsLoader } from './load.js';

/**
 * A save, an undo or a restore makes new changes from those that are stored. A reload brings a new configuration file.
 * `history` says what becomes of the step that Undo takes back: by default, this change is that step.
 */
export type Update =
  { edit(changes: Table, before: Table | undefined): Table; history?: 'undo' | 'keep' | 'clear' } | { base: Config };

/** What to store after an edit. */
function withHistory(old: PageChanges, { edit, history }: Exclude<Update, { base: Config }>): PageChanges {
  const changes = edit(old.changes, old.before);
  if (history === 'clear') return { changes };
  if (history === 'keep') return { ...old, changes, before: old.before && edit(old.before, undefined) };
  if (isDeepStrictEqual(changes, old.changes)) return old;
  return { changes, before: old.changes, undone: (history === 'undo' && !old.undone) || undefined };
}

/** The parts of a running box that follow its settings. */
export interface SettingsFollower {
  /** Returns the profile that the printer would have with some settings. */
  profileOf(printer: PrinterSettings): Profile;
  /** Restarts whatever the configuration changes, such as the button or the server. Throws if one cannot start. */
  restartParts(config: Config): Promise<void>;
  /** The new settings are in force. */
  changed(previous: Settings): Promise<void>;
}

interface Parts {
  pool: RendererPool;
  health: ModuleHealth;
  log: Log;
}

/** At start-up and on a reload, changes that cannot be read do not stop the box. */
async function loadStored(base: Config, { pool, log }: Parts): Promise<[SettingsLoader, Settings, PageChanges]> {
  // A printer that is wrong may come from a flag, so the file is not blamed for it.
  endpointFor(printerSettings(base));
  let stored: PageChanges = { changes: {} };
  try {
    stored = pageChangesFile(base).read() ?? stored;
  } catch (error) {
    log.warn(`Any changes made on the owner's page are left out: ${messageOf(error)}`);
  }
  try {
    const loader = await SettingsLoader.create(base, pool, log);
    const settings = await loader.loadWhatFits(stored.changes, entriesOf(stored.changes), 'plain');
    for (const { problem } of settings.leftOut) log.warn(problemText(problem));
    return [loader, settings, stored];
  } catch (error) {
    throw error instanceof InputError && base.file
      ? new InputError(phrase('{name}: {text}', { name: base.file, text: error.phrase }))
      : error;
  }
}

/** The settings in force, and the one way to change them. */
export class LiveSettings {
  private readonly lock = new Lock();

  private constructor(
    private readonly parts: Parts,
    private loader: SettingsLoader,
    private inForce: Settings,
    private lastStored: PageChanges,
  ) {}

  static async load(base: Config, parts: Parts): Promise<LiveSettings> {
    return new LiveSettings(parts, ...(await loadStored(base, parts)));
  }

  get current(): Settings {
    return this.inForce;
  }

  get leftOutEntries(): SettingEntry[] {
    return this.inForce.leftOut.flatMap(({ entry }) => entry ?? []);
  }

  /** The settings that going back one change would alter, if there is one to go back to. */
  get lastChange(): OwnerPage['lastChange'] {
    const { changes, before, undone = false } = this.lastStored;
    const paths = [changes, before ?? {}].flatMap((each) => leavesOf(each).map(([path]) => path));
    const keys = paths.filter((path) => !isDeepStrictEqual(valueAt(changes, path), valueAt(before, path)));
    return before && { undone, keys };
  }

  /** What is on disk. If that is damaged beyond repair, what was last read or written. */
  stored(): PageChanges {
    try {
      return pageChangesFile(this.loader.base).read() ?? { changes: {} };
    } catch (error) {
      if (error instanceof DamagedFile) return this.lastStored;
      throw new InputError(phrase('Nothing was changed: {cause}', { cause: phraseOf(error) }));
    }
  }

  /**
   * Loads changes, and makes a receipt for each setting that differs from those in force. Throws if one cannot print.
   * Only an entry that is left out already may stay so, unless `mayLeaveOut` says more.
   */
  async tryOut(
    changes: Table,
    profileOf: (printer: PrinterSettings) => Profile,
    mayLeaveOut?: 'any',
  ): Promise<[Settings, Problem[]]> {
    const optional = entriesOf(changes).filter((entry) => mayLeaveOut || isAmong(this.leftOutEntries, entry));
    const next = await this.loader.loadWhatFits(changes, optional, 'trial');
    const passed = trialsOf(this.inForce.config, this.inForce.catalogue);
    const { failures, warnings } = await runTrials(next, {
      pool: this.parts.pool,
      lane: 'trial',
      profile: profileOf(next.printer),
      passed,
    });
    if (failures.length > 0) throw new SettingError(failureProblem(failures[0].trial, failures[0].error));
    return [next, [...scheduleWarnings(next.config), ...warnings]];
  }

  /**
   * A save, an undo, a restore or a reload: merge, load and try, write, apply. Returns the warnings. If any step fails it
   * throws, with the old settings in force and on disk. Updates run one at a time, and presses do not wait for them.
   */
  update(update: Update, follower: SettingsFollower): Promise<Problem[]> {
    return this.lock.run(async () => {
      const previous = this.inForce;
      const file = pageChangesFile(this.loader.base);
      let loader = this.loader;
      let next = previous;
      let stored = this.lastStored;
      let warnings = [] as Problem[];
      let overwritten: PageChanges | undefined;

      if ('base' in update) {
        // Load. A reload writes nothing, and a module that cannot print is only warned of afterwards.
        if (update.base.state !== previous.config.state) throw new Error('A new state folder needs a restart.');
        await this.parts.pool.stop('owners');
        [loader, next, stored] = await loadStored(update.base, this.parts);
      } else {
        // Merge with what is stored, then load and try.
        const old = this.stored();
        stored = withHistory(old, update);
        [next, warnings] = await this.tryOut(
          stored.changes,
          follower.profileOf,
          update.history === 'undo' ? 'any' : undefined,
        );

        // Write.
        await nothingChangedIfFails(() => file.write(stored));
        overwritten = old;
      }

      // Apply, or go back.
      try {
        await nothingChangedIfFails(() => follower.restartParts(next.config));
      } catch (error) {
        if (overwritten) file.write(overwritten);
        await follower.restartParts(previous.config);
        throw error;
      }
      if (loader !== this.loader) this.parts.health.clear();
      this.loader = loader;
      this.inForce = next;
      this.lastStored = stored;
      await follower.changed(previous);
      return warnings;
    });
  }

  /** Tries every setting in force. Those that cannot print become failing, and the warnings are logged. */
  async check(profile: Profile): Promise<void> {
    const { pool, health, log } = this.parts;
    const settings = this.inForce;
    // A built-in module that the owner has not touched is known to print, and trying it would slow every start.
    const tables = moduleTables(settings.config);
    const passed = settings.catalogue.entries
      .filter(({ id, isBuiltIn, weight }) => isBuiltIn && weight > 0 && Object.keys(tables[id] ?? {}).length === 0)
      .map(ownTrial);
    const { failures, warnings } = await runTrials(settings, { pool, lane: 'request', profile, passed });
    for (const { trial, error } of failures) health.failed(trial, error);
    for (const warning of [...scheduleWarnings(settings.config), ...warnings]) log.warn(problemText(warning));
  }

  /** Runs a task when no update is under way. */
  between(task: () => Promise<void>): Promise<void> {
    return this.lock.run(task);
  }
}

async function nothingChangedIfFails(step: () => void | Promise<void>): Promise<void> {
  try {
    await step();
  } catch (error) {
    throw new InputError(phrase('Nothing was changed: {cause}', { cause: phraseOf(error) }));
  }
}
