import { expect, test } from 'vitest';
import eightBall from '../../modules/eight-ball/index.js';
import maze from '../../modules/maze/index.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { mockBytes } from '../support/paper.js';

async function printed(args, words = {}) {
  const lines = Object.entries(words).map(([word, mine]) => `"${word}" = "${mine}"`);
  const cwd = folderWith({ 'mazebox.toml': `[receipt.words]\n${lines.join('\n')}` });
  const seed = args.includes('--daily') ? '' : ' --seed 1';
  const [record] = (await mazebox(`print ${args}${seed} --json --printer mock:out`, { cwd })).json();
  return { record, bytes: mockBytes(`${cwd}/out`)[0].toString('hex') };
}

test.each([
  ['HURT ME', 'maze --difficulty 1'],
  ['START', 'maze --difficulty 0'],
  ['FINISH', 'maze --difficulty 0'],
  ['ANSWER KEY', 'maze --difficulty 0 --solution'],
  ['Maze of the day', 'maze --daily'],
  ['THE 8-BALL SAYS', 'eight-ball'],
])("the owner's word for %s is printed, and the record keeps ours", { tags: 'long' }, async (word, args) => {
  expect([...maze.words, ...eightBall.words]).toContain(word);
  const ours = await printed(args);
  const same = await printed(args, { [word]: word });
  const hers = await printed(args, { [word]: 'Très bien' });
  expect([same.bytes === ours.bytes, hers.bytes === ours.bytes]).toEqual([true, false]);
  expect([hers.record.label, hers.record.code, hers.record.maze]).toEqual([
    ours.record.label,
    ours.record.code,
    ours.record.maze,
  ]);
});

test('a word that nothing prints is refused, with the nearest that is', async () => {
  const cwd = folderWith({ 'mazebox.toml': '[receipt.words]\n"Hurt me" = "Tricky"' });
  expect(await mazebox('run --check', { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "HURT ME"?'),
  });
});
