import { existsSync, readdirSync } from 'node:fs';
import type { FoundPrinter } from '../api/owner.js';
import { msg } from '../base/i18n.js';
import { findUsbPrinter } from '../printer/links/usb.js';

/** The printers that are plugged in now, and the serial ports that could have one. */
export function foundPrinters(dev = '/dev'): FoundPrinter[] {
  const adapters = existsSync(dev) ? readdirSync(dev).filter((name) => /^tty(USB|ACM)\d+$/.test(name)) : [];
  return [
    ...(findUsbPrinter(`${dev}/usb`) ? [{ uri: 'usb', title: msg('The USB printer') }] : []),
    ...adapters.map((name) => ({ uri: `serial:${dev}/${name}`, title: `A printer on the USB serial cable ${name}` })),
    ...(existsSync(`${dev}/serial0`)
      ? [{ uri: `serial:${dev}/serial0`, title: msg("A printer on the Pi's pins") }]
      : []),
  ];
}
