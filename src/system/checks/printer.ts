import { existsSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { readText } from '../../base/files.js';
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
        `A serial console uses ${device}, and would print its messages.`,
        'sudo raspi-config nonint do_serial_cons 1; sudo reboot',
      ),
    ];
  }
  return (daemonHoldsIt ? [] : usersOf(device)).map(({ pid, name }) =>
    fail(
      'Printer',
      `${name} (process ${pid}) has ${device} open.`,
      name.startsWith('cups') ? 'sudo systemctl disable --now cups' : `sudo kill ${pid}`,
    ),
  );
}

function fixFor(uri: string, config: Setup['config']): string {
  if (uri === 'usb') return 'lsusb; sudo modprobe usblp    (once it is plugged in and switched on)';
  if (serialLine(uri)?.path.startsWith('/dev/serial')) return 'sudo raspi-config nonint do_serial_hw 0; sudo reboot';
  return changeSetting(config, 'printer.uri');
}

/** What was found, and what was only assumed. */
function whatItIs({ model, profile, basis, dialect, dots, cutter }: PrinterFacts): Finding {
  const says = model ? `It says that it is a ${model}.` : 'It does not say what it is.';
  const why = {
    named: 'as you set it',
    recognised: 'by its model',
    guessed: 'as a guess from how it answers',
    assumed: 'as nothing better is known',
  }[basis];
  const taken = `${says} The profile is ${profile}, ${why}: ${dialect}, ${dots} dots, ${cutter ? 'with' : 'without'} a cut.`;
  return basis === 'named' || basis === 'recognised'
    ? ok('Model', taken)
    : note('Model', `${taken} "mazebox doctor --print" shows whether that is right.`);
}

function judge(printer: PrinterStatus & PrinterFacts, config: Setup['config']): Finding[] {
  const { uri, state, detail, fix, answers, confirms } = printer;
  if (state === 'offline') return [fail('Printer', detail, fix ?? fixFor(uri, config))];
  const speech = confirms ? '. It answers, and confirms each receipt' : answers ? '. It answers' : '';
  const found = [ok('Printer', `${uri} is there, and may be used${speech}.`), whatItIs(printer)];
  if (!answers) {
    const serial = serialLine(uri)
      ? ' If its TX is wired, the baud rate or the profile may be wrong: hold its feed button while switching on to print its baud rate.'
      : '';
    return [
      ...found,
      note('Paper', `The printer does not answer, so receipts end as "sent" and an empty roll goes unseen.${serial}`),
    ];
  }
  if (state === 'ready' || state === 'paper-low')
    return [...found, state === 'ready' ? ok('Paper', 'There is paper.') : note('Paper', detail)];
  return [
    ...found,
    fail('Paper', detail, 'mazebox doctor --print    (once there is a roll in it and its cover is shut)'),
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
    return [note('Printer', 'No USB printer was found and none is named, so the mock printer is used.')];
  const device = deviceOf(uri);
  const obstacles = device ? inTheWay(device, held !== undefined) : [];
  if (held) return [...obstacles, ...judge(held, config)];
  if (obstacles.length > 0) return obstacles;
  const printer = new Printer(settings);
  const status = await printer.check();
  await printer.close();
  return judge({ ...status, ...printer.facts }, config);
}
