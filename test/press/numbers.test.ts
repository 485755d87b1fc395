import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boxWith } from '../support/box.js';
import { spawnDaemon } from '../support/daemon.js';
import { folderWithModules, TEXT } from '../support/modules.js';
import { ownerOf } from '../support/owner.js';
import { networkPrinter } from '../support/paper.js';

const COUNTER = `compose: ({ number }) => ({ ${TEXT}, facts: { number }, answer: {} })`;
const ALONE = '[presses]\nper_hour = 0\n[modules.maze]\nweight = 0\n[modules.eight-ball]\nweight = 0';
const numbersOf = (records) => records.map(({ facts }) => facts.number);
const filesOf = (modules) =>
  Object.fromEntries(
    Object.entries(modules).map(([id, body]) => [`mine/${id}.mjs`, `export default { id: '${id}', ${body} };`]),
  );
const boxOf = (modules) => boxWith(`[modules]\nfolder = "mine"\n${ALONE}`, filesOf(modules));

test('a counter counts what came out: a preview, a key, a reprint, a failure, a reload and a restart use nothing up', async () => {
  const printer = await networkPrinter();
  const options = { cwd: folderWithModules({ counter: COUNTER }, ALONE) };
  const daemon = await spawnDaemon(['--printer', printer.uri], options);
  const records = [await daemon.print(), await daemon.print({ module: 'counter' })];
  await (await ownerOf(daemon)).post('preview', {});
  records.push(await daemon.print({ answer: records[0].id }), await daemon.print({ again: records[0].id }));
  printer.cause('paper-out', 10);
  expect((await daemon.print()).state).toBe('failed');
  printer.clearFaults();
  await daemon.reload();
  await expect.poll(daemon.log).toContain('was reloaded');
  records.push(await daemon.print());
  daemon.child.kill('SIGKILL');
  await daemon.ended;
  records.push(await (await spawnDaemon(['--printer', printer.uri], options)).print());
  expect(numbersOf(records)).toEqual([1, 2, 1, 1, 3, 4]);
});

test('presses that are made at the same time get a number each', async () => {
  const box = await boxOf({ counter: COUNTER });
  const records = await Promise.all([1, 2, 3, 4].map(() => box.press({ source: 'command', options: {} })));
  expect(numbersOf(records).sort()).toEqual([1, 2, 3, 4]);
});

test("the count goes on from an older journal's, and outlasts the records that the journal drops", async () => {
  const header = JSON.parse(readFileSync('test/fixtures/journal-v1-counts.jsonl', 'utf8'));
  header.counts.push({ day: '2026-01-02', module: 'maze', level: 'TRIVIAL', receipts: 7, mm: 700 });
  const old = (i) => ({ id: `r${i}`, module: 'maze', state: i % 2 ? 'printed' : 'failed', at: '2026-01-01T00:00:00Z' });
  const journal = [header, ...Array.from({ length: 1200 }, (_, i) => old(i))].map(
    (line) => `${JSON.stringify(line)}\n`,
  );
  const box = await boxWith('', { 'mazebox/journal.jsonl': journal.join('') });
  const first = await box.print({ difficulty: 0 });
  const second = await (await box.restarted()).print({ difficulty: 0 });
  expect([first.number, second.number, second.seed]).toEqual([608, 609, first.seed + 1]);
});

test.each([2, 3])('of %i modules with equal shares none comes more than three times running', async (count) => {
  const ids = ['a', 'b', 'c'].slice(0, count);
  const box = await boxOf(Object.fromEntries(ids.map((id) => [id, COUNTER])));
  let order = '';
  for (let i = 0; i < 36; i++) order += (await box.print()).module;
  expect(order).not.toMatch(/(.)\1{3}/);
  for (const id of ids) expect(Math.abs(order.split(id).length - 1 - 36 / count)).toBeLessThanOrEqual(3);
});

test("the 8-Ball's answer does not return within ten, across a restart too, and a receipt's seed repeats it", async () => {
  let box = await boxWith();
  const records = [];
  for (let i = 0; i < 24; i++) {
    if (i === 7) box = await box.restarted();
    records.push(await box.print({ module: 'eight-ball' }));
  }
  const answers = records.map(({ facts }) => facts.answer);
  for (const [i, answer] of answers.entries()) expect(answers.slice(i + 1, i + 11)).not.toContain(answer);
  const again = await box.print({ module: 'eight-ball', seed: records[3].seed });
  expect(await box.picture(again)).toEqual(await box.picture(records[3]));
});

test('a module that fails on one seed is not held on it', async () => {
  const picky = `compose({ seed }) { globalThis.bad ??= seed; if (seed === globalThis.bad) throw new Error('no'); return { ${TEXT} }; }`;
  const box = await boxOf({ picky });
  const states = [];
  for (const _ of [1, 2]) states.push((await box.print({ module: 'picky' })).state);
  expect(states).toEqual(['failed', 'printed']);
});
