import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { mazeFromCode } from '../../src/maze/index.js';
import { endpointFor } from '../../src/printer/links/index.js';
import { findUsbPrinter } from '../../src/printer/links/usb.js';
import { PROFILES } from '../../src/printer/profiles.js';
import { servePty } from '../../src/printer/virtual/serve-pty.js';
import { findProgram } from '../../src/system/board.js';
import { expectMaze, sheetOf, virtualPrinter } from '../support/paper.js';
import { folderWith, mazebox, startDaemon } from '../support/programs.js';

test('a missing device is an error, and no file is made in its place', async () => {
  const { status, stderr, cwd } = await mazebox('print --printer ./lp0');
  expect([status, stderr, existsSync(`${cwd}/lp0`)]).toEqual([
    1,
    expect.stringContaining('There is no printer at ./lp0'),
    false,
  ]);
});

test('a plain file is not taken for a device', async () => {
  const cwd = folderWith({ lp0: 'mine' });
  expect((await mazebox('print --printer ./lp0', { cwd })).stderr).toContain('use file:./lp0');
  expect(readFileSync(`${cwd}/lp0`, 'utf8')).toBe('mine');
});

test('file: gets exactly the receipt, the same for the same seed', async () => {
  const cwd = folderWith();
  const print = async () => (await mazebox('print maze --seed 1 --printer file:out.bin --json', { cwd })).json()[0];
  const receipt = await print();
  const first = readFileSync(`${cwd}/out.bin`);
  await print();
  expect([receipt.state, receipt.bytes, first.equals(readFileSync(`${cwd}/out.bin`))]).toEqual([
    'sent',
    first.length,
    true,
  ]);
  expect(sheetOf(first).height).toBe(receipt.height);
});

test('a one-way device that takes a little at a time gets all of a scroll', async () => {
  const cwd = folderWith();
  execFileSync('mkfifo', [`${cwd}/lp0`]);
  const taken = readFile(`${cwd}/lp0`);
  const [{ maze, state }] = (await mazebox('print maze --length 600 --seed 1 --printer ./lp0 --json', { cwd })).json();
  expect(state).toBe('sent');
  expectMaze(sheetOf(await taken), mazeFromCode(maze.code), maze.cell, { shear: true });
});

test('usb finds the first printer under whatever number it has', () => {
  const folder = `${folderWith()}/usb`;
  expect(findUsbPrinter(folder)).toBeUndefined();
  mkdirSync(folder);
  for (const name of ['hiddev0', 'lp10', 'lp2']) symlinkSync('/dev/null', `${folder}/${name}`);
  expect(findUsbPrinter(folder)).toBe(`${folder}/lp2`);
});

test.each(['lpt1', 'tcp://', 'serial:/dev/x?baud=fast', 'serial:/dev/x?buad=9600', 'mock:'])(
  '%s is refused as a printer, with how to write one',
  async (uri) => {
    expect(await mazebox(['print', '--printer', uri])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Write (it as|one of)/),
    });
  },
);

describe.skipIf(!findProgram('socat'))('over a real pseudo-terminal', () => {
  async function serialPrinter(toml) {
    const cwd = folderWith({ 'mazebox.toml': `[printer]\n${toml}` });
    const printer = virtualPrinter({ buffer: 4096, rowsPerSecond: 400 });
    const { uri, close } = await servePty(printer, `${cwd}/tty`);
    onTestFinished(close);
    return { cwd, printer, uri: `${uri}?baud=115200` };
  }

  test.each([
    ['"auto"', false],
    ['false', true],
  ])('with pacing = %s, the buffer is overrun: %s', async (pacing, overrun) => {
    const { cwd, printer, uri } = await serialPrinter(
      `pacing = ${pacing}\nrow_ms = 4\nfeed_row_ms = 0.5\ntimeout_seconds = ${overrun ? 1 : 10}`,
    );
    const [{ maze, state }] = (
      await mazebox(`print maze --seed 1 --difficulty 0.1 --printer ${uri} --json`, { cwd })
    ).json();
    printer.tearOff();
    expect(
      printer.sheets.flatMap(({ complaints }) => complaints).some((complaint) => complaint.includes('overrun')),
    ).toBe(overrun);
    if (overrun) return;
    expect([state, printer.sheets.length]).toEqual(['printed', 1]);
    expectMaze(printer.sheets[0].dots, mazeFromCode(maze.code), maze.cell);
  });

  test('a panel printer tells of its paper in its own dialect, and survives a pulled cable', async () => {
    const { cwd, printer, uri } = await serialPrinter('profile = "qr204"\nrow_ms = 3\nfeed_row_ms = 0.5');
    const daemon = await startDaemon(['--printer', uri], { cwd });
    printer.cause('paper-out');
    await daemon.reaches('paper-out');
    printer.mend();
    await daemon.reaches('ready');
    printer.cause('cut-link', 200);
    const { state, attempts, maze, bytes } = await daemon.print({ difficulty: 0, seed: 1 });
    expect([state, attempts, bytes < 7000]).toEqual(['printed', 2, true]);
    expect(printer.sheets.flatMap(({ complaints }) => complaints)).toEqual([]);
    expectMaze(printer.sheets.at(-1).dots, mazeFromCode(maze.code), maze.cell);
  });
});

test('a serial port named as a bare device is still paced, at the baud rate of the profile', () => {
  expect(endpointFor('/dev/serial0', PROFILES.qr204)).toMatchObject({ baud: 9600, needsPacing: true });
  expect(endpointFor('/dev/usb/lp0', PROFILES.qr204).baud).toBeUndefined();
});
