import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { countDots } from '../../src/paper/dots.js';
import { daemonWith, spawnDaemon, spawnDaemonWith, startDaemon } from '../support/daemon.js';
import { folderWithButton } from '../support/gpio.js';
import { mazebox } from '../support/mazebox.js';
import { folderWithModules, TEXT } from '../support/modules.js';
import { ownerOf } from '../support/owner.js';
import { inkOf, mockBytes, printed, sheetOf } from '../support/paper.js';

const SECRET = 'Key under the flowerpot';

test('the new modules are listed with no weight, so the button gives a maze or the 8-Ball', async () => {
  const listed = await (await startDaemon()).get('modules');
  expect(Object.fromEntries(listed.map(({ id, weight }) => [id, weight]))).toEqual({
    cards: 0,
    'eight-ball': 1,
    maze: 1,
    note: 0,
    sudoku: 0,
    'word-search': 0,
  });
  expect(new Set((await printed('--seed 1 --count 12')).map(({ module }) => module))).toEqual(
    new Set(['maze', 'eight-ball']),
  );
});

test.each(['sudoku', 'word-search'])(
  'a %s repeats with its seed, and a hold prints its key though the settings have changed since',
  async (module) => {
    const toml = `[modules.maze]\nweight = 0\n[modules.eight-ball]\nweight = 0\n[modules.${module}]\nweight = 1`;
    const { cwd, hold } = folderWithButton('2.2', { 'mazebox.toml': toml });
    const daemon = await spawnDaemon(['--printer', 'mock:out'], { cwd });
    const puzzle = await daemon.print();
    writeFileSync(
      `${cwd}/mazebox.toml`,
      `${toml}\ndifficulty = 1\n${module === 'sudoku' ? 'size = 4' : 'words = "other ones"'}`,
    );
    await daemon.reload();
    await expect.poll(daemon.log).toContain('was reloaded');
    hold(2300);
    await expect.poll(async () => (await daemon.get('receipts')).length).toBe(2);
    const key = await daemon.endOf((await daemon.get('receipts'))[0]);
    expect([key.module, key.label, key.facts]).toEqual([module, puzzle.label, puzzle.facts]);
    const [first, second] = mockBytes(`${cwd}/out`).map((bytes) => sheetOf(bytes));
    expect(inkOf(second)).not.toBe(inkOf(first));
    // With a button, a line at the foot tells of the hold.
    const [plain, withHint] = [(await printed(`${module} --seed ${puzzle.seed}`))[0].dots, first].map(inkOf);
    expect([withHint.startsWith(plain), withHint.length > plain.length]).toEqual([true, true]);
  },
);

test("an owner's module wins over one of these, and her settings are not held against ours while hers is broken", async () => {
  const toml = '[modules.sudoku]\nflavour = "mine"';
  const own = `options: (z) => z.object({ flavour: z.string() }), compose: ({ options }) => ({ ${TEXT}, facts: options })`;
  const cwd = folderWithModules({ sudoku: own, maze: own }, toml);
  const daemon = await startDaemon([], cwd);
  expect((await daemon.print({ module: 'sudoku' })).facts).toEqual({ flavour: 'mine' });
  expect((await daemon.get('modules')).filter(({ id }) => id === 'sudoku')).toMatchObject([{ weight: 1 }]);
  expect((await daemon.get('status')).failing).toMatchObject([{ title: 'maze.mjs' }]);
  const broken = await spawnDaemon([], { cwd: folderWithModules({ sudoku: 'oops(' }, toml) });
  expect(await broken.press({ module: 'sudoku' })).toMatchObject({
    status: 400,
    message: expect.stringContaining('skipped'),
  });
});

test('a note prints, and nothing of it is served, logged, kept or printed again', async () => {
  const daemon = await spawnDaemonWith('[server]\ntoken = "open-sesame"', ['--printer', 'mock:out']);
  const auth = { Authorization: 'Bearer open-sesame' };
  const events = (await fetch(`${daemon.url}/api/events`)).body.pipeThrough(new TextDecoderStream());
  expect((await daemon.press({ module: 'note', text: SECRET })).status).toBe(401);
  const note = await daemon.endOf(await daemon.press({ module: 'note', text: SECRET }, auth));
  expect(note).toMatchObject({ module: 'note', state: 'printed', private: true });
  expect(countDots(sheetOf(mockBytes(`${daemon.cwd}/out`)[0]).data)).toBeGreaterThan(3000);
  expect((await fetch(`${daemon.url}/api/receipts/${note.id}.png`)).status).toBe(404);
  expect(await daemon.press({ again: note.id }, auth)).toMatchObject({
    status: 400,
    message: expect.stringContaining('private'),
  });
  let heard = '';
  for await (const part of events) {
    heard += part;
    if (heard.includes('"state":"printed"')) break;
  }
  const served = JSON.stringify(await Promise.all(['receipts', 'status', 'modules'].map(daemon.get)));
  await daemon.stop();
  const kept = readdirSync(`${daemon.cwd}/mazebox`, { recursive: true, withFileTypes: true }).filter((each) =>
    each.isFile(),
  );
  expect(kept.map(({ name }) => name).filter((name) => name.includes(note.id))).toEqual([]);
  const texts = kept.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'));
  expect([heard, served, daemon.stdout, daemon.stderr, ...texts].join()).not.toContain('flowerpot');
});

test('a note keeps to the limits of any press, and one with no text is a bad request and no fault', async () => {
  const daemon = await daemonWith('[presses]\nper_hour = 1');
  for (const [text, reason] of [
    [undefined, 'no text'],
    [' \n ', 'no text'],
    ['x'.repeat(1001), '1000'],
    ['x\n'.repeat(41), '40 lines'],
  ])
    expect(await daemon.press({ module: 'note', text })).toMatchObject({
      status: 400,
      message: expect.stringContaining(reason),
    });
  expect((await daemon.get('status')).failing).toEqual([]);
  await daemon.print({ module: 'note', text: 1234 });
  expect(await daemon.press({ module: 'note', text: 'Again' })).toMatchObject({ status: 429, reason: 'hourly-limit' });
});

test('with a schedule a note is a reminder, whose text only the owner can read', async () => {
  const daemon = await daemonWith(`[[schedule]]\ncron = "* * * * * *"\nmodule = "note"\ntext = "${SECRET}"`);
  await expect
    .poll(() => daemon.get('receipts'))
    .toContainEqual(expect.objectContaining({ module: 'note', source: 'schedule', state: 'printed' }));
  expect(
    JSON.stringify(await Promise.all(['receipts', 'status', 'modules', 'settings'].map(daemon.get))),
  ).not.toContain('flowerpot');
  expect((await (await ownerOf(daemon)).get('settings')).schedule[0].text).toBe(SECRET);
  const cwd = folderWithModules({}, '[[schedule]]\ncron = "0 7 * * *"\nmodule = "note"', { 'mine/.keep': '' });
  expect(await mazebox('run --check', { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no text'),
  });
});
