import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Finding, OwnerPage, Preview } from '../api/owner.js';
import type { PressRequest } from '../api/public.js';
import { InputError, messageOf, sentence } from '../base/errors.js';
import type { Lock } from '../base/lock.js';
import type { Log } from '../base/log.js';
import { isTable, leavesOf, type Table, valueAt, withValue } from '../base/tables.js';
import { fieldsOf } from '../config/form-fields.js';
import { flatten, originsOf, overrideOf, patched } from '../config/layers.js';
import { withPage } from '../config/load.js';
import { isUploaded, logoAsText } from '../config/logo.js';
import { allowedPart, faultOfChoice, type Offer } from '../config/page-keys.js';
import { phonesOf } from '../config/phones.js';
import type { Config } from '../config/schema.js';
import type { Box } from '../daemon/box.js';
import type { Greeter } from '../daemon/onboarding.js';
import { Door } from '../http/owner-auth.js';
import { type Request, readRequest } from '../press/request.js';
import { PROFILES } from '../printer/profiles.js';
import { TEST_PAGE } from '../render/messages.js';
import { pageFile, storedChanges } from '../store/page-changes.js';
import { foundPrinters } from './found-printers.js';
import { type Settings, settingsOf } from './load.js';
import { Workbench } from './preview.js';

const BACKUP = { format: 'mazebox-backup', version: 1 };
const backupForm = z.object({ format: z.literal(BACKUP.format), version: z.int(), settings: z.custom<Table>(isTable) });

/** What the desk needs of the daemon. */
export interface Keeper {
  /** Held while settings change. */
  changing: Lock;
  /** Puts settings in force once `store` has succeeded, or else throws with nothing changed. */
  take(settings: Settings, store: () => void): Promise<void>;
  /** Tells the screens and the lamp of a change. */
  announce(): void;
  doctor(): Promise<Finding[]>;
}

function refuse(error: InputError): never {
  throw error;
}

function withoutSecrets(config: Config): Table {
  const { file: _file, layers: _layers, server, ...rest } = config;
  return { ...rest, server: { ...server, token: undefined, phones: phonesOf(config) } };
}

/** All that the owner can do without a terminal. */
export class Desk {
  readonly door: Door;
  readonly workbench: Workbench;

  constructor(
    private readonly box: Box,
    readonly keeper: Keeper,
    readonly greeter: Greeter,
    private readonly log: Log,
  ) {
    this.door = new Door(box.config.state);
    this.workbench = new Workbench(box);
  }

  private offer(): Offer {
    const { config, modules } = this.box;
    const forms = [...modules.catalogue.entries.values()].map((entry) => {
      const { id, title, ownWeight, schema, presets, words } = entry;
      return { id, title, weight: ownWeight, fields: fieldsOf(schema), presets, words, private: entry.private };
    });
    // A printer that was chosen stays a choice while it is switched off.
    const chosen = valueAt(config.layers.page, ['printer', 'uri']);
    const printers = foundPrinters();
    if (typeof chosen === 'string' && !chosen.startsWith('tcp:') && !printers.some(({ uri }) => uri === chosen))
      printers.push({ uri: chosen, title: `The printer that was at ${chosen}` });
    return { base: withPage(config, {}), modules: forms, printers };
  }

  /** The settings in force. */
  settings(): Table {
    const { config, modules } = this.box;
    return modules
      .list()
      .reduce((all, { id, weight }) => withValue(all, ['modules', id, 'weight'], weight), withoutSecrets(config));
  }

  page(): OwnerPage {
    const { config, leftOut } = this.box.settings;
    const { base, modules, printers } = this.offer();
    return {
      settings: this.settings(),
      under: withoutSecrets(base),
      origins: originsOf(config.layers).map(({ path, origin, hides }) => ({ path, origin, hides })),
      modules,
      printers,
      profiles: Object.keys(PROFILES),
      canUndo: storedChanges(config.state).before !== undefined,
      leftOut,
      systemTimeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      status: this.box.status(),
    };
  }

  private changesWith(patch: Table): Table {
    const { layers } = this.box.config;
    const allowed = allowedPart(this.offer(), patch, refuse);
    for (const [path] of leavesOf(allowed)) {
      const origin = overrideOf(layers, path);
      if (origin) throw new InputError(`${path.join('.')} is set by ${origin}, so it cannot be changed here.`);
    }
    return patched(layers, allowed);
  }

  /** Tries the changes, stores them and only then puts them in force. Gives the warnings. */
  private commit(wanted: () => Table): Promise<string[]> {
    const { box, keeper, log } = this;
    return keeper.changing.run(async () => {
      const [changes, old] = [wanted(), storedChanges(box.config.state)];
      const config = withPage(box.config, changes);
      const warnings = await this.workbench.check(config);
      const settings = await settingsOf(config, log, box.renderers);
      const before = isDeepStrictEqual(changes, old.changes) ? old.before : old.changes;
      await keeper
        .take(settings, () => pageFile(config.state).write({ changes, before }))
        .catch((error: unknown) => refuse(new InputError(sentence(`Nothing was changed: ${messageOf(error)}`))));
      log.info("The settings were changed on the owner's page.");
      return warnings;
    });
  }

  save(patch: Table): Promise<string[]> {
    return this.commit(() => this.changesWith(patch));
  }

  /** An undo is a change too, so a second one brings back what the first took away. */
  undo(): Promise<string[]> {
    return this.commit(
      () => storedChanges(this.box.config.state).before ?? refuse(new InputError('There is no change to undo.')),
    );
  }

  /** All that the page could have set, also where the file sets it, so that it serves for a new box too. */
  async backup(): Promise<Table> {
    const { config, modules } = this.box;
    const { page } = config.layers;
    let settings = flatten({ ...config.layers, usual: {}, overrides: [] });
    for (const [path, value] of leavesOf(page)) if (value === '') settings = withValue(settings, path, '');
    const { logo } = modules.catalogue.owner;
    if (logo && !isUploaded(config.receipt.logo))
      settings = withValue(settings, ['receipt', 'logo'], await logoAsText(logo.png));
    return { ...BACKUP, settings: allowedPart(this.offer(), structuredClone(settings), () => {}) };
  }

  /** The backup takes the place of all the page's changes. */
  restore(given: unknown): Promise<string[]> {
    const backup = backupForm.safeParse(given).data;
    if (!backup) throw new InputError('That file is not a backup of a mazebox.');
    if (backup.version !== BACKUP.version)
      throw new InputError('That backup was made by a newer mazebox. Upgrade this one first.');
    return this.commit(() => {
      const offer = this.offer();
      // A USB printer need not be switched on for this.
      offer.printers.push({ uri: 'usb', title: '' });
      return patched(offer.base.layers, allowedPart(offer, backup.settings, refuse));
    });
  }

  /** A press with no options but those that the page's forms offer. */
  pressFrom(choice: PressRequest): Request {
    const fault = faultOfChoice(this.offer(), choice);
    if (fault) throw new InputError(`That cannot be printed: ${fault}.`);
    return readRequest(choice, 'http');
  }

  /** A receipt as it would be with a patch, which is not saved. */
  preview(patch: Table, press: PressRequest): Promise<Preview> {
    const fault = press.module === TEST_PAGE ? undefined : faultOfChoice(this.offer(), press);
    if (fault) throw new InputError(`There is no such preview: ${fault}.`);
    return this.workbench.preview(withPage(this.box.config, this.changesWith(patch)), press);
  }
}
