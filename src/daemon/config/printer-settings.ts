import { join } from 'node:path';
import type { Paper } from '../../paper/module.js';
import { findUsbPrinter } from '../../printer/links/usb.js';
import type { PrinterSettings } from '../../printer/printer.js';
import { dotsPerMm, PROFILES, type Profile } from '../../printer/profiles.js';
import type { Config } from './schema.js';

/** The named profile, with the owner's overrides. */
export function profileOf(config: Config): Profile {
  const { uri, profile, paper, timeout_seconds: _timeout, ...overrides } = config.printer;
  const base = PROFILES[profile ?? (paper === 80 ? 'generic-80' : 'generic-58')];
  // A profile for this paper knows its head better than the usual width does.
  const suits = paper === undefined || base.dots >= 512 === (paper === 80);
  const slowLine = !profile && Number(/^serial:.*baud=(\d+)/.exec(uri ?? '')?.[1] ?? overrides.baud) <= 9600;
  return { ...base, ...(!suits && { dots: paper === 80 ? 576 : 384 }), ...(slowLine && { draft: true }), ...overrides };
}

export function paperOf(profile: Profile, draft: boolean): Paper {
  return { width: profile.dots, dotsPerMm: dotsPerMm(profile), grain: draft ? 2 : 1 };
}

/** With no printer named: a USB printer if there is one, else the mock. The service always waits for USB. */
export function printerSettings(config: Config, neverMock: boolean): PrinterSettings {
  const uri = config.printer.uri ?? (neverMock || findUsbPrinter() ? 'usb' : `mock:${join(config.state, 'mock')}`);
  return { uri, profile: profileOf(config), timeoutMs: config.printer.timeout_seconds * 1000 };
}
