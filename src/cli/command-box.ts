import { devNull } from 'node:os';
import type { ModuleListing, PressRequest, Status } from '../api/public.js';
import { overrideOf } from '../config/layers.js';
import { type ConfigFlags, loadConfig } from '../config/load.js';
import type { Config, PrinterOverrides } from '../config/schema.js';
import type { Block } from '../paper/module.js';
import type { BatchItem } from '../press/batch-plan.js';
import type { CommandResult } from '../press/press.js';
import { printerKey } from '../printer/links/index.js';
import type { PrinterReport } from '../printer/printer.js';
import type { PrinterStatus } from '../printer/status.js';
import { takeState } from '../store/machine-lock.js';
import { knownToken } from '../store/token.js';
import { askDaemon } from './daemon-client.js';

/**
 * What a command prints through: the running daemon if that has the printer, and otherwise a temporary box in this
 * process.
 */
export interface CommandBox {
  printer: Omit<Status['printer'], 'mock'>;
  modules: ModuleListing[];
  printerReport(): Promise<PrinterReport>;
  printerStatus(): Promise<PrinterStatus>;
  /** Resolves when the receipt has ended. A `notice` is printed in place of a module's receipt. */
  print(request: PressRequest, more?: { notice?: Block[]; personal?: BatchItem['personal'] }): Promise<CommandResult>;
  close(): Promise<void>;
}

async function ownBox(config: Config, state: string | undefined): Promise<CommandBox> {
  const { buildBox } = await import('../daemon/box.js');
  const { commandLog } = await import('../base/log.js');
  const { pressForCommand } = await import('../press/press.js');
  const { settings, turns, printer, press, reader, close } = await buildBox(config, commandLog(), state);
  await turns.hold();
  // The printer may report its width, which decides what fits.
  await printer.check();
  return {
    printer: { ...printer.status, ...printer.facts },
    modules: settings.current.catalogue.list(),
    printerReport: async () => printer.report,
    printerStatus: () => printer.check(),
    print: async (request, more) => pressForCommand(press, await reader.readCommand({ request, ...more })),
    close,
  };
}

/** What the flags and the variables say of the printer, without the file. */
function overridesIn(flags: ConfigFlags): PrinterOverrides | undefined {
  const { uri: _uri, timeout_seconds: _timeout, ...overrides } = loadConfig({ ...flags, config: devNull }).printer;
  return Object.keys(overrides).length > 0 ? overrides : undefined;
}

export async function openBox(config: Config, flags: ConfigFlags): Promise<CommandBox> {
  const lock = await takeState(config.state);
  if ('release' in lock) return ownBox(config, config.state);
  const { url, key, file, printer = '', replaces } = lock.holder;
  const { uri = printer } = config.printer;
  const isReplaced = uri === replaces && !overrideOf(config.layers, ['printer', 'uri']);
  // The journal belongs to the daemon, and covers only its printer.
  if (!url || (printerKey(uri) !== printerKey(printer) && !isReplaced)) return ownBox(config, undefined);
  if (config.file && config.file !== file && config.file !== devNull)
    console.error(`The daemon has the printer, so its settings hold, and not those in ${config.file}.`);
  const headers = { 'Mazebox-Command': key, Authorization: `Bearer ${knownToken(config) ?? ''}` };
  return {
    printer: (await askDaemon<Status>(url, 'status')).printer,
    modules: await askDaemon(url, 'modules'),
    printerReport: () => askDaemon(url, 'printer'),
    printerStatus: async () => (await askDaemon<Status>(url, 'status')).printer,
    print: (request, more) =>
      askDaemon(
        url,
        'command',
        {
          request,
          ...more,
          printer: overridesIn(flags),
          language: overrideOf(config.layers, ['language']) && config.language,
        },
        headers,
      ),
    close: async () => {},
  };
}
