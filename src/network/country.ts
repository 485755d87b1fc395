import { outputOf } from '../base/command-output.js';
import { InputError } from '../base/errors.js';
import { readText } from '../base/files.js';
import { phrase } from '../base/phrase.js';
import { runRootJob } from '../base/root-job.js';

/** Where raspi-config stores the country, and where set-country.sh does on plain Debian. */
const STORES = ['/boot/firmware/cmdline.txt', '/etc/modprobe.d/mazebox-country.conf'];

/** The codes that raspi-config accepts. */
export function countryCodes(): string[] {
  return readText('/usr/share/zoneinfo/iso3166.tab').match(/^[A-Z]{2}(?=\t)/gm) ?? [];
}

/** The country that was set, as two letters. The radio is asked last: once connected, it reports the router's. */
export async function currentCountry(): Promise<string | null> {
  const stored = /ieee80211_regdom=([A-Z]{2})/.exec(STORES.map(readText).join('\n'))?.[1];
  return stored ?? /^country ([A-Z]{2}):/m.exec((await outputOf('/usr/sbin/iw', 'reg', 'get')) ?? '')?.[1] ?? null;
}

export async function setCountry(code: unknown): Promise<void> {
  if (typeof code !== 'string' || !countryCodes().includes(code))
    throw new InputError(phrase('A country is two capitals from ISO 3166, such as GB.'));
  if (!(await runRootJob('country', code)))
    throw new InputError(
      phrase('{code} could not be set as the country. "journalctl -u mazebox-country" can tell why.', { code }),
    );
}
