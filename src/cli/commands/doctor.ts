import type { Command } from 'commander';
import type { ConfigFlags } from '../../daemon/config/load.js';
import type { Config } from '../../daemon/config/schema.js';
import { messageOf, plain } from '../../errors.js';
import { editCommand, type Finding, fail, ok, type Setup } from '../../system/checks/finding.js';
import { examples, printerFlags } from '../flags.js';
import { say } from '../say.js';

interface Flags extends Omit<ConfigFlags, 'button'> {
  button?: boolean;
  print?: boolean;
}

function show(findings: readonly Finding[]): void {
  for (const finding of findings) {
    say(
      `${(finding.level === 'fail' ? 'FAIL' : finding.level).padEnd(5)} ${finding.topic.padEnd(14)} ${plain(finding.says)}`,
    );
    if (finding.level !== 'fail') continue;
    say(`${''.padEnd(20)} Fix: ${finding.fix}`);
    process.exitCode = 1;
  }
}

async function checkedConfig(flags: ConfigFlags): Promise<Config | undefined> {
  const [{ configFile, loadConfig }, { checkConfig }, { commandLog }] = await Promise.all([
    import('../../daemon/config/load.js'),
    import('../../daemon/appliance.js'),
    import('../../daemon/log.js'),
  ]);
  try {
    const config = loadConfig(flags);
    await checkConfig(config, commandLog());
    show([
      ok('Configuration', config.file ? `${config.file} is in order.` : 'There is no file, so the defaults hold.'),
    ]);
    return config;
  } catch (error) {
    show([fail('Configuration', messageOf(error), editCommand(configFile(flags)))]);
    return undefined;
  }
}

async function printTestPage(config: Config): Promise<void> {
  const desk = await (await import('../print-desk.js')).openDesk(config, false);
  try {
    const { reason } = await desk.print({ module: 'test-page' });
    if (reason) throw new Error(reason);
    say(
      `\nThe test page went to ${desk.uri}. If it is all stray letters, the baud rate is wrong, or the printer needs images = "column".`,
    );
  } finally {
    await desk.close();
  }
}

async function run({ button, print, ...flags }: Flags): Promise<void> {
  const [
    { checkMachine, checkPort, checkService },
    { checkButton },
    { checkPrinter },
    { findHolder },
    { daemonStatus },
  ] = await Promise.all([
    import('../../system/checks/machine.js'),
    import('../../system/checks/button.js'),
    import('../../system/checks/printer.js'),
    import('../../daemon/state-lock.js'),
    import('../daemon-client.js'),
  ]);
  show(await checkMachine());
  const config = await checkedConfig(flags);
  if (!config) return show(await checkService());
  const url = (await findHolder(config.state))?.url;
  const setup: Setup = { config, daemon: url ? { url, status: await daemonStatus(url) } : undefined };
  for (const check of [checkButton, checkPrinter, checkPort, checkService]) show(await check(setup));
  if (print) await printTestPage(config);
  if (button) await (await import('../watch-button.js')).watchButton(setup);
}

export function define(command: Command): void {
  printerFlags(command.description('check the whole set-up, and say how to fix what is wrong'))
    .option('--port <N>', 'the port to check')
    .option('--button', 'then show presses as they happen')
    .option('--print', 'then print a test page for the width, the heat and draft mode')
    .action(run);
  examples(command, '--print');
}
