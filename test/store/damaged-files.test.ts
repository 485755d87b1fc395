import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { daemonWith, restarted, spawnDaemon, startDaemon } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { ask, ownerOf } from '../support/owner.js';
import { networkPrinter } from '../support/paper.js';

test.each([
  ['emptied', () => ''],
  ['cut short', (text) => text.slice(0, 60)],
  ['zeroed', (text) => '\0'.repeat(text.length)],
])('files that are %s give way to their last good copies, and the page and doctor say so', async (_, spoil) => {
  const first = await spawnDaemon();
  const before = await ownerOf(first);
  for (const heading of ['One', 'Two']) await before.save({ receipt: { heading } });
  await before.post('new-roll', { metres: 30 });
  await first.print();
  const { totals, paper } = await first.get('status');
  await first.stop();
  const names = ['pin.json', 'settings.json', 'roll.json', 'journal.jsonl'];
  for (const path of names.map((name) => `${first.cwd}/mazebox/${name}`))
    writeFileSync(path, spoil(readFileSync(path, 'utf8')));

  const report = (await mazebox('doctor', { cwd: first.cwd })).stdout;
  const daemon = await restarted(first);
  const owner = await ownerOf(daemon);
  const page = await owner.get('owner/page');
  expect([owner.pin, page.status, page.settings.receipt.heading]).toMatchObject([before.pin, { totals, paper }, 'Two']);
  for (const name of names)
    for (const said of [report, JSON.stringify(page.storage)])
      expect(said).toMatch(RegExp(`${name}\\) was found damaged.*last good copy`));
  expect((await owner.post('undo')).body.receipt.heading).toBe('One');
});

test('with no good copy, a damaged PIN is not replaced unasked, and an emptied journal is reported', async () => {
  const daemon = await daemonWith('', [], { 'mazebox/pin.json': '{"pin":"1', 'mazebox/journal.jsonl': '' });
  const { cwd } = daemon;
  expect((await ask(daemon, 'POST', 'owner/login', { pin: '123456' })).body.message).toMatch(/damaged.*pin --reset/);
  expect(await mazebox('doctor', { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /FAIL +Storage +.*the PIN.*Fix: sudo mazebox pin --reset.*journal.jsonl\) was found damaged/s,
    ),
  });
  expect((await mazebox('pin --reset', { cwd })).stdout).toMatch(/^\d{6}\n$/);
  expect(readFileSync(`${cwd}/mazebox/pin.json.damaged`, 'utf8')).toBe('{"pin":"1');
});

test('deleting settings.json drops the changes, copy and all', async () => {
  const first = await startDaemon();
  await (await ownerOf(first)).save({ receipt: { heading: 'Ours' } });
  rmSync(`${first.cwd}/mazebox/settings.json`);
  expect((await (await ownerOf(await restarted(first))).get('settings')).receipt.heading).toBeUndefined();
});

test.for([
  ['full', (card) => spawnSync('sh', ['-c', `cat /dev/zero > ${card}/filler`]), (card) => rmSync(`${card}/filler`)],
  [
    'read-only',
    (card) => execFileSync('mount', ['-o', 'remount,ro', card]),
    (card) => execFileSync('mount', ['-o', 'remount,rw', card]),
  ],
])(
  'a card that is %s fails the check and refuses a new roll, and later gets the counts by itself',
  async ([fault, cause, clearFaults], { skip }) => {
    const cwd = folderWith();
    const card = `${cwd}/mazebox`;
    mkdirSync(card);
    skip(
      spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=8m', 'card', card]).status !== 0,
      'Mounting a small card needs root.',
    );
    onTestFinished(() => void execFileSync('umount', ['--lazy', card]));
    const { uri } = await networkPrinter();
    const daemon = await spawnDaemon(['--printer', uri], { cwd });
    const owner = await ownerOf(daemon);
    cause(card);
    await daemon.print();
    expect(await owner.get('owner/doctor')).toContainEqual(
      expect.objectContaining({ level: 'fail', says: expect.stringContaining(`card is ${fault}`) }),
    );
    expect(await owner.post('new-roll', { metres: 30 })).toMatchObject({
      status: 507,
      body: { message: expect.stringContaining(fault) },
    });
    expect(await daemon.get('status')).toMatchObject({ paper: { roll_mm: null }, journal: { saved: false } });
    clearFaults(card);
    await expect.poll(async () => (await daemon.get('status')).journal.saved).toBe(true);
    expect((await (await restarted(daemon, 'SIGKILL')).get('status')).totals.printed).toBe(1);
  },
);
