import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boxWith } from '../support/box.js';

const BALL = { module: 'eight-ball' };
const backupOf = async (box) => JSON.parse(JSON.stringify(await box.owner.backup()));
const counted = ({ journal }) => [
  journal.totals().printed,
  journal.counts().reduce((sum, row) => sum + row.receipts, 0),
];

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
  const [box, backup] = [await boxWith(), JSON.parse(readFileSync('test/fixtures/backup-v2-counts.json', 'utf8'))];
  await expect(box.owner.restore({ ...backup, counts: [{ seed: 1 }] })).rejects.toThrow(
    'counts in that backup are damaged',
  );
  expect(box.owner.inForce().receipt.heading).toBeUndefined();
  await box.owner.restore(backup);
  expect([box.owner.inForce().receipt.heading, box.journal.counts()]).toEqual(['The library', backup.counts[0].counts]);
});
