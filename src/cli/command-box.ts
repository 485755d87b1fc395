import { devNull } from 'node:os';
import type { ModuleListing, PressRequest, ReceiptRecord, Status } from '../api/public.js';
import { overrideOf } from '../config/layers.js';
import { type ConfigFlags, loadConfig } from '../config/load.js';
import type { Config, PrinterOverrides } from '../config/schema.js';
import type { Block } from '../paper/module.js';
import { printerKey } from '../printer/links/index.js';
import type { PrinterReport } from '../printer/printer.js';
import { takeState } from '../store/machine-lock.js';
import { knownToken } from '../store/token.js';
import { askDaemon } from './daemon-client.js';

/** The box that prints for a command: the daemon's if that has the printer, or else one of its own for a moment. */
export interface CommandBox {
  status: Status;
  modules: ModuleListing[];
  printerReport(): Promise<PrinterReport>;
  /** Gives the receipt at its end. With a notice, that is printed in place of a module's receipt. */
  print(request: PressRequest, notice?: Block[]): Promise<ReceiptRecord>;
  close(): Promise<void>;
}

async function ownBox(config: Config, state: string | undefined): Promise<CommandBox> {
  const [{ Box }, { press }, { commandLog }] = await Promise.all([
    import('../daemon/box.js'),
    import('../press/press.js'),
    import('../base/log.js'),
  ]);
  const box = await Box.open(config, commandLog(), state);
  await box.holdPrinter();
  // The printer may say how wide it is, and so what fits.
  await box.printer.check();
  return {
    status: box.status(),
    modules: box.modules.list(),
    printerReport: async () => box.printer.report,
    print: async (request, notice) => press(box, { ...(await box.read(request, 'command')), notice }),
    close: () => box.close(),
  };
}

/** What the flags and the variables say of the printer, without the file. */
function overridesIn(flags: ConfigFlags): PrinterOverrides | undefined {
  const { uri: _uri, timeout_seconds: _timeout, ...overrides } = loadConfig({ ...flags, config: devNull }).printer;
  return Object.keys(overrides).length > 0 ? overrides : undefined;
}

export async function openBox(config: Config, flags: ConfigFlags): Promise<CommandBox> {
  const daemon = await takeState(config.state);
  if (!daemon) return ownBox(config, config.state);
  const { url, key, file, printer = '', replaces } = daemon;
  const { uri = printer } = config.printer;
  const isReplaced = uri === replaces && !overrideOf(config.layers, ['printer', 'uri']);
  // The journal is the daemon's, and tells of its printer only.
  if (!url || (printerKey(uri) !== printerKey(printer) && !isReplaced)) return ownBox(config, undefined);
  if (!key) throw new Error('An older mazebox daemon has the printer. Restart it, or run "sudo mazebox install".');
  if (config.file && config.file !== file && config.file !== devNull)
    console.error(`The daemon has the printer, so its settings hold, and not those in ${config.file}.`);
  const headers = { 'Mazebox-Command': key, Authorization: `Bearer ${knownToken(config) ?? ''}` };
  return {
    status: await askDaemon(url, 'status'),
    modules: await askDaemon(url, 'modules'),
    printerReport: () => askDaemon(url, 'printer'),
    print: (request, notice) => askDaemon(url, 'command', { request, notice, printer: overridesIn(flags) }, headers),
    close: async () => {},
  };
}
