import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../../src/base/files.js';
import { mazeFromCode } from '../../src/index.js';
import { countDots } from '../../src/paper/dots.js';
import { daemonWith } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { complaintsOf, expectMaze, serialPrinter } from '../support/paper.js';

const SMALL = { difficulty: 0, seed: 1, draft: true };

async function box(settings, toml = '', ...faults) {
  const printer = await serialPrinter({ rowsPerSecond: 2000, ...settings });
  for (const fault of faults) printer.cause(fault);
  return { printer, daemon: await daemonWith(`[printer]\n${toml}`, ['--printer', printer.uri]) };
}

function expectWhole(printer, { maze }) {
  expect(complaintsOf(printer)).toEqual([]);
  expectMaze(printer.sheets.at(-1).dots, mazeFromCode(maze.code), maze.cell, { draft: true });
}

describe.skipIf(!findProgram('socat'))('over a real pseudo-terminal', () => {
  test.each([
    ['a head ten times slower than usual', { rowsPerSecond: 72 }],
    ['a slow head and a buffer of 256 bytes', { rowsPerSecond: 200, buffer: 256 }],
    ['a CSN-A2', { personality: 'csn-a2', rowsPerSecond: 400 }],
    ['a CSN-A2L', { personality: 'csn-a2l', rowsPerSecond: 400 }],
    ['StarPRNT', { personality: 'starprnt', rowsPerSecond: 400 }],
  ])('with %s, the answers set the pace and nothing is lost', { tags: 'long' }, async (_name, settings) => {
    // By the clock, this receipt would take ten minutes.
    const { printer, daemon } = await box(settings, 'row_ms = 1000');
    const receipt = await daemon.print(SMALL);
    expect(receipt.state).toBe('printed');
    expectWhole(printer, receipt);
  });

  test('printer.buffer_bytes keeps a still smaller buffer from overrunning, and column bands go by the clock', async () => {
    for (const [buffer, toml] of [
      [128, 'buffer_bytes = 128'],
      [4096, 'images = "column"\nrow_ms = 3'],
    ]) {
      const { printer, daemon } = await box({ buffer, rowsPerSecond: 500 }, toml);
      expectWhole(printer, await daemon.print(SMALL));
    }
  });

  test.each([
    ['"auto"', false],
    ['false', true],
  ])('a silent printer with pacing = %s is overrun: %s', async (pacing, overrun) => {
    const printer = await serialPrinter({ rowsPerSecond: 200, buffer: 1024 }, 1e6);
    printer.cause('silence');
    const cwd = folderWith({ 'mazebox.toml': `[printer]\npacing = ${pacing}\nrow_ms = 8` });
    const [receipt] = (
      await mazebox(`print maze --seed 1 --difficulty 0 --draft --printer ${printer.uri} --json`, { cwd })
    ).json();
    await expect.poll(() => printer.room).toBeGreaterThan(1000);
    expect([receipt.state, complaintsOf(printer).some((complaint) => complaint.includes('overrun'))]).toEqual([
      'sent',
      overrun,
    ]);
  });

  test('what was on the wire is lost with a pulled cable', async () => {
    const printer = await serialPrinter();
    printer.cause('cut-link', 1);
    const band = [0x1d, 0x76, 0x30, 0, 48, 0, 20, 0, ...Array(48 * 20).fill(1)];
    writeFileSync(printer.uri.replace(/^serial:|\?.*/g, ''), Uint8Array.from(band));
    await once(printer, 'fault');
    // The whole band would take 84 ms.
    await sleep(300);
    printer.tearOff();
    expect(countDots(printer.sheets[0].dots.data)).toBe(48);
  });

  test('a panel printer survives a pulled cable', async () => {
    const { printer, daemon } = await box({ personality: 'csn-a2' });
    printer.cause('cut-link', 200);
    const receipt = await daemon.print(SMALL);
    expect(receipt).toMatchObject({ state: 'printed', attempts: 2 });
    expectWhole(printer, receipt);
  });

  test('when the roll ends in mid-receipt it says so, with a small buffer too, and the next receipt is clean', async () => {
    const { printer, daemon } = await box({ personality: 'csn-a2l' });
    printer.cause('paper-out', 200);
    expect(await daemon.print(SMALL)).toMatchObject({
      state: 'failed',
      reason: expect.stringContaining('out of paper'),
    });
    printer.clearFaults();
    expectWhole(printer, await daemon.print(SMALL));
  });

  test.each(['generic', 'csn-a2'])(
    'a %s that is switched off is offline, and stays so until it is on again',
    { tags: 'long' },
    async (personality) => {
      const { printer, daemon } = await box({ personality }, '[presses]\nexpire_seconds = 7');
      printer.cause('power-off');
      await daemon.reaches('offline');
      expect(await daemon.print(SMALL)).toMatchObject({
        state: 'expired',
        reason: expect.stringContaining('stopped answering'),
      });
      printer.clearFaults();
      await daemon.reaches('ready');
      expect((await daemon.print(SMALL)).state).toBe('printed');
    },
  );

  test('a reload does not make a printer that has stopped answering into a silent one', async () => {
    const { printer, daemon } = await box({});
    printer.cause('stall');
    await daemon.reaches('offline');
    writeFileSync(`${daemon.cwd}/mazebox.toml`, '[printer]\nfeed_mm = 20\n[presses]\nexpire_seconds = 4');
    await daemon.reload();
    await expect.poll(daemon.log).toContain('was reloaded');
    expect((await daemon.print(SMALL)).state).toBe('expired');
    printer.clearFaults();
    await daemon.reaches('ready');
    expectWhole(printer, await daemon.print(SMALL));
  });

  test.each(['generic', 'csn-a2'])(
    'a %s that is switched on after the box gets its confirmations',
    async (personality) => {
      const { printer, daemon } = await box({ personality }, '', 'power-off');
      printer.clearFaults();
      await expect.poll(async () => (await daemon.get('status')).printer.confirms).toBe(true);
      const receipt = await daemon.print(SMALL);
      expect(receipt.state).toBe('printed');
      expectWhole(printer, receipt);
    },
  );

  test('with an empty roll, what is sent before the first answer leaves room in the buffer', async () => {
    const { printer, daemon } = await box({ knows: ['10 04', '1D 72'] }, '', 'paper-out');
    expect([(await daemon.get('status')).printer.state, printer.room > 3500]).toEqual(['paper-out', true]);
  });

  test('a printer that answers 1B 76 is not taken to answer 1D 72', async () => {
    const { printer, daemon } = await box({ personality: 'qr204' }, 'profile = "qr204"\nrow_ms = 3\nfeed_row_ms = 0.5');
    const receipt = await daemon.print(SMALL);
    expect([receipt.state, (await daemon.get('status')).printer]).toMatchObject([
      'sent',
      { state: 'ready', confirms: false },
    ]);
    expectWhole(printer, receipt);
  });

  test.each(['generic', 'csn-a2'])(
    'the zero from a %s that loses power in the last feed is no confirmation',
    { tags: 'long' },
    async (personality) => {
      const { printer, daemon } = await box({ personality }, 'timeout_seconds = 1\nrow_ms = 1');
      const { mm } = await daemon.print(SMALL);
      printer.cause('power-off', 8 * mm - 20);
      expect(await daemon.print(SMALL)).toMatchObject({
        state: 'failed',
        reason: expect.stringContaining('stopped answering'),
      });
    },
  );
});
