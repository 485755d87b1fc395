import { existsSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { readText } from '../../base/files.js';
import { msg } from '../../base/i18n.js';
import { type Phrase, phrase, together, withTechnical } from '../../base/phrase.js';
import { printerSettings } from '../../config/printer-settings.js';
import { printerKey } from '../../printer/links/index.js';
import { serialLine } from '../../printer/links/serial.js';
import { findUsbPrinter } from '../../printer/links/usb.js';
import { Printer } from '../../printer/printer.js';
import type { PrinterFacts, PrinterStatus } from '../../printer/status.js';
import { changeSetting, type Finding, fail, note, ok, type Setup } from './finding.js';

function deviceOf(uri: string): string | undefined {
  const path = uri === 'usb' ? findUsbPrinter() : /^(?:serial:)?(\/[^?]*)/.exec(uri)?.[1];
  return path && existsSync(path) ? realpathSync(path) : undefined;
}

/** The processes that have a device open, as far as this user may see. */
function usersOf(device: string): { pid: string; name: string }[] {
  const holds = (pid: string): boolean => {
    try {
      return readdirSync(`/proc/${pid}/fd`).some((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`) === device);
    } catch {
      return false;
    }
  };
  const pids = existsSync('/proc/self') ? readdirSync('/proc').filter((name) => /^\d+$/.test(name) && holds(name)) : [];
  // socat holds its own end of a virtual printer's pseudo-terminal.
  return pids.map((pid) => ({ pid, name: readText(`/proc/${pid}/comm`) })).filter(({ name }) => name !== 'socat');
}

/** `commandLine` is the kernel's. */
export function isConsole(device: string, commandLine: string): boolean {
  return commandLine.split(' ').some((word) => word.split(',')[0] === `console=${basename(device)}`);
}

function inTheWay(device: string, daemonHoldsIt: boolean): Finding[] {
  if (isConsole(device, readText('/proc/cmdline'))) {
    return [
      fail(
        'Printer',
        phrase('A serial console uses {device}, and would print its messages.', { device }),
        'sudo raspi-config nonint do_serial_cons 1; sudo reboot',
      ),
    ];
  }
  return (daemonHoldsIt ? [] : usersOf(device)).map(({ pid, name }) =>
    fail(
      'Printer',
      phrase('{name} (process {pid}) has {device} open.', { name, pid, device }),
      name.startsWith('cups') ? 'sudo systemctl disable --now cups' : `sudo kill ${pid}`,
    ),
  );
}

function fixFor(uri: string, config: Setup['config']): Phrase | string {
  if (uri === 'usb') return 'lsusb; sudo modprobe usblp    (once it is plugged in and switched on)';
  if (serialLine(uri)?.path.startsWith('/dev/serial')) return 'sudo raspi-config nonint do_serial_hw 0; sudo reboot';
  return changeSetting(config, 'printer.uri');
}

const BASES = {
  named: phrase('as you set it'),
  recognised: phrase('by its model'),
  guessed: phrase('as a guess from how it answers'),
  assumed: phrase('as nothing better is known'),
};

/** What was found, and what was only assumed. */
function whatItIs({ model, profile, basis, dialect, dots, cutter }: PrinterFacts): Finding {
  const cut = cutter ? phrase('with a cut') : phrase('without a cut');
  const says = together(
    model ? phrase('It says that it is a {model}.', { model }) : phrase('It does not say what it is.'),
    phrase('The profile is {profile}, {why}: {dialect}, {dots} dots, {cut}.', {
      profile,
      why: BASES[basis],
      dialect,
      dots,
      cut,
    }),
  );
  const advice = withTechnical(
    phrase('The test page shows whether that is right.'),
    '"mazebox doctor --print" shows whether that is right.',
  );
  return basis === 'named' || basis === 'recognised' ? ok(msg('Model'), says) : note('Model', together(says, advice));
}

function judge(printer: PrinterStatus & PrinterFacts, config: Setup['config']): Finding[] {
  const { uri, state, phrase: cause, fix, answers, confirms } = printer;
  if (state === 'offline') return [fail('Printer', cause, fix ?? fixFor(uri, config))];
  const speech = confirms ? phrase('It answers, and confirms each receipt.') : answers && phrase('It answers.');
  const found = [
    ok('Printer', together(phrase('{uri} is there, and may be used.', { uri }), speech)),
    whatItIs(printer),
  ];
  if (!answers) {
    const silent = phrase('The printer does not answer, so receipts end as "sent" and an empty roll goes unseen.');
    const serial = withTechnical(
      phrase('Its speed may be wrong. Tap Set up the printer to find it.'),
      'If its TX is wired, the baud rate or the profile may be wrong: hold its feed button while switching on to print its baud rate.',
    );
    return [...found, note(msg('Paper'), together(silent, serialLine(uri) !== null && serial))];
  }
  if (state === 'ready' || state === 'paper-low')
    return [...found, state === 'ready' ? ok('Paper', phrase('There is paper.')) : note('Paper', cause)];
  const advice = phrase('Put in a new roll and shut the cover.');
  return [
    ...found,
    fail(
      'Paper',
      cause,
      withTechnical(advice, 'mazebox doctor --print    (once there is a roll in it and its cover is shut)'),
    ),
  ];
}

export async function checkPrinter({ config, daemon }: Setup): Promise<Finding[]> {
  const settings = printerSettings(config);
  const held =
    daemon && (!config.printer.uri || printerKey(config.printer.uri) === printerKey(daemon.status.printer.uri))
      ? daemon.status.printer
      : undefined;
  const { uri } = held ?? settings;
  if (uri.startsWith('mock:') && !config.printer.uri)
    return [note(msg('Printer'), phrase('No USB printer was found and none is named, so the mock printer is used.'))];
  const device = deviceOf(uri);
  const obstacles = device ? inTheWay(device, held !== undefined) : [];
  if (held) return [...obstacles, ...judge(held, config)];
  if (obstacles.length > 0) return obstacles;
  const printer = new Printer(settings);
  const status = await printer.check();
  await printer.close();
  return judge({ ...status, ...printer.facts }, config);
}
