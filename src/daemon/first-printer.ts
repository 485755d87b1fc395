import { existsSync, readFileSync } from 'node:fs';
import { decodeText } from '../base/decode-text.js';
import { quote } from '../base/errors.js';
import type { Table } from '../base/tables.js';
import { answeringBaud } from '../printer/guide.js';
import { Printer } from '../printer/printer.js';
import { foundPrinters } from '../settings/found-printers.js';

// The PIN comes on paper, so a printer that is not on USB has to be named before anyone can log in. A file on the card does that.

/** Windows hides a file's ending, so people often give it twice. */
const NAMES = ['printer.txt', 'printer.txt.txt', 'printer'];
const PROBE_TIMEOUT_MS = 2000;

async function answersAt(uri: string, baud: number): Promise<boolean> {
  const printer = new Printer({ uri, overrides: { baud }, timeoutMs: PROBE_TIMEOUT_MS });
  await printer.check();
  await printer.close();
  return printer.facts.answers;
}

/** Returns the [printer] settings that the file asks for, if there is one. It holds `serial`, `serial 9600` or an address. */
export async function printerOnCard(folder = '/boot/firmware', dev = '/dev'): Promise<Table | undefined> {
  const path = NAMES.map((name) => `${folder}/${name}`).find((each) => existsSync(each));
  if (!path) return undefined;
  const text = decodeText(readFileSync(path)).trim().toLowerCase();
  const [isSerial, speed] = /^serial\s*([\d,.]*)$/.exec(text) ?? [];
  if (!isSerial) {
    if (/^(tcp:\/\/)?[\w-]+(\.[\w-]+)+(:\d+)?\/?$/.test(text)) return { uri: `tcp://${text.replace('tcp://', '')}` };
    throw new Error(`${path} has ${quote(text)}, and needs "serial", "serial 9600" or a printer's address.`);
  }
  // An adapter that is plugged in comes before the Pi's own pins.
  const uri = foundPrinters(dev).find((each) => each.uri.startsWith('serial:'))?.uri;
  if (!uri) throw new Error(`${path} asks for a serial printer, and the box has no serial port.`);
  const baud = speed ? Number(speed.replace(/\D/g, '')) : await answeringBaud((each) => answersAt(uri, each));
  return { uri, ...(baud && { baud }) };
}
