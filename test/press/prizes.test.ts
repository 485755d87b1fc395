import { expect, test } from 'vitest';
import { boxWith } from '../support/box.js';
import { daemonWith } from '../support/mazebox.js';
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
