import { expect, test } from 'vitest';
import { boardFault } from '../../src/base/board.js';
import { rowOf } from '../../src/paper/dots.js';
import { isConsole } from '../../src/system/checks/printer.js';
import { nodeFault } from '../../src/system/node-version.js';
import { spawnDaemon, startDaemon } from '../support/daemon.js';
import { folderWithButton } from '../support/gpio.js';
import { folderWith, launch, mazebox } from '../support/mazebox.js';
import { networkPrinter } from '../support/paper.js';

test('an old Node and an ARMv6 Pi each get a sentence that says what is needed', () => {
  expect(['18.20.4', '20.18.0', '20.19.0', '24.0.0'].map((version) => nodeFault(version)?.includes('20.19'))).toEqual([
    true,
    true,
    undefined,
    undefined,
  ]);
  expect(['armv6l', 'armv7l', 'aarch64'].map((processor) => boardFault(processor)?.includes('Zero 2 W'))).toEqual([
    true,
    undefined,
    undefined,
  ]);
});

test('a serial console on the printer is told from one elsewhere', () => {
  expect(['/dev/ttyS0', '/dev/ttyS'].map((device) => isConsole(device, 'console=ttyS0,115200 console=tty1'))).toEqual([
    true,
    false,
  ]);
});

test('doctor passes a sound set-up, and its test page prints with one part in draft', async () => {
  const printer = await networkPrinter();
  const { status, stdout } = await mazebox(`doctor --print --port 0 --printer ${printer.uri}`, folderWithButton('2.2'));
  expect([status, stdout.match(/(?<=^ok +)\w+/gm)]).toEqual([
    0,
    expect.arrayContaining(['Node', 'Board', 'Configuration', 'Button', 'Pull', 'Printer', 'Paper', 'Port']),
  ]);
  expect(printer.sheets.map(({ complaints }) => complaints)).toEqual([[]]);
  for (const mode of [0, 3])
    expect(Buffer.from(printer.sheets[0].bytes).includes(Buffer.of(0x1d, 0x76, 0x30, mode))).toBe(true);
});

test('with the paper set too wide, all of the test page but its ruler is still on a narrow head', async () => {
  const printer = await networkPrinter({ dots: 576 });
  await mazebox(`doctor --print --paper 80 --port 0 --printer ${printer.uri}`);
  const [{ dots }] = printer.sheets;
  const beyond = [...Array(dots.height).keys()].filter((y) => rowOf(dots, y).subarray(48).some(Boolean));
  expect(beyond.at(-1) - beyond[0]).toSatisfy((rows) => rows > 90 && rows < 120);
});

test('each failure comes with its fix', async () => {
  const printer = await networkPrinter();
  printer.cause('paper-out');
  const port = new URL((await startDaemon()).url).port;
  const { status, stdout } = await mazebox(`doctor --port ${port} --printer ${printer.uri}`, {
    cwd: folderWith({ 'mazebox.toml': '[button]\nchip = "no-such-chip"' }),
  });
  expect([status, stdout.match(/(?<=^FAIL +)\w+(?=.*\n +Fix: \S)/gm)]).toEqual([1, ['Button', 'Paper', 'Port']]);
  expect((await mazebox('doctor', { cwd: folderWith({ 'mazebox.toml': 'x = 1' }) })).stdout).toMatch(
    /FAIL +Configuration.*\n +Fix: nano .*mazebox.toml/,
  );
});

test.each([false, true])('doctor --button shows presses live (with a daemon running: %s)', async (withDaemon) => {
  const { cwd, hold } = folderWithButton('2.2');
  if (withDaemon) await spawnDaemon([], { cwd });
  const doctor = launch(['doctor', '--button', '--port', 0], { cwd });
  await expect.poll(() => doctor.stdout).toContain('Press the button');
  await expect.poll(() => hold(80) ?? doctor.stdout).toMatch(/^Press: /m);
});

test('a dry run of install lists the user, the configuration, the rule and the units', async () => {
  const { status, stdout } = await mazebox('install --kiosk --dry-run');
  expect(status).toBe(0);
  for (const part of [
    'user mazebox',
    'config.toml',
    '60-mazebox.rules',
    'mazebox.service',
    'mazebox-kiosk.service',
    'Nothing was changed',
  ])
    expect(stdout).toContain(part);
  expect((await mazebox('uninstall --dry-run')).stdout).toContain('would keep /etc/mazebox, /var/lib/mazebox');
  expect((await mazebox('uninstall --dry-run --purge')).stdout).toContain('would remove /var/lib/mazebox');
});

test.each([
  ['', '-d --'],
  ['console = true', '-d -s --'],
])('with %j the kiosk runs "cage %s", and Chromium without its memory check', async (toml, flags) => {
  const files = { 'bin/cage': '#!/bin/sh\necho "$@"', 'bin/chromium': '', 'mazebox.toml': `[screen]\n${toml}` };
  const { cwd } = await spawnDaemon([], { cwd: folderWith(files) });
  expect((await mazebox('kiosk', { cwd })).stdout).toMatch(new RegExp(`^${flags} \\S+/chromium .*--no-memcheck `));
});
