import type { Command } from 'commander';
import { examples } from '../flags.js';

async function run({ kiosk = false, dryRun = false }: { kiosk?: boolean; dryRun?: boolean }): Promise<void> {
  const { installSteps } = await import('../../system/installation.js');
  const { takeSteps } = await import('../../system/steps.js');
  takeSteps(installSteps(kiosk), dryRun);
  if (!dryRun)
    console.log(
      '\nmazebox is running, and starts at every boot. Press the button, or check it all with "mazebox doctor".',
    );
}

export function define(command: Command): void {
  command
    .description('set mazebox up as a service that starts at boot, or upgrade it (needs sudo)')
    .option('--kiosk', 'also show the screen on the attached display')
    .option('--dry-run', 'say what would be done, and do nothing')
    .action(run);
  examples(command, '--kiosk');
}
