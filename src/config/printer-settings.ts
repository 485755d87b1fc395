import { join } from 'node:path';
import { chooseProfile, type PrinterSettings } from '../printer/choose-profile.js';
import { findUsbPrinter } from '../printer/links/usb.js';
import type { Profile } from '../printer/profiles.js';
import type { Config, PrinterOverrides } from './schema.js';

/** With no printer named: a USB printer if there is one, else the mock. `more` are a command's own settings. */
export function printerSettings(config: Config, more: PrinterOverrides = {}): PrinterSettings {
  const { dots: _dots, ...withoutDots } = config.printer;
  const { uri, profile, paper, timeout_seconds, ...overrides } = {
    ...(more.paper ? withoutDots : config.printer),
    ...more,
  };
  const usual = (): string => (findUsbPrinter() ? 'usb' : `mock:${join(config.state, 'mock')}`);
  return { uri: uri ?? usual(), profile, paper, overrides, timeoutMs: timeout_seconds * 1000 };
}

/** The profile that the configuration gives, with no printer to ask. */
export function profileOf(config: Config): Profile {
  return chooseProfile(printerSettings(config));
}
