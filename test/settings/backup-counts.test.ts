import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boxWith } from '../support/box.js';
import { daemonWith } from '../support/daemon.js';
import { ownerOf } from '../support/owner.js';

const BALL = { module: 'eight-ball' };
const backupOf = async (box) => JSON.parse(JSON.stringify(await box.owner.backup()));
const counted = ({ ledger }) => [ledger.totals().printed, ledger.days().reduce((sum, row) => sum + row.receipts, 0)];

test('a backup carries the counts from card to card, and none is counted twice', async () => {
  const first = await boxWith();
  await first.print(BALL);
  const early = await backupOf(first);
  await first.print(BALL);
  const late = await backupOf(first);
  await first.owner.restore(early);
  expect(counted(first)).toEqual([2, 2]);

  let second = await boxWith();
  for (const backup of [late, late, early]) await second.owner.restore(backup);
  expect(second.roll.status().used_mm).toBe(0);
  second = await second.restarted();
  expect((await second.print(BALL)).number).toBe(3);
  expect(counted(second)).toEqual([3, 3]);

  const third = await boxWith();
  for (const backup of [await backupOf(second), late]) await third.owner.restore(backup);
  expect(counted(third)).toEqual([3, 3]);
});

test('a backup of version 2 opens with its counts, and damaged counts are refused with nothing changed', async () => {
  const box = await boxWith();
  const backup = JSON.parse(readFileSync('test/fixtures/backup-v2-counts.json', 'utf8'));
  await expect(box.owner.restore({ ...backup, counts: [{ seed: 1 }] })).rejects.toThrow(
    'counts in that backup are damaged',
  );
  expect(box.owner.inForce().receipt.heading).toBeUndefined();
  await box.owner.restore(backup);
  expect([box.owner.inForce().receipt.heading, box.ledger.days()]).toEqual(['The library', backup.counts[0].counts]);
});

test('a backup of version 3 brings the roll, and with it the warning that the paper is low', async () => {
  const box = await boxWith();
  const twin = await boxWith();
  const backup = JSON.parse(readFileSync('test/fixtures/backup-v3.json', 'utf8'));
  await box.owner.restore(backup);
  await twin.owner.restore({ ...backup, counts: [] });
  expect(JSON.parse(readFileSync(`${box.cwd}/mazebox/roll.json`))).toMatchObject(
    JSON.parse(readFileSync('test/fixtures/roll-v2.json')),
  );
  const next = await box.restarted();
  expect([next.roll.status(), twin.roll.status(), (await backupOf(next)).roll]).toMatchObject([
    { left_mm: 1000, low: true },
    { left_mm: 10_000, low: false },
    backup.roll,
  ]);
  expect(next.ledger.days()).toEqual([{ day: '2027-01-02', module: 'maze', level: 'EXPERT', receipts: 2, mm: 140 }]);
});

test("a backup with a schedule that only its own box's file can have restores without that schedule", async () => {
  const toml = '[[schedule]]\ncron = "0 7 * * *"\nmaze = "S..E"\n[[schedule]]\ncron = "0 8 * * *"';
  const backup = await backupOf(await boxWith(toml));
  const fresh = await boxWith();
  expect(await fresh.owner.restore(backup)).toMatchObject([{ reason: 'not-restored', key: ['schedule', 0] }]);
  expect(fresh.owner.inForce().schedule).toEqual([{ cron: '0 8 * * *' }]);
});

test('a backup of the largest decks that the manual allows restores', { tags: ['long'] }, async () => {
  const deck = (number) => {
    const cards = Array.from({ length: 2000 }, (_, i) =>
      `${number} ${i} ${'où ça '.repeat(90)}`.slice(0, 499).concat('?'),
    );
    return `[[modules.cards.decks]]\ntitle = "Deck ${number}"\ncards = ${JSON.stringify(cards)}\n`;
  };
  const old = await ownerOf(await daemonWith(Array.from({ length: 20 }, (_, number) => deck(number)).join('')));
  const fresh = await daemonWith('');
  expect((await (await ownerOf(fresh)).post('restore', await old.get('owner/backup'))).status).toBe(200);
  expect((await fresh.print({ module: 'cards', deck: 'Deck 19' })).state).toBe('printed');
});
