import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boxWith } from '../support/box.js';
import { TEXT } from '../support/modules.js';
import { mockBytes } from '../support/paper.js';

test.each([
  ['full', ''],
  ['draft', '[printer]\ndraft = true'],
])('"again" sends the very bytes of a %s receipt, after a change of settings and a restart', async (_, toml) => {
  const first = await boxWith(toml);
  const receipts = [];
  for (const request of [
    { module: 'maze' },
    { module: 'eight-ball', answers: ['Once'] },
    { mask: 'Jo', difficulty: 0.5 },
  ])
    receipts.push(await first.print(request));
  await first.owner.save({
    receipt: { heading: 'New' },
    modules: { maze: { shape: 'hex' }, 'eight-ball': { answers: ['No'] } },
  });
  const box = await first.restarted();
  for (const { id, module, label, code, facts } of receipts)
    expect(await box.print({ again: id })).toMatchObject({ state: 'printed', from: id, module, label, code, facts });
  const sent = mockBytes(`${box.cwd}/mazebox/mock`).map((bytes) =>
    bytes.subarray(bytes.findIndex(Boolean)).toString('hex'),
  );
  expect(sent.slice(3).map((hex) => hex.slice(-20_000))).toEqual(sent.slice(0, 3).map((hex) => hex.slice(-20_000)));
  for (const receipt of receipts)
    expect(await box.picture(await box.print({ again: receipt.id }))).toEqual(await box.picture(receipt));
});

test('a reprint is centred on wider paper, and refused on narrower paper or with no picture', async () => {
  const first = await boxWith();
  const narrow = await first.print({ module: 'maze', difficulty: 0 });
  await first.owner.save({ printer: { paper: 80 } });
  const wide = await first.print({ again: narrow.id });
  expect(wide).toMatchObject({ width: 576, height: narrow.height });
  await first.owner.save({ printer: { paper: 58 } });
  await expect(first.print({ again: wide.id })).rejects.toThrow('was for wider paper');
  const box = await first.restarted();
  rmSync(`${box.cwd}/mazebox/receipts/${narrow.id}.png`);
  await expect(box.print({ again: narrow.id })).rejects.toThrow(
    `no longer kept, so it cannot be printed again. Its code is ${narrow.code}`,
  );
  await expect(box.print({ again: 'none' })).rejects.toThrow('no receipt "none"');
});

test("an answer key has the options of its puzzle and none of today's, or is refused if those are gone", async () => {
  const sums = `export default { id: 'sums',
    options: (z) => z.object({ top: z.int().default(10), odd: z.boolean().optional(), solution: z.boolean().optional() }),
    compose: ({ options: { top, odd = false }, random }) => ({ ${TEXT}, facts: { top, odd, n: random.below(top) }, answer: { solution: true } }) };`;
  const first = await boxWith('[modules]\nfolder = "mine"\n[modules.sums]\ntop = 1000', { 'mine/sums.mjs': sums });
  const puzzle = await first.print({ module: 'sums' });
  const word = await first.print({ mask: 'Jo', difficulty: 0.5 });
  const again = await first.print({ again: puzzle.id });
  await first.owner.save({ modules: { sums: { top: 5, odd: true }, maze: { code: '7CXD-K3H2-V601' } } });
  const box = await first.restarted();
  for (const { id } of [puzzle, again]) expect((await box.print({ answer: id })).facts).toEqual(puzzle.facts);
  expect((await box.print({ answer: word.id })).maze).toMatchObject({
    code: null,
    rows: word.maze.rows,
    solution: true,
  });
  rmSync(`${box.cwd}/mazebox/receipts/${puzzle.id}.options`);
  await expect(box.print({ answer: puzzle.id })).rejects.toThrow('no longer kept');
});

test("the keys of the pinned sudoku and word search come from the journal's puzzles, whatever their seeds make now", async () => {
  const pinned = readFileSync('test/fixtures/journal-v1-puzzles.jsonl', 'utf8');
  const keysFrom = async (journal) => {
    const box = await boxWith('', { 'mazebox/journal.jsonl': journal });
    const keys = [];
    for (const { id, facts, label } of box.journal.list()) {
      const key = await box.print({ answer: id });
      expect(key).toMatchObject({ state: 'printed', facts, label });
      keys.push(await box.picture(key));
    }
    return keys;
  };
  const keys = await keysFrom(pinned);
  expect([keys.length, await keysFrom(pinned.replaceAll('"seed":1', '"seed":7'))]).toEqual([2, keys]);
});
