import { existsSync, readdirSync } from 'node:fs';
import type { FoundPrinter } from '../api/owner.js';
import { phrase } from '../base/phrase.js';
import { findUsbPrinter } from '../printer/links/usb.js';

/** The printers that are plugged in now, and the serial ports that could have one. */
export function foundPrinters(dev = '/dev'): FoundPrinter[] {
  const adapters = existsSync(dev) ? readdirSync(dev).filter((name) => /^tty(USB|ACM)\d+$/.test(name)) : [];
  return [
    ...(findUsbPrinter(`${dev}/usb`) ? [{ uri: 'usb', title: phrase('The USB printer') }] : []),
    ...adapters.map((name) => ({
      uri: `serial:${dev}/${name}`,
      title: phrase('A printer on the USB serial cable {name}', { name }),
    })),
    ...(existsSync(`${dev}/serial0`)
      ? [{ uri: `serial:${dev}/serial0`, title: phrase("A printer on the Pi's pins") }]
      : []),
  ];
}
