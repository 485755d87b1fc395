#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { InputError, messageOf, plain } from '../base/errors.js';
import { VERSION } from '../base/paths.js';
import { nodeFault } from '../system/node-version.js';
import { write } from './stdout.js';

type Load = () => Promise<{ define(command: Command): void }>;

/** Only the command that is run gets loaded, so a quick one never waits for canvas or sharp. */
const COMMANDS: Record<string, Load> = {
  run: () => import('./commands/run.js'),
  print: () => import('./commands/print.js'),
  generate: () => import('./commands/generate.js'),
  solve: () => import('./commands/solve.js'),
  lesson: () => import('./commands/lesson.js'),
  mice: () => import('./commands/mice.js'),
  tournament: () => import('./commands/tournament.js'),
  rate: () => import('./commands/rate.js'),
  convert: () => import('./commands/convert.js'),
  'read-list': () => import('./commands/read-list.js'),
  'virtual-printer': () => import('./commands/virtual-printer.js'),
  doctor: () => import('./commands/doctor.js'),
  pin: () => import('./commands/pin.js'),
  install: () => import('./commands/install.js'),
  uninstall: () => import('./commands/uninstall.js'),
  kiosk: () => import('./commands/kiosk.js'),
};

const program = new Command('mazebox')
  .description('One button, a thermal printer and a maze.')
  .version(VERSION)
  .addHelpText('after', '\nExample:\n  mazebox print maze --difficulty expert')
  .showHelpAfterError('Add --help to see what it takes.')
  .configureOutput({ writeOut: write })
  .exitOverride();

async function main(): Promise<void> {
  const tooOld = nodeFault(process.versions.node);
  if (tooOld) throw new Error(tooOld);
  const wanted = process.argv[2];
  for (const name of Object.hasOwn(COMMANDS, wanted) ? [wanted] : Object.keys(COMMANDS))
    (await COMMANDS[name]()).define(program.command(name));
  await program.parseAsync();
}

main().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    console.error(`mazebox: ${plain(messageOf(error))}`);
    process.exitCode = error instanceof InputError ? 2 : 1;
  }
});
