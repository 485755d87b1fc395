import type { Command } from 'commander';
import type { Status } from '../../api/public.js';
import { phraseOf } from '../../base/errors.js';
import { asPhrase } from '../../base/phrase.js';
import type { ConfigFlags } from '../../config/load.js';
import type { Config } from '../../config/schema.js';
import { findHolder } from '../../store/machine-lock.js';
import { editCommand, type Finding, fail, ok, type Setup } from '../../system/checks/finding.js';
import { findingLines } from '../../system/report.js';
import { askDaemon } from '../daemon-client.js';
import { examples, printerFlags } from '../flags.js';
import { say } from '../stdout.js';

interface Flags extends Omit<ConfigFlags, 'button'> {
  button?: boolean;
  print?: boolean;
  report?: boolean;
}

function show(findings: readonly Finding[]): void {
  for (const line of findings.flatMap(findingLines)) say(line);
  if (findings.some(({ level }) => level === 'fail')) process.exitCode = 1;
}

/** The configuration, and what is wrong with the modules that it uses. */
async function checkedConfig(flags: ConfigFlags): Promise<[Config, string[]] | []> {
  const { configFile, loadConfig } = await import('../../config/load.js');
  try {
    const { config, failures } = await (await import('../check-config.js')).checkConfig(loadConfig(flags));
    show([
      ok(
        'Configuration',
        asPhrase(config.file ? `${config.file} can be read.` : 'There is no file, so the defaults hold.'),
      ),
    ]);
    return [config, failures];
  } catch (error) {
    show([fail('Configuration', phraseOf(error), editCommand(configFile(flags)))]);
    return [];
  }
}

async function run({ button, print, report, ...flags }: Flags): Promise<void> {
  const { CHECKS, checkMachine, checkService } = await import('../../system/checks/index.js');
  show(await checkMachine());
  const [config, failures = []] = await checkedConfig(flags);
  if (!config) return show(await checkService());
  const url = (await findHolder(config.state))?.url;
  const daemon = url
    ? { url, status: await askDaemon<Status>(url, 'status'), storage: await askDaemon<Finding[]>(url, 'storage') }
    : undefined;
  const setup: Setup = { config, daemon, failures };
  for (const check of CHECKS) show(await check(setup));
  if (print || report) await (await import('../test-page.js')).printTestPage(config, flags, report === true);
  if (button) await (await import('../watch-button.js')).watchButton(setup);
}

export function define(command: Command): void {
  printerFlags(command.description('check the whole set-up, and say how to fix what is wrong'))
    .option('--port <N>', 'the port to check')
    .option('--button', 'then show presses as they happen')
    .option('--print', 'then print a test page for the width, the heat and draft mode')
    .option('--report', 'as --print, and say all that is needed to add a profile for this printer')
    .action(run);
  examples(command, '--print');
}
