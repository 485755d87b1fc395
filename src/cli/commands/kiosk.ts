import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import type { ConfigFlags } from '../../config/load.js';
import { findHolder } from '../../store/machine-lock.js';
import { knownToken } from '../../store/token.js';
import { kioskCommand, tidyBrowserData } from '../../system/kiosk.js';
import { examples } from '../flags.js';

async function run(extra: string[], flags: ConfigFlags & { browserData?: string }): Promise<void> {
  const config = (await import('../../config/load.js')).loadConfig(flags);
  const browserData = flags.browserData ?? join(config.state, 'chromium');
  // Wait for the daemon, or Chromium would show an error page and stay on it.
  let url = (await findHolder(config.state))?.url;
  if (!url) console.error('Waiting for the mazebox daemon.');
  for (; !url; url = (await findHolder(config.state))?.url) await sleep(500);
  tidyBrowserData(browserData);
  const [program, ...args] = kioskCommand(url, knownToken(config), browserData, extra, config.screen.console);
  const cage = spawn(program, args, { stdio: 'inherit' });
  for (const signal of ['SIGTERM', 'SIGINT'] as const) process.on(signal, () => cage.kill(signal));
  const [status] = await once(cage, 'exit');
  process.exitCode = status ? 1 : 0;
}

export function define(command: Command): void {
  command
    .description('show the screen full size, with cage and Chromium (what the kiosk service runs)')
    .argument('[chromium flags...]', 'after --, more flags for Chromium')
    .option('--config <FILE>', 'the configuration')
    .option('--state <DIR>', "the daemon's state folder")
    .option('--browser-data <DIR>', "Chromium's own folder, which holds the best times")
    .action(run);
  examples(command, '-- --force-device-scale-factor=1.5');
}
