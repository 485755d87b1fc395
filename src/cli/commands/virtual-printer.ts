import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { codeOf, known, UsageError } from '../../base/errors.js';
import { FAULTS, type Fault } from '../../printer/virtual/language.js';
import { PERSONALITIES, type PersonalityName } from '../../printer/virtual/personalities.js';
import { servePty } from '../../printer/virtual/serve-pty.js';
import { serveTcp } from '../../printer/virtual/serve-tcp.js';
import { Tray } from '../../printer/virtual/tray.js';
import { VirtualPrinter } from '../../printer/virtual/virtual-printer.js';
import { examples, refuseUnless, refuseWith, wholeNumber } from '../flags.js';
import { say } from '../stdout.js';

interface Flags {
  port: number;
  pty?: string;
  out: string;
  personality?: PersonalityName;
  baud?: number;
  paper?: string;
  dots?: number;
  feedUnits?: number;
  buffer?: number;
  speed: number;
  paperOutAt?: number;
  coverOpenAt?: number;
  cutLinkAt?: number;
  stallAt?: number;
  powerOffAt?: number;
  silent?: boolean;
  paperLow?: boolean;
  mendAfter?: number;
}

const ROWS_A_MM = 8;

async function run(flags: Flags, command: Command): Promise<void> {
  refuseUnless(flags.pty, flags, ['baud'], 'needs --pty');
  refuseWith(flags, 'dots', ['paper']);
  if (command.getOptionValueSource('port') === 'cli') refuseWith(flags, 'pty', ['port']);
  if (!['58', '80'].includes(flags.paper ?? '58'))
    throw new UsageError('--paper is 58 or 80. For another width, use --dots.');
  const dots = flags.dots ? 8 * Math.floor(flags.dots / 8) : { 58: 384, 80: 576 }[Number(flags.paper)];
  const printer = new VirtualPrinter({
    personality: flags.personality,
    dots,
    feedUnits: flags.feedUnits,
    buffer: flags.buffer,
    rowsPerSecond: flags.speed * ROWS_A_MM,
  });
  const tray = new Tray(flags.out);
  const clearFaults = (): void => {
    say('Faults cleared.');
    printer.clearFaults();
  };
  printer.on('sheet', (sheet) => say([tray.add(sheet), ...sheet.complaints].join('\n  complaint: ')));
  const served = flags.pty
    ? await servePty(printer, flags.pty, flags.baud)
    : await serveTcp(printer, '127.0.0.1', flags.port).catch((error: unknown) => {
        throw codeOf(error)
          ? new Error(`Port ${flags.port} cannot be used (${codeOf(error)}). Choose another with --port.`)
          : error;
      });
  say(`The virtual printer is at ${served.uri} and writes to ${flags.out}.`);
  say(`Type a fault (${FAULTS.join(', ')}), with a number of rows to put it off, or "mend".`);

  printer.on('fault', (fault) => {
    say(`Fault: ${fault}.`);
    if (flags.mendAfter && fault !== 'silence' && fault !== 'cut-link') setTimeout(clearFaults, flags.mendAfter * 1000);
  });
  const planned: Record<Fault, number | boolean | undefined> = {
    'paper-out': flags.paperOutAt,
    'cover-open': flags.coverOpenAt,
    'cut-link': flags.cutLinkAt,
    stall: flags.stallAt,
    'power-off': flags.powerOffAt,
    silence: flags.silent,
    'paper-low': flags.paperLow,
  };
  for (const fault of FAULTS)
    if (planned[fault] !== undefined) printer.cause(fault, planned[fault] === true ? 0 : Number(planned[fault]));
  createInterface({ input: process.stdin, terminal: false }).on('line', (line) => {
    const [word, rows] = line.trim().split(/\s+/);
    const fault = FAULTS.find((each) => each === word);
    if (fault) printer.cause(fault, Number(rows) || 0);
    else if (word === 'mend') clearFaults();
    else if (word) say(`Type one of: ${FAULTS.join(', ')}, mend.`);
  });
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => {
      printer.tearOff();
      served.close();
      process.exit(0);
    });
  }
}

export function define(command: Command): void {
  const row = (flag: string): ((text: string) => number) => wholeNumber(flag, 0);
  command
    .description('be a thermal printer, faults and all, to try a set-up on')
    .option('--port <N>', 'the TCP port on 127.0.0.1', wholeNumber('--port', 0, 65_535), 9100)
    .option('--pty <PATH>', 'be a serial printer at this path instead (needs socat)')
    .option('--baud <N>', 'with --pty, take bytes no faster than a line of this speed', wholeNumber('--baud', 300))
    .option('--personality <NAME>', Object.keys(PERSONALITIES).join(', '), (name) =>
      known(PERSONALITIES, name, 'personality'),
    )
    .option('--out <DIR>', 'where each receipt goes, as a PNG and as bytes', 'receipts')
    .option('--paper <58|80>', "the paper's width in millimetres")
    .option('--dots <N>', "the head's width, if it is unusual", wholeNumber('--dots', 256, 1024))
    .option('--feed-units <N>', 'motion units in a dot', wholeNumber('--feed-units', 1, 4))
    .option('--buffer <BYTES>', 'what it can hold', wholeNumber('--buffer', 128))
    .option('--speed <MM>', 'millimetres a second, or 0 for no time at all', wholeNumber('--speed', 0), 90)
    .option('--paper-out-at <ROW>', 'run out of paper at this row', row('--paper-out-at'))
    .option('--cover-open-at <ROW>', 'open the cover at this row', row('--cover-open-at'))
    .option('--cut-link-at <ROW>', 'cut the link at this row', row('--cut-link-at'))
    .option('--stall-at <ROW>', 'stop taking data at this row', row('--stall-at'))
    .option('--power-off-at <ROW>', 'lose power at this row', row('--power-off-at'))
    .option('--silent', 'never answer')
    .option('--paper-low', 'say that the paper is low')
    .option('--mend-after <SECONDS>', 'clear each fault after this long', wholeNumber('--mend-after', 1))
    .action(run);
  examples(command, '--port 9100 --out receipts --paper-out-at 2000 --mend-after 10');
}
