import { InputError, messageOf } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { leavesOf, type Table, withValue } from '../base/tables.js';
import { withPage } from '../config/load.js';
import { printerSettings } from '../config/printer-settings.js';
import type { Config } from '../config/schema.js';
import { scheduleWarnings } from '../daemon/schedules.js';
import type { PrinterSettings } from '../printer/choose-profile.js';
import { endpointFor } from '../printer/links/index.js';
import type { Profile } from '../printer/profiles.js';
import { createRenderers, loadCatalogue, type Renderers } from '../render/catalogue.js';
import { Modules } from '../render/receipt-maker.js';
import { storedChanges } from '../store/page-changes.js';

/** A configuration whose form has been checked, with what follows from it. */
export interface Settings {
  config: Config;
  modules: Modules;
  printer: PrinterSettings;
  /** A sentence for each change of the owner's page that is not in force. */
  leftOut: string[];
}

/** Throws the error that starting with a configuration would, short of touching hardware. */
export async function settingsOf(config: Config, log: Log, renderers: Renderers): Promise<Settings> {
  const printer = printerSettings(config);
  endpointFor(printer);
  const modules = new Modules(config, await loadCatalogue(config, renderers, log), renderers, log);
  return { config, printer, modules, leftOut: [] };
}

/**
 * The file's settings with the page's changes over them. The file may have changed under those, so any that no longer
 * fit are left out: they must not stop the box, on whose page they can be mended.
 */
export async function loadSettings(base: Config, log: Log, renderers = createRenderers(log)): Promise<Settings> {
  const { changes, fault } = storedChanges(base.state);
  const leftOut = fault ? [`Any changes made on the owner's page are left out: ${fault}`] : [];
  const attempt = async (some: Table): Promise<Settings> => settingsOf(withPage(base, some), log, renderers);
  const blameFile = (error: unknown): never => {
    throw error instanceof InputError && base.file ? new InputError(`${base.file}: ${error.message}`) : error;
  };
  let settings = leavesOf(changes).length > 0 ? await attempt(changes).catch(() => undefined) : undefined;
  if (!settings) {
    // A printer that is none may come from a flag, so the file is not named for it.
    endpointFor(printerSettings(base));
    settings = await attempt({}).catch(blameFile);
    for (const [path, value] of leavesOf(changes)) {
      try {
        settings = await attempt(withValue(settings.config.layers.page, path, value));
      } catch (error) {
        leftOut.push(`The change to ${path.join('.')} on the owner's page is left out: ${messageOf(error)}`);
      }
    }
  }
  for (const says of leftOut) log.warn(says);
  return { ...settings, leftOut };
}

/** What is well formed and will not do what its owner expects. A setting that cannot print shows in `modules.failing`. */
export async function trySettings(
  { config, modules }: Settings,
  profile: Profile,
  before?: Settings,
): Promise<string[]> {
  return [...scheduleWarnings(config), ...(await modules.tryAll(profile, before?.modules))];
}
