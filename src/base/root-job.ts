import { existsSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { outputOf } from './command-output.js';

export const RUNTIME_FOLDER: string = process.env.RUNTIME_DIRECTORY ?? '/run/mazebox';
const WAIT_MS = 40_000;

/**
 * Has root do what the service may not, and returns whether it succeeded. The service writes a file, which
 * mazebox-NAME.path watches and mazebox-NAME.service removes when it is done.
 */
export async function runRootJob(name: 'country' | 'clock' | 'wipe-boot', input: string): Promise<boolean> {
  const request = join(RUNTIME_FOLDER, name);
  await writeFile(`${request}.new`, input);
  await rename(`${request}.new`, request);
  for (const end = performance.now() + WAIT_MS; performance.now() < end; await sleep(200))
    if (!existsSync(request))
      return (await outputOf('systemctl', 'show', '--value', '--property=Result', `mazebox-${name}`)) === 'success';
  await rm(request, { force: true });
  return false;
}
