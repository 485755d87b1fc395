import { existsSync, readdirSync } from 'node:fs';
import type { FoundPrinter } from '../api/owner.js';
import { boardName } from '../base/board.js';
import { phrase } from '../base/phrase.js';
import { findUsbPrinter } from '../printer/links/usb.js';

/** The printers that are plugged in now, and the serial ports that could have one. */
export function foundPrinters(dev = '/dev', board = boardName()): FoundPrinter[] {
  const adapters = existsSync(dev) ? readdirSync(dev).filter((name) => /^tty(USB|ACM)\d+$/.test(name)) : [];
  // On a Pi 5, serial0 is the small socket for debugging, and not the header.
  const header = /Raspberry Pi (5|Compute Module 5)/.test(board) ? `${dev}/ttyAMA0` : `${dev}/serial0`;
  return [
    ...(findUsbPrinter(`${dev}/usb`) ? [{ uri: 'usb', title: phrase('The USB printer') }] : []),
    ...adapters.map((name) => ({
      uri: `serial:${dev}/${name}`,
      title: phrase('A printer on the USB serial cable {name}', { name }),
    })),
    ...(existsSync(header) ? [{ uri: `serial:${header}`, title: phrase("A printer on the Pi's pins") }] : []),
  ];
}
