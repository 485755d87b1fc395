import { join } from 'node:path';
import { findUsbPrinter } from '../../printer/links/usb.js';
import type { PrinterSettings } from '../../printer/printer.js';
import { PROFILES, type Profile } from '../../printer/profiles.js';
import type { Config, PrinterOverrides } from './schema.js';

/** The named profile, with the owner's overrides. */
export function profileOf(config: Pick<Config, 'printer'>): Profile {
  const { uri, profile, paper, timeout_seconds: _timeout, ...overrides } = config.printer;
  const base = PROFILES[profile ?? (paper === 80 ? 'generic-80' : 'generic-58')];
  // A profile for this paper knows its head better than the usual width does.
  const suits = paper === undefined || base.dots >= 512 === (paper === 80);
  const slowLine = !profile && Number(/^serial:.*baud=(\d+)/.exec(uri ?? '')?.[1] ?? overrides.baud) <= 9600;
  return { ...base, ...(!suits && { dots: paper === 80 ? 576 : 384 }), ...(slowLine && { draft: true }), ...overrides };
}

/** With no printer named: a USB printer if there is one, else the mock. `overrides` are a command's own. */
export function printerSettings(config: Config, overrides: PrinterOverrides = {}): PrinterSettings {
  const { dots: _dots, ...withoutDots } = config.printer;
  const printer = { ...(overrides.paper ? withoutDots : config.printer), ...overrides };
  const uri = printer.uri ?? (findUsbPrinter() ? 'usb' : `mock:${join(config.state, 'mock')}`);
  return { uri, profile: profileOf({ printer }), timeoutMs: printer.timeout_seconds * 1000 };
}
