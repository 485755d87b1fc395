import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { quote, UsageError } from '../../base/errors.js';
import { chooseProfile, chooseRow, type PrinterSettings } from '../choose-profile.js';
import { device } from './device.js';
import { file } from './file.js';
import type { Endpoint, LinkKind } from './link.js';
import { mock } from './mock.js';
import { serial, serialLine } from './serial.js';
import { tcp } from './tcp.js';
import { usb } from './usb.js';

const LINKS: readonly LinkKind[] = [usb, serial, device, tcp, mock, file];

export function endpointFor(settings: PrinterSettings): Endpoint {
  const { uri } = settings;
  for (const kind of LINKS) {
    const endpoint = kind.endpoint(uri, chooseProfile(settings), chooseRow(settings, {}).name);
    if (endpoint) return endpoint;
  }
  throw new UsageError(
    `${quote(uri)} is not a printer. Write one of: ${LINKS.map(({ example }) => example).join(', ')}.`,
  );
}

/** Normalises a URI, so that two spellings of one printer compare equal. */
export function printerKey(uri: string): string {
  if (uri === 'usb' || uri.startsWith('/dev/usb/lp')) return 'usb';
  if (uri.startsWith('tcp:')) return uri.replace(/(:9100)?\/?$/, '').toLowerCase();
  const [, kind, path] = /^(mock:|file:|)(.*)/s.exec(uri) ?? [];
  if (kind === 'mock:' || kind === 'file:') return kind + resolve(path);
  // /dev/serial0 is a link to the port's own name.
  const port = resolve(serialLine(uri)?.path ?? path);
  return existsSync(port) ? realpathSync(port) : port;
}
