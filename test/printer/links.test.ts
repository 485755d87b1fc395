import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, openSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { mazeFromCode } from '../../src/index.js';
import { chooseProfile } from '../../src/printer/choose-profile.js';
import { endpointFor, printerKey } from '../../src/printer/links/index.js';
import { findUsbPrinter } from '../../src/printer/links/usb.js';
import { spawnDaemon, startDaemon } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { expectMaze, networkPrinter, sheetOf } from '../support/paper.js';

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

test('a serial port named as a bare device is still paced, at the baud rate of the profile', () => {
  const settings = (uri) => ({ uri, profile: 'qr204', overrides: {} });
  const line = (uri) => [endpointFor(settings(uri)).baud, chooseProfile(settings(uri)).pacing];
  expect([line('/dev/serial0'), line('/dev/usb/lp0')]).toEqual([
    [9600, true],
    [undefined, false],
  ]);
});

test('a one-way device that goes away is offline', async () => {
  const cwd = folderWith();
  execFileSync('mkfifo', [`${cwd}/lp0`]);
  const cable = new Socket({ fd: openSync(`${cwd}/lp0`, 'r+') }).resume();
  onTestFinished(() => void cable.destroy());
  const daemon = await spawnDaemon(['--printer', './lp0'], { cwd });
  await daemon.reaches('ready');
  rmSync(`${cwd}/lp0`);
  await daemon.reaches('offline');
});

test.each([[], ['silence']])(
  'a network printer is let go when idle, so that two boxes can share it (%s)',
  async (...faults) => {
    const printer = await networkPrinter();
    for (const fault of faults) printer.cause(fault);
    const boxes = [await startDaemon(['--printer', printer.uri]), await startDaemon(['--printer', printer.uri])];
    if (faults.length === 0) await expect.poll(async () => (await boxes[1].get('status')).printer.confirms).toBe(true);
    for (const box of [...boxes, ...boxes])
      expect((await box.print({ module: 'eight-ball' })).state).toBe(faults.length > 0 ? 'sent' : 'printed');
    await expect.poll(() => printer.sheets.map(({ complaints }) => complaints)).toEqual([[], [], [], []]);
  },
);

test('a serial port is one printer, with or without serial: and under any of its names', () => {
  const cwd = folderWith({ ttyAMA0: '' });
  symlinkSync('ttyAMA0', `${cwd}/serial0`);
  const keys = (...uris) => new Set(uris.map(printerKey)).size;
  expect([
    keys('/dev/serial0', 'serial:/dev/serial0', 'serial:///dev/serial0?baud=9600', '/dev/serial0?baud=19200'),
    keys(`serial:${cwd}/serial0`, `serial:${cwd}/ttyAMA0`),
    keys('/dev/serial0', '/dev/serial1'),
  ]).toEqual([1, 1, 2]);
});
