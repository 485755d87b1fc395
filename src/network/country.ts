import { existsSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { outputOf } from '../base/command-output.js';
import { InputError } from '../base/errors.js';

const WAIT_MS = 30_000;

/** The country whose rules the radio follows, as two letters. */
export async function currentCountry(): Promise<string | null> {
  return /^country ([A-Z]{2}):/m.exec((await outputOf('/usr/sbin/iw', 'reg', 'get')) ?? '')?.[1] ?? null;
}

/**
 * Only root can set the country. The service writes a file, which mazebox-country.path watches and its service removes.
 */
export async function setCountry(code: unknown): Promise<void> {
  if (typeof code !== 'string' || !/^[A-Z]{2}$/.test(code))
    throw new InputError('A country is two capitals, such as GB.');
  const request = join(process.env.RUNTIME_DIRECTORY ?? '/run/mazebox', 'country');
  await writeFile(`${request}.new`, code);
  await rename(`${request}.new`, request);
  for (const end = performance.now() + WAIT_MS; performance.now() < end; await sleep(300))
    if (!existsSync(request) && (await currentCountry()) === code) return;
  await rm(request, { force: true });
  throw new InputError(`The radio did not take ${code} as its country. "journalctl -u mazebox-country" can tell why.`);
}
