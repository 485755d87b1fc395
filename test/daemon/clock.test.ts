import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boxWith } from '../support/box.js';
import { daemonWith, spawnDaemon, spawnDaemonWith } from '../support/daemon.js';
import { asOfflinePi, folderWith, HAS_NAMESPACES, mazebox } from '../support/mazebox.js';
import { ownerOf } from '../support/owner.js';

const ALWAYS_QUIET = '[presses]\nquiet_hours = "00:01-00:00"';
const BALL = { module: 'eight-ball' };

async function stopped(daemon) {
  daemon.child.kill();
  await daemon.ended;
}

describe.runIf(HAS_NAMESPACES)('on a Pi with no network and no clock battery', () => {
  const pi = (cwd, boot = 'first') => spawnDaemon([], { cwd, program: asOfflinePi(boot) });
  const networkSetsClock = async (daemon) => {
    writeFileSync(`${daemon.cwd}/timesync/synchronized`, '');
    await expect.poll(async () => (await daemon.get('status')).clock.trusted).toBe(true);
  };

  test('quiet hours refuse no press and schedules do not fire, until the clock is set; then the counts get their day', async () => {
    const daemon = await pi(folderWith({ 'mazebox.toml': `${ALWAYS_QUIET}\n[[schedule]]\ncron = "* * * * * *"` }));
    const owner = await ownerOf(daemon);
    expect(await daemon.print(BALL)).toMatchObject({ state: 'printed', undated: true });
    const { status, stdout } = await mazebox('doctor', { cwd: daemon.cwd });
    expect([status, stdout]).toEqual([1, expect.stringMatching(/FAIL +Clock +It says 20\d\d-.*\n.*clock battery/)]);
    expect(await daemon.get('status')).toMatchObject({
      clock: { trusted: false },
      presses: { quiet: false },
      totals: { printed: 1, refused: 0 },
    });
    expect(await owner.get('owner/counts')).toMatchObject([{ day: '', receipts: 1 }]);

    await networkSetsClock(daemon);
    await expect.poll(async () => (await daemon.get('status')).totals.refused).toBeGreaterThan(0);
    expect((await daemon.press()).reason).toBe('quiet-hours');
    expect(await owner.get('owner/counts')).toMatchObject([{ day: expect.stringMatching(/^20/), receipts: 1 }]);
  });

  test("the hourly limit outlasts a restart of the service, but last night's does not carry into the morning", async () => {
    let daemon = await pi(folderWith({ 'mazebox.toml': '[presses]\nper_hour = 1' }));
    await daemon.print(BALL);
    await stopped(daemon);
    daemon = await pi(daemon.cwd);
    expect((await daemon.press()).reason).toBe('hourly-limit');
    await stopped(daemon);
    expect((await (await pi(daemon.cwd, 'second')).print(BALL)).state).toBe('printed');
  });

  test('pulling the plug does not reset the limit of a box that gets the time from the network', async () => {
    const first = await spawnDaemonWith('[presses]\nper_hour = 1');
    await first.print(BALL);
    await stopped(first);
    const daemon = await pi(first.cwd);
    await networkSetsClock(daemon);
    expect((await daemon.press()).reason).toBe('hourly-limit');
  });
});

test.runIf(process.platform === 'linux')('a clock that is set back does not reset the hourly limit', async () => {
  const box = await boxWith('[presses]\nper_hour = 1');
  await box.print(BALL);
  const journal = `${box.cwd}/mazebox/journal.jsonl`;
  writeFileSync(journal, readFileSync(journal, 'utf8').replace(/"at":"\d{4}/g, '"at":"2090'));
  await expect((await box.restarted()).print(BALL)).rejects.toMatchObject({ reason: 'hourly-limit' });
});

test("a laptop's clock is trusted, and is not set from the page", async () => {
  const daemon = await daemonWith('');
  const { post } = await ownerOf(daemon);
  const says = async (now) => (await post('clock', { now })).body.message;
  expect((await daemon.get('status')).clock).toEqual({ now: expect.stringMatching(/^20.*Z$/), trusted: true });
  expect(await says('2027-01-08T07:30:00+01:00')).toContain('only on an installed box');
  for (const now of [
    undefined,
    1_800_000_000,
    'tomorrow',
    '2027-02-30T00:00:00Z',
    '1970-01-01T00:00:00Z',
    '2027-01-08T07:30',
  ])
    expect(await says(now)).toContain('"now" is a time');
});
