import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../src/base/i18n.js';
import { prizeBanner } from '../../src/paper/advice.js';
import { boxWith } from '../support/box.js';
import { daemonWith, restarted, spawnDaemonWith } from '../support/daemon.js';
import { networkPrinter } from '../support/paper.js';

const BALL = { module: 'eight-ball' };
const prize = (every) => `[[prizes]]\nevery = ${every}\nmodule = "note"\ntext = "You won"\n`;

test('only presses that come out count, the count outlasts a restart, and no number repeats', async () => {
  let box = await boxWith(prize(2) + prize(4));
  const { id } = await box.print({ difficulty: 0 });
  for (const request of [{ answer: id }, { again: id }, { difficulty: 0, solution: true }]) await box.print(request);
  for (const more of [{ source: 'schedule' }, { source: 'command' }, { source: 'http', isOwners: true }])
    await box.press({ ...BALL, options: {}, ...more });
  const tap = () => box.press({ ...BALL, options: {}, source: 'button', burst: 'one' });
  box = await box.restarted();
  await tap();
  await expect(tap()).rejects.toMatchObject({ reason: 'too-soon' });
  const prizes = () => box.journal.list().flatMap((each) => (each.state === 'printed' && each.prize) || []);
  await expect.poll(prizes).toEqual([1]);
  box = await box.restarted();
  await box.print(BALL);
  expect(prizes()).toEqual([1]);
  await box.print(BALL);
  await expect.poll(prizes).toEqual([3, 2, 1]);
});

test('a prize follows the receipt that won it, ahead of children who are waiting, and has its number on top', async () => {
  const printer = await networkPrinter({ rowsPerSecond: 3000 });
  const daemon = await daemonWith(prize(1), ['--printer', printer.uri]);
  await Promise.all(['a', 'b'].map((burst) => daemon.press(BALL, { 'Mazebox-Burst': burst })));
  await expect.poll(() => printer.sheets.length).toBe(4);
  const [ball, first, nextBall, second] = printer.sheets.map(({ dots }) => dots);
  expect([first.height === second.height, first.height < ball.height, second.height < nextBall.height]).toEqual([
    true,
    true,
    true,
  ]);
  expect(Buffer.from(first.data).equals(second.data)).toBe(false);
});

const ticketsOf = (box) =>
  box.journal
    .list()
    .filter((record) => record.prize)
    .reverse();

/** A box whose first ticket has been won, and is cut short by a fault. */
async function boxThatCuts(fault, toml = prize(1)) {
  const printer = await networkPrinter();
  const box = await boxWith(`[presses]\nexpire_seconds = 0.3\n${toml}`, {}, printer.uri);
  let isArmed = true;
  box.events.on('receipt', ({ prize: number, state }) => {
    if (!number || state !== 'printing' || !isArmed) return;
    isArmed = false;
    printer.cause(fault, 40);
  });
  await box.printer.check();
  // A press by hand does not expire while the printer is ready.
  await box.press({ ...BALL, options: {}, source: 'button', burst: 'one' });
  return { box, printer };
}

test('a prize that the roll cuts short waits past the time that presses expire, and comes as a copy with its number', async () => {
  const { box, printer } = await boxThatCuts('paper-out');
  await expect.poll(() => ticketsOf(box).length).toBe(2);
  await sleep(700);
  expect(box.status().prizesOwed).toBe(1);
  expect(await box.press({ ...BALL, options: {}, source: 'command' })).toMatchObject({ state: 'failed' });
  printer.clearFaults();
  await expect.poll(() => box.status().prizesOwed).toBe(0);
  const [first, second] = ticketsOf(box);
  expect([first, second]).toMatchObject([
    { prize: 1, state: 'failed', copy: undefined },
    { prize: 1, state: 'printed', copy: true },
  ]);
  expect(second.height).toBeGreaterThan(first.height);
});

test('a prize whose link breaks is not sent twice as it was', async () => {
  const { box } = await boxThatCuts('cut-link');
  await expect
    .poll(() => ticketsOf(box))
    .toMatchObject([
      { prize: 1, state: 'failed', attempts: 1 },
      { prize: 1, state: 'printed', copy: true },
    ]);
});

test('a prize is still owed after a restart, even if it has been deleted from the settings', async () => {
  const { box, printer } = await boxThatCuts('paper-out');
  await expect.poll(() => ticketsOf(box).length).toBe(2);
  await box.owner.save({ prizes: [] });
  await box.close();
  printer.clearFaults();
  const next = await box.restarted();
  await expect.poll(() => ticketsOf(next).at(-1)).toMatchObject({ prize: 1, state: 'printed', module: 'prize' });
  expect(next.status().prizesOwed).toBe(0);
});

test('a daemon that is killed between a win and its ticket prints it at the next start, once', async () => {
  const printer = await networkPrinter({ rowsPerSecond: 1500 });
  const flags = ['--printer', printer.uri];
  let daemon = await spawnDaemonWith(prize(1), flags);
  expect((await daemon.print(BALL)).won).toMatchObject([{ number: 1 }]);
  daemon = await restarted(daemon, 'SIGKILL', flags);
  await expect.poll(async () => (await daemon.get('status')).prizesOwed).toBe(0);
  const tickets = (await daemon.get('receipts')).filter((record) => record.prize && record.state === 'printed');
  expect(tickets.map((record) => record.prize)).toEqual([1]);
});

test('no number comes again on a new card, though the backup is older than some prizes and is restored twice', async () => {
  const win = async (box) => (await box.print(BALL)).won[0].number;
  const old = await boxWith(prize(1));
  const given = [await win(old)];
  await expect.poll(() => old.status().prizesOwed).toBe(0);
  const backup = JSON.parse(JSON.stringify(await old.owner.backup()));
  await old.owner.restore(backup);
  given.push(await win(old));
  expect(given).toEqual([1, 2]);
  for (const counts of [backup.counts, []]) {
    const fresh = await boxWith();
    await fresh.owner.restore({ ...backup, counts });
    expect(fresh.status().prizesOwed).toBe(0);
    given.push(await win(await fresh.restarted()));
  }
  expect(new Set(given).size).toBe(4);
  expect(prizeBanner(given[2], ENGLISH)).toMatch(/^No\. \d{4}-2$/);
});

test('a prize that a backup still owes prints on the new card, once, as a copy', async () => {
  const old = await boxWith(prize(1));
  await old.print(BALL);
  const backup = JSON.parse(JSON.stringify(await old.owner.backup()));
  expect(backup.counts[0].counts.owed).toEqual({ 1: 1 });
  let fresh = await boxWith();
  await fresh.owner.restore(backup);
  fresh = await fresh.restarted();
  await expect.poll(() => fresh.journal.list()).toMatchObject([{ prize: 1, copy: true, state: 'printed' }]);
  expect(fresh.journal.list()[0].module).toBe('note');
  await fresh.owner.restore(backup);
  expect(fresh.status().prizesOwed).toBe(0);
});

test('a press that is cut short counts towards a prize when it is printed again, and only once', async () => {
  const printer = await networkPrinter();
  const box = await boxWith(prize(2), {}, printer.uri);
  printer.cause('paper-out', 40);
  const { id, state } = await box.print(BALL);
  printer.clearFaults();
  const wins = [];
  for (const request of [{ again: id }, { again: id }, BALL]) wins.push((await box.print(request)).won?.length);
  expect([state, wins]).toEqual(['failed', [undefined, undefined, 1]]);
});

test("a released journal's prizes keep their numbers, and none of them is owed", async () => {
  const box = await boxWith(prize(1), {
    'mazebox/journal.jsonl': readFileSync('test/fixtures/journal-v1-prizes.jsonl'),
  });
  expect(box.status().prizesOwed).toBe(0);
  expect((await box.print(BALL)).won).toMatchObject([{ number: 8 }]);
  await expect.poll(() => box.status().prizesOwed).toBe(0);
  expect((await (await box.restarted()).print(BALL)).won).toMatchObject([{ number: 9 }]);
});

test('a journal of version 2 opens with its counts and the prize that it owes', async () => {
  const box = await boxWith(prize(2), { 'mazebox/journal.jsonl': readFileSync('test/fixtures/journal-v2.jsonl') });
  await expect.poll(() => ticketsOf(box)).toMatchObject([{ prize: 4821000004, state: 'printed' }]);
  expect(box.ledger.totals()).toMatchObject({ printed: 11, refused: 1 });
});
