import { describe, expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../src/base/files.js';
import { STAR_ANSWERS } from '../../src/printer/dialects/star-status.js';
import { servePty } from '../../src/printer/virtual/serve-pty.js';
import { VirtualPrinter } from '../../src/printer/virtual/virtual-printer.js';
import { spawnDaemon } from '../support/daemon.js';
import { folderWith } from '../support/mazebox.js';

const BALL = { module: 'eight-ball' };

/** A pseudo-terminal under a name that is no serial port's is opened as /dev/usb/lp0 is. */
async function epsonOnUsb() {
  const cwd = folderWith();
  const sheets = [];
  const printer = new VirtualPrinter({ personality: 'tm-t20', buffer: 1e6 }).on('sheet', (sheet) => sheets.push(sheet));
  printer.connect('usb');
  const served = await servePty(printer, `${cwd}/lp0`);
  onTestFinished(() => served.close());
  const daemon = await spawnDaemon(['--printer', './lp0'], { cwd });
  await expect
    .poll(async () => (await daemon.get('status')).printer)
    .toMatchObject({ state: 'ready', profile: 'tm-t20' });
  return { printer, daemon, sheets };
}

describe.runIf(findProgram('socat'))('an Epson on USB, which answers nothing while it is stopped', () => {
  test('has its open cover and its empty roll named, before a receipt and after one, and the new roll is noticed', async () => {
    const { printer, daemon, sheets } = await epsonOnUsb();
    for (const fault of ['cover-open', 'paper-out']) {
      printer.cause(fault);
      await daemon.reaches(fault);
      const waiting = await daemon.press(BALL);
      printer.clearFaults();
      expect((await daemon.endOf(waiting)).state).toBe('printed');
    }
    const [{ mm }] = await daemon.get('receipts');
    const { paper } = await daemon.get('status');
    expect([paper.used_mm, sheets.map(({ complaints }) => complaints)]).toEqual([mm, [[], []]]);
    expect(daemon.log()).not.toContain('stopped answering');
  });

  test('fails a receipt in which the roll ends, with that cause, and prints the next after the refill', async () => {
    const { printer, daemon, sheets } = await epsonOnUsb();
    printer.cause('paper-out', 200);
    expect(await daemon.print(BALL)).toMatchObject({
      state: 'failed',
      reason: expect.stringContaining('out of paper'),
    });
    printer.clearFaults();
    expect((await daemon.print(BALL)).state).toBe('printed');
    expect(sheets.flatMap(({ complaints }) => complaints)).toEqual([]);
  });
});

test.each([
  ['23 06 00 00 00 00 00 00 00 23', 9],
  ['23 86 00 00 00 00 00 00 00', 11],
  ['23 86 00 00 00 00 00 00 00 00 00 23', 11],
  ['23 86 00 00 00 00 00 00 00 00 03 23 06 00', 14],
])("Star's status %s is a message of %i bytes", (bytes, length) => {
  expect(STAR_ANSWERS.messageLength(Buffer.from(bytes.replaceAll(' ', ''), 'hex'))).toBe(length);
});

test("the status that Star's network card sends on connecting confirms no receipt", () => {
  const block = Buffer.from('2386000000000000000000', 'hex');
  expect(STAR_ANSWERS.confirmationsIn(block, block, false)).toBe(0);
});
