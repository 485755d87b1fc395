import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { openDevice } from './device.js';
import type { Link, LinkKind, Listener } from './link.js';

/** The first USB printer that is there now. Its number can change each time it is switched on. */
export function findUsbPrinter(folder = '/dev/usb'): string | undefined {
  try {
    const names = readdirSync(folder).filter((name) => /^lp\d+$/.test(name));
    const paths = names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).map((name) => join(folder, name));
    return paths.find((path) => statSync(path, { throwIfNoEntry: false })?.isCharacterDevice());
  } catch {
    return undefined;
  }
}

async function open(listener: Listener): Promise<Link> {
  const path = findUsbPrinter();
  if (!path) throw new Fault(phrase('No USB printer was found. Is it plugged in and switched on?'));
  return openDevice(path, listener);
}

export const usb: LinkKind = { example: 'usb', endpoint: (uri) => (uri === 'usb' ? { open } : null) };
