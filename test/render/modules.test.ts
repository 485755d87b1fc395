import { readFileSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { spawnDaemon, spawnDaemonWith, startDaemon } from '../support/daemon.js';
import { folderWithButton } from '../support/gpio.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { folderWithModules, SUMS, TEXT } from '../support/modules.js';

const daemonWithModules = (...all) => spawnDaemon([], { cwd: folderWithModules(...all) });

test('every module is listed with its title, weight, presets and schema, even one that JSON Schema cannot express', async () => {
  const odd = `title: 7, presets: 'mine', options: () => ({ safeParse: (data) => ({ success: true, data }) }), compose: () => ({ ${TEXT}, answer: 'yes' })`;
  const dated = `options: (z) => z.strictObject({ when: z.date().optional(), n: z.int().default(1) }), compose: () => ({ ${TEXT} })`;
  const daemon = await daemonWithModules({ sums: SUMS, odd, dated }, '[modules.eight-ball]\nweight = 0.5');
  expect(await daemon.get('modules')).toMatchObject([
    { id: 'cards', weight: 0, presets: [{ title: 'Riddles' }] },
    { id: 'eight-ball', title: '8-Ball', weight: 0.5, schema: { properties: { answers: { type: 'array' } } } },
    {
      id: 'maze',
      title: 'Maze',
      weight: 1,
      presets: { length: 12 },
      schema: { properties: { difficulty: { default: [0, 1] } } },
    },
    ...['note', 'sudoku', 'word-search'].map((id) => ({ id, weight: 0, private: id === 'note' })),
    { id: 'dated', schema: { properties: { when: {}, n: { type: 'integer' } } } },
    { id: 'odd', title: 'odd', weight: 1, presets: [], schema: { type: 'object' } },
    { id: 'sums', title: 'Sums', weight: 3, presets: [{ title: 'Easy sums', options: { difficulty: 'easy' } }, {}] },
  ]);
  const receipt = await daemon.print({ module: 'odd' });
  expect([receipt.state, receipt.answer]).toEqual(['printed', undefined]);
});

test("any module's answer key prints by its receipt's id, also after a restart; one with none is a bad request", async () => {
  const daemon = await daemonWithModules({ sums: SUMS });
  const puzzle = await daemon.print({ module: 'sums', difficulty: 'hard' });
  const word = await daemon.print({ mask: 'Zoë', difficulty: 0.5 });
  const ball = await daemon.print({ module: 'eight-ball' });
  expect([puzzle, word]).toMatchObject([
    { label: 'hard', code: `S${puzzle.facts.n}`, answer: { solution: true } },
    { answer: true },
  ]);
  await daemon.stop();
  const again = await startDaemon([], daemon.cwd);
  expect((await again.print({ answer: puzzle.id })).facts).toEqual({ ...puzzle.facts, solution: true });
  expect((await again.print({ answer: word.id })).maze).toMatchObject({ rows: word.maze.rows, solution: true });
  for (const [answer, message] of [
    [ball.id, /has no answer key/],
    ['nothing', /no receipt "nothing"/],
  ])
    expect(await again.press({ answer })).toMatchObject({ status: 400, message: expect.stringMatching(message) });
});

test("a hold prints the key of the last puzzle, be it an outsider's or a maze in the first release's journal", async () => {
  const { cwd, hold } = folderWithButton('2.2', {
    'mazebox.toml': '[modules]\nfolder = "mine"',
    'mine/sums.mjs': `export default { id: 'sums', ${SUMS} };`,
    'mazebox/journal.jsonl': readFileSync('test/fixtures/journal-v1.jsonl'),
  });
  const daemon = await spawnDaemon([], { cwd });
  const latest = async () => (await daemon.get('receipts'))[0];
  hold(2100);
  await expect.poll(latest).toMatchObject({ state: 'printed', maze: { code: '221S-EZTP-FB0Y', solution: true } });
  const { facts } = await daemon.print({ module: 'sums' });
  await daemon.print({ module: 'eight-ball' });
  hold(2100);
  await expect
    .poll(latest)
    .toMatchObject({ source: 'button', state: 'printed', facts: { n: facts.n, solution: true } });
});

test("a picture's path counts from the module's folder, and else from the working directory", async () => {
  const bar = (height) =>
    sharp({ create: { width: 384, height, channels: 3, background: '#888' } })
      .png()
      .toBuffer();
  const cwd = folderWithModules(
    {
      show: "options: (z) => z.object({ image: z.string().default('both.png') }), compose: ({ options }) => ({ blocks: [{ type: 'picture', ...options }] })",
    },
    '',
    { 'mine/both.png': await bar(100), 'both.png': await bar(200), 'outer.png': await bar(300) },
  );
  const height = async (image) =>
    (await mazebox(`print show --option image=${image} --json`, { cwd })).json()[0].height;
  expect([await height('both.png'), await height('outer.png')]).toEqual([108, 308]);
});

test.each([
  ['a rejected promise', 'Promise.reject(new Error("forgotten"))', /leaky\.mjs left an error behind: forgotten/],
  [
    'a timer that throws',
    'setTimeout(() => { throw new Error("late"); }, 200)',
    /leaky\.mjs left an error behind: late/,
  ],
  ['a timer that never ends', 'setTimeout(() => { for (;;); }, 200)', /running at/],
  ['a timer that exits', 'setTimeout(() => process.exit(), 200)', /running at/],
])('a module that leaves %s behind costs no other module its turn', { tags: 'long' }, async (_name, leak, logged) => {
  const daemon = await daemonWithModules(
    {
      leaky: `weight: 0, compose() { ${leak}; return { ${TEXT} }; }`,
      slow: `weight: 0, compose: () => new Promise((done) => setTimeout(done, 400, { ${TEXT} }))`,
    },
    'timeout_seconds = 2\n[modules.eight-ball]\nweight = 0',
  );
  for (const module of ['leaky', 'slow', 'leaky', 'maze', undefined, undefined])
    expect(await daemon.print({ module })).toMatchObject({ state: 'printed', module: module ?? 'maze' });
  expect((await daemon.get('status')).failing).toEqual([]);
  expect(daemon.log()).toMatch(logged);
});

test.each([
  ['numbers', 'for (const all = []; ; ) all.push(1);'],
  ['buffers', 'for (const all = []; ; ) all.push(Buffer.alloc(1e7, 1));'],
  ['one vast buffer', 'Buffer.alloc(2e9, 1); for (;;);'],
])('a module that fills the memory with %s is ended, and the box goes on', async (_name, body) => {
  const daemon = await daemonWithModules({ hog: `weight: 0, compose() { ${body} }` }, 'timeout_seconds = 60');
  expect(await daemon.press({ module: 'hog' })).toMatchObject({
    status: 500,
    message: 'The module hog failed: it took more than 256 MB of memory.',
  });
  expect((await daemon.print()).state).toBe('printed');
});

test('a request that a sound module cannot draw is a bad one, and is not held against the module', async () => {
  const lines = `options: (z) => z.object({ n: z.int().default(1) }), compose: ({ options: { n } }) => ({ blocks: [{ type: 'text', text: 'x\\n'.repeat(n) }] })`;
  const daemon = await daemonWithModules({ lines });
  for (const [n, message] of [
    [5000, /3300 mm long at most/],
    [-1, /lines cannot print this: Invalid count/],
  ])
    expect(await daemon.press({ module: 'lines', n })).toMatchObject({
      status: 400,
      message: expect.stringMatching(message),
    });
  expect([await daemon.get('receipts'), (await daemon.get('status')).failing]).toEqual([[], []]);
});

test.each([
  ['[modules.maze]\nshape = "hex"\nalgorithm = "eller"', /eller makes only square/],
  ['[modules.maze]\nshape = "circle"\nlength = 500', /cannot be a scroll/],
  ['[modules.maze]\ncode = "648P-J6KD-MX04"', /typo/],
  ['[modules.maze]\nmask = "pumpkin.png"', /cannot be a mask/],
  ['[modules.maze]\nmask = "Happy Halloween"', /cannot be a mask/],
  ['[[schedule]]\ncron = "0 7 1 1 *"\nmask = "pumpkin.png"', /for schedule\[1\].*cannot be a mask/],
])('%j is refused by run --check, while the box warns of it and runs', { tags: 'long' }, async (toml, cause) => {
  const cwd = folderWith({ 'mazebox.toml': toml });
  const stderr = expect.stringMatching(cause);
  expect(await mazebox('run --check', { cwd })).toMatchObject({ status: 2, stdout: '', stderr });
  expect(await mazebox('run --check --lenient', { cwd })).toMatchObject({ status: 0, stderr });
  const daemon = await startDaemon([], cwd);
  expect(daemon.log()).toMatch(cause);
  expect((await daemon.get('status')).failing).toMatchObject([{ module: 'maze', title: 'Maze', message: stderr }]);
  expect((await daemon.print()).state).toBe('printed');
});

test('a reload and an upgrade only warn of a module that cannot print', async () => {
  const daemon = await spawnDaemonWith('');
  writeFileSync(`${daemon.cwd}/mazebox.toml`, '[modules.maze]\nmask = "pumpkin.png"');
  await daemon.reload();
  await expect.poll(daemon.log).toMatch(/cannot be a mask.*was reloaded/s);
  const [, command] = /^ExecReload=\S+mazebox (.*) --config/m.exec(readFileSync('systemd/mazebox.service', 'utf8'));
  expect((await mazebox(command, { cwd: daemon.cwd })).status).toBe(0);
});

test('a module that fails shows in the status and in doctor, until it works again', async () => {
  const flaky = `weight: 0, async compose() { (await import('node:fs')).readFileSync('needed'); return { ${TEXT} }; }`;
  const daemon = await daemonWithModules({ flaky });
  expect(await daemon.press({ module: 'flaky' })).toMatchObject({ status: 500, reason: 'not-made' });
  expect((await daemon.get('status')).failing).toMatchObject([{ module: 'flaky' }]);
  expect(await mazebox('doctor', { cwd: daemon.cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/FAIL +Modules +The module flaky failed: ENOENT.*\n +Fix: /),
  });
  writeFileSync(`${daemon.cwd}/needed`, '');
  await daemon.print({ module: 'flaky' });
  expect((await daemon.get('status')).failing).toEqual([]);
});
