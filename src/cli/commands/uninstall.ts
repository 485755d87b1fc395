import type { Command } from 'commander';
import { examples } from '../flags.js';

async function run({ purge = false, dryRun = false }: { purge?: boolean; dryRun?: boolean }): Promise<void> {
  const { uninstallSteps } = await import('../../system/installation.js');
  const { takeSteps } = await import('../../system/steps.js');
  takeSteps(uninstallSteps(purge), dryRun);
}

export function define(command: Command): void {
  command
    .description('remove the service, and keep the data (needs sudo)')
    .option('--purge', 'also remove the configuration, the journal and the best times')
    .option('--dry-run', 'say what would be done, and do nothing')
    .action(run);
  examples(command, '--dry-run');
}
