import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import type { ConfigFlags } from '../../config/load.js';
import { findHolder } from '../../store/machine-lock.js';
import { knownToken } from '../../store/token.js';
import { kioskCommand, pageIsMissing, tidyBrowserData } from '../../system/kiosk.js';
import { examples, wholeNumber } from '../flags.js';

interface Flags extends ConfigFlags {
  browserData?: string;
  wait: number;
}

const KILL_MS = 5000;

/** Chromium would show an error page without the daemon, and stay on it. */
async function daemonUrl(state: string): Promise<string> {
  let url = (await findHolder(state))?.url;
  if (!url) console.error('Waiting for the mazebox daemon.');
  for (; !url; url = (await findHolder(state))?.url) await sleep(500);
  return url;
}

/** Runs cage. Returns its exit status, or `no-page` if it was ended because its page did not load or has crashed. */
async function show([program, ...args]: string[], state: string, seconds: number): Promise<number | 'no-page'> {
  // The handlers come first, or a signal during the start would end this process and leave cage running.
  const forward = (signal: NodeJS.Signals): void => void cage.kill(signal);
  process.on('SIGTERM', forward).on('SIGINT', forward);
  const cage = spawn(program, args, { stdio: 'inherit' });
  const exit = once(cage, 'exit').then(([status]) => Number(status));
  const watching = new AbortController();
  const missing = pageIsMissing(state, seconds * 1000, watching.signal).then(() => 'no-page' as const);
  const outcome = await Promise.race([exit, missing]);
  watching.abort();
  process.off('SIGTERM', forward).off('SIGINT', forward);
  cage.kill();
  setTimeout(() => cage.kill('SIGKILL'), KILL_MS).unref();
  await exit;
  return outcome;
}

async function run(extra: string[], flags: Flags): Promise<void> {
  const config = (await import('../../config/load.js')).loadConfig(flags);
  const browserData = flags.browserData ?? join(config.state, 'chromium');
  // The wait doubles, so that a very slow board gets there in the end.
  for (let seconds = flags.wait; ; seconds = Math.min(2 * seconds, 8 * flags.wait)) {
    const url = await daemonUrl(config.state);
    tidyBrowserData(browserData);
    const command = kioskCommand(url, knownToken(config), browserData, extra, config.screen.console);
    const outcome = await show(command, config.state, seconds);
    if (outcome !== 'no-page') {
      process.exitCode = outcome ? 1 : 0;
      return;
    }
    console.error(`The display has had no page for ${seconds} seconds, so Chromium is started again.`);
  }
}

export function define(command: Command): void {
  command
    .description('show the screen full size, with cage and Chromium (what the kiosk service runs)')
    .argument('[chromium flags...]', 'after --, more flags for Chromium')
    .option('--config <FILE>', 'the configuration')
    .option('--state <DIR>', "the daemon's state folder")
    .option('--browser-data <DIR>', "Chromium's own folder, which holds the best times and the drawings")
    .option(
      '--wait <SECONDS>',
      'start Chromium again if its page is missing for this long',
      wholeNumber('--wait', 1),
      180,
    )
    .action(run);
  examples(command, '-- --force-device-scale-factor=1.5');
}
