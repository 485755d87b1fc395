import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { messageOf, plain, UsageError } from '../../base/errors.js';
import type { ConfigFlags } from '../../config/load.js';
import type { Config } from '../../config/schema.js';
import { examples, printerFlags, refuseUnless } from '../flags.js';
import { say } from '../stdout.js';

interface Flags extends ConfigFlags {
  check?: boolean;
  lenient?: boolean;
}

async function check(base: Config, lenient: boolean): Promise<void> {
  const { checkConfig, originsInWords } = await import('../check-config.js');
  const { config, failures, privateModules } = await checkConfig(base);
  const name = config.file ?? 'The default configuration';
  const says = failures.join(' ');
  if (says && !lenient) throw new UsageError(`${name}: ${says}`);
  if (says) console.error(plain(says));
  say(`${name} ${says ? 'can be used, though not all of it prints' : 'is in order'}.`);
  for (const line of originsInWords(config, privateModules)) say(line);
}

async function run(flags: Flags): Promise<void> {
  const [{ loadConfig }, { startDaemon }, { daemonLog }, { feedWatchdog, notify }] = await Promise.all([
    import('../../config/load.js'),
    import('../../daemon/main.js'),
    import('../../base/log.js'),
    import('../../daemon/systemd.js'),
  ]);
  const load = (): Config => loadConfig(flags);
  const config = load();
  refuseUnless(flags.check, flags, ['lenient'], 'needs --check');
  if (flags.check) return check(config, flags.lenient === true);
  const log = daemonLog(config.log_level);
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, `mazebox crashed: ${messageOf(error)}`);
    process.exit(1);
  });
  const starting = startDaemon(config, log, flags.service === true);
  let stopping = false;
  const stop = async (status: number): Promise<void> => {
    if (stopping) return;
    stopping = true;
    try {
      await (await starting).stop();
      log.info('Stopped.');
      process.exit(status);
    } catch (error) {
      log.error(`mazebox could not stop cleanly: ${messageOf(error)}`);
      process.exit(1);
    }
  };
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void stop(0));
  process.on('SIGHUP', () => {
    // SIGHUP reloads, except when the terminal has really hung up.
    if (process.stdin.isTTY && process.stdin.readableEnded) void stop(0);
    else {
      starting
        .then((daemon) => daemon.reload(load))
        .catch((error: unknown) => {
          log.error(messageOf(error));
          void stop(1);
        });
    }
  });

  const daemon = await starting;
  if (!flags.service)
    createInterface({ input: process.stdin, terminal: false })
      .on('line', () => daemon.pressEnter())
      .on('error', (error) => log.debug(`Standard input cannot be read: ${messageOf(error)}`));
  feedWatchdog();
  await notify('READY=1');
  await daemon.checkSettings();
  log.info(
    { url: daemon.url },
    `mazebox is running at ${daemon.url}${process.stdin.isTTY ? ' (press Enter here to print)' : ''}`,
  );
}

export function define(command: Command): void {
  printerFlags(command.description('run the box: the button, the printer, the screen and the schedules'))
    .option('--button <WAY>', 'auto, onoff, gpiomon or none')
    .option('--host <ADDRESS>', 'the address to listen on (default: 127.0.0.1)')
    .option('--port <N>', 'the port (default: 8420)')
    .option('--service', 'wait for a missing printer, and never use the mock in its place')
    .option(
      '--check',
      'check the configuration, try each module that it uses, say where each value comes from, and stop',
    )
    .option('--lenient', 'with --check: only warn of a module that fails, as start-up does')
    .action(run);
  examples(command, '--printer usb --paper 80');
}
