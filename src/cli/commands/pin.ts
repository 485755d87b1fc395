import type { Command } from 'commander';
import type { ConfigFlags } from '../../config/load.js';
import { examples } from '../flags.js';
import { say } from '../stdout.js';

async function run({ reset, welcome, ...flags }: ConfigFlags & { reset?: boolean; welcome?: boolean }): Promise<void> {
  const { state } = (await import('../../config/load.js')).loadConfig(flags);
  const { newPin, readPin } = await import('../../store/pin.js');
  const { NOT_WELCOMED, welcomeFile } = await import('../../store/welcome.js');
  if (welcome) welcomeFile(state).write(NOT_WELCOMED);
  say((reset ? newPin : readPin)(state).pin);
}

export function define(command: Command): void {
  command
    .description("show the PIN of the owner's page")
    .option('--reset', 'make a new one, and end every login')
    .option('--welcome', 'print the welcome, with the PIN, when the box next starts')
    .option('--config <FILE>', 'the configuration')
    .option('--state <DIR>', "the box's state folder")
    .action(run);
  examples(command, '');
}
