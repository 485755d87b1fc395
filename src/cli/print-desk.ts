import { EventEmitter } from 'node:events';
import { resolve } from 'node:path';
import { printerSettings, profileOf } from '../daemon/config/printer-settings.js';
import type { Config } from '../daemon/config/schema.js';
import { findHolder, type Holder, lockState } from '../daemon/state-lock.js';
import { knownToken } from '../daemon/token.js';
import { InputError } from '../errors.js';
import type { PressRequest, ReceiptRecord } from '../server/api.js';
import { printThrough } from './daemon-client.js';

/** Where a command hands in its receipts: to the daemon if that holds the printer, or else to the printer itself. */
export interface Desk {
  uri: string;
  print(request: PressRequest): Promise<ReceiptRecord>;
  close(): Promise<void>;
}

/** Two ways of writing one printer come out the same. */
function identity(uri: string): string {
  if (uri === 'usb' || uri.startsWith('/dev/usb/lp')) return 'usb';
  return uri
    .replace(/\?.*|:9100\/?$/, '')
    .replace(/^(mock|file):(.*)/, (_all, kind: string, path: string) => `${kind}:${resolve(path)}`);
}

/** The daemon that holds the configured printer, if there is one. */
async function daemonWithPrinter(config: Config): Promise<Required<Holder> | null> {
  const holder = await findHolder(config.state);
  const { uri } = config.printer;
  return holder?.url && holder.printer && (!uri || identity(uri) === identity(holder.printer))
    ? (holder as Required<Holder>)
    : null;
}

async function ownDesk(config: Config): Promise<Desk> {
  const [{ commandLog }, { Presses }, { Maker }, { openRecords }, { Printer }] = await Promise.all([
    import('../daemon/log.js'),
    import('../daemon/presses.js'),
    import('../daemon/receipts/maker.js'),
    import('../daemon/records.js'),
    import('../printer/printer.js'),
  ]);
  const log = commandLog();
  const printer = new Printer(printerSettings(config, false));
  const maker = await Maker.open(config, log, true);
  // Only one process may write the journal.
  const unlock = await lockState(config.state, () => ({ pid: process.pid, daemon: false }));
  const records = openRecords(unlock ? config.state : undefined, log);
  const presses = new Presses(config, maker, printer, { ...records, events: new EventEmitter(), log }, true);
  return {
    uri: printer.settings.uri,
    async print(request: PressRequest): Promise<ReceiptRecord> {
      const record = await presses.press(request, 'command');
      await presses.spooler.idle();
      return records.journal.get(record.id) ?? record;
    },
    async close(): Promise<void> {
      maker.close();
      await Promise.all([printer.close(), records.album.flushed()]);
      unlock?.();
    },
  };
}

export async function openDesk(config: Config, paperNamed: boolean): Promise<Desk> {
  const daemon = await daemonWithPrinter(config);
  if (!daemon) return ownDesk(config);
  if (paperNamed && profileOf(config).dots >= 512 !== daemon.dots >= 512) {
    throw new InputError(
      `The daemon holds the printer, and has it as ${daemon.dots} dots wide. Leave out --paper, or change the daemon's configuration.`,
    );
  }
  return {
    uri: daemon.printer,
    print: (request) => printThrough(daemon.url, knownToken(config), request),
    close: async () => {},
  };
}
