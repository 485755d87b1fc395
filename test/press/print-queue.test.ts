import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { encodeCode } from '../../src/maze/code.js';
import { daemonWith, spawnDaemon, spawnDaemonWith, startDaemon } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { networkPrinter } from '../support/paper.js';

const BALL = { module: 'eight-ball' };

async function reload(daemon, toml) {
  const before = daemon.log().split('was reloaded').length;
  writeFileSync(`${daemon.cwd}/mazebox.toml`, toml);
  await daemon.reload();
  await expect.poll(() => daemon.log().split('was reloaded').length).toBe(before + 1);
}

test('a reload leaves the receipt that waits alone, and the next has the new heading', async () => {
  const printer = await networkPrinter();
  printer.cause('paper-out');
  const daemon = await daemonWith('', ['--printer', printer.uri]);
  const waiting = await daemon.press(BALL);
  await reload(daemon, '[receipt]\nheading = "New"');
  printer.clearFaults();
  expect(await daemon.endOf(waiting)).toMatchObject({ state: 'printed', height: waiting.height });
  expect((await daemon.print(BALL)).height).toBeGreaterThan(waiting.height);
});

test('a receipt that waits follows the box to a new printer, and is drawn again for its paper', async () => {
  const wide = await networkPrinter({ dots: 576 });
  const daemon = await daemonWith('[printer]\nuri = "./missing"');
  const waiting = await daemon.press(BALL);
  await reload(daemon, `[printer]\nuri = "${wide.uri}"\npaper = 80`);
  expect(await daemon.endOf(waiting)).toMatchObject({ state: 'printed', width: 576, facts: waiting.facts });
  expect(wide.sheets.map(({ complaints }) => complaints)).toEqual([[]]);
});

test("no reload empties a file: printer, even one that changes the printer's settings", async () => {
  const daemon = await spawnDaemonWith('', ['--printer', 'file:out.bin']);
  let bytes = 0;
  for (const toml of ['', '[printer]\npaper = 80', '']) {
    bytes += (await daemon.print(BALL)).bytes;
    await reload(daemon, toml);
  }
  expect(readFileSync(`${daemon.cwd}/out.bin`).length).toBe(bytes);
});

test('a reload in mid-receipt takes effect at once, and a press is taken as ever', async () => {
  const printer = await networkPrinter();
  const daemon = await daemonWith('[printer]\ntimeout_seconds = 100', ['--printer', printer.uri]);
  printer.cause('stall', 300);
  const scroll = await daemon.press({ length: 1000 });
  await expect.poll(() => printer.faults.has('stall')).toBe(true);
  await reload(daemon, '[printer]\ntimeout_seconds = 99\n[presses]\nper_hour = 50');
  const next = await daemon.press();
  expect([next.status, (await daemon.get('status')).presses]).toMatchObject([
    202,
    { printing: 1, perHour: 50, left: 44 },
  ]);
  printer.clearFaults();
  expect([await daemon.endOf(scroll), await daemon.endOf(next)]).toMatchObject([
    { state: 'printed', attempts: 1 },
    { state: 'printed' },
  ]);
});

test('schedules that come up together all print, even when that takes longer than a press may wait', async () => {
  const printer = await networkPrinter({ rowsPerSecond: 600 });
  const daemon = await daemonWith('', ['--printer', printer.uri]);
  const at = new Date(Date.now() + 8000);
  const schedules = [1, 2, 3, 4, 5].map(
    (n) =>
      `[[schedule]]\ncron = "${at.getUTCSeconds()} ${at.getUTCMinutes()} * * * *"\nmodule = "eight-ball"\nanswers = ["${n}"]`,
  );
  await reload(daemon, `timezone = "UTC"\n[presses]\nexpire_seconds = 1\n${schedules.join('\n')}`);
  await expect.poll(async () => (await daemon.get('status')).totals).toMatchObject({ printed: 5, refused: 0 });
  expect((await daemon.get('receipts')).map(({ facts }) => facts.answer).join('')).toBe('54321');
});

test('a schedule that comes up faster than it prints does not lengthen the line', async () => {
  const daemon = await spawnDaemonWith('[[schedule]]\ncron = "* * * * * *"', ['--printer', './missing']);
  await expect.poll(async () => (await daemon.get('status')).totals.refused).toBeGreaterThan(1);
  expect((await daemon.get('status')).presses.waiting).toBe(1);
});

test('a day of the month with a weekday gets a warning', async () => {
  const check = (cron) =>
    mazebox('run --check', { cwd: folderWith({ 'mazebox.toml': `[[schedule]]\ncron = "${cron}"` }) });
  for (const cron of ['0 7 13 * 5', '0 0 7 1-7 * mon'])
    expect(await check(cron)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/schedule\[1\].*only when both match/),
    });
  for (const cron of ['0 7 13 * *', '0 7 * 6 5', '0 0 7 * * 5']) expect((await check(cron)).stderr).toBe('');
});

test("presses of the button all print while others' costly receipts are still being drawn", async () => {
  const daemon = await spawnDaemon();
  // A random walk takes minutes to cover a maze this long.
  const code = encodeCode({ shape: 'square', rows: 4096, cols: 70, algorithm: 'aldous-broder', seed: 1 });
  for (const _ of [1, 2]) daemon.press({ code }).catch(() => {});
  await expect.poll(async () => (await daemon.get('status')).presses.waiting).toBe(2);
  for (const _ of [1, 2, 3]) expect((await daemon.print()).state).toBe('printed');
  expect((await daemon.get('status')).presses.waiting).toBe(2);
});

test('hammering the button gives one receipt, and a line of children who each press once all get theirs', async () => {
  const printer = await networkPrinter();
  const daemon = await spawnDaemonWith('[printer]\ntimeout_seconds = 60', ['--printer', printer.uri]);
  const state = async () => {
    const { totals, presses } = await daemon.get('status');
    return { ...totals, ...presses };
  };
  daemon.child.stdin.write('\n'.repeat(20));
  await expect.poll(state).toMatchObject({ printed: 1, refused: 19 });
  // The paper stands still in the next receipt, until all have pressed.
  printer.cause('stall', 10);
  for (let waiting = 0; waiting < 4; waiting++) {
    await sleep(1050);
    daemon.child.stdin.write('\n');
    await expect.poll(state).toMatchObject({ printing: 1, waiting });
  }
  expect((await daemon.press({})).status).toBe(429);
  printer.clearFaults();
  await expect.poll(state).toMatchObject({ printed: 5, refused: 20 });
});

test('a receipt that waits for its second attempt is the one that may wait for an offline printer', async () => {
  const printer = await networkPrinter();
  const daemon = await startDaemon(['--printer', printer.uri]);
  printer.on('fault', (fault) => fault === 'cut-link' && printer.cause('paper-out'));
  printer.cause('cut-link', 100);
  const { id } = await daemon.press(BALL);
  await daemon.reaches('paper-out');
  expect([await daemon.get(`receipts/${id}`), (await daemon.get('status')).presses]).toMatchObject([
    { state: 'waiting', attempts: 1 },
    { printing: 0, waiting: 1 },
  ]);
  expect(await daemon.press({}, { 'Mazebox-Burst': 'next' })).toMatchObject({ status: 429, reason: 'busy' });
  printer.clearFaults();
  expect(await daemon.endOf({ id })).toMatchObject({ state: 'printed', attempts: 2 });
});
