import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { daemonWith, spawnDaemon, spawnDaemonWith, startDaemon } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { mockBytes, networkPrinter } from '../support/paper.js';

test('with no hardware it says so in a line, and Enter prints on the mock', async () => {
  const daemon = await spawnDaemon();
  expect(daemon.log()).toMatch(/^No printer and no button were found, so the mock printer writes receipts to/);
  daemon.child.stdin.write('\n');
  await expect.poll(() => daemon.get('receipts')).toMatchObject([{ state: 'printed', source: 'keyboard' }]);
  expect(mockBytes(`${daemon.cwd}/mazebox/mock`)).toHaveLength(1);
});

test.each([[['--printer', './lp0']], [['--service']]])(
  'with %j a missing printer is waited for, and never replaced by the mock',
  async (flags) => {
    const daemon = await spawnDaemon(flags);
    expect((await daemon.get('status')).printer).toMatchObject({ state: 'offline', mock: false });
    expect(daemon.log()).toContain('Waiting for the printer');
    expect(await daemon.press()).toMatchObject({ status: 202, state: 'waiting' });
    expect(existsSync(`${daemon.cwd}/mazebox/mock`)).toBe(false);
  },
);

test('on SIGTERM it finishes the receipt in hand, records the one that waits, and stops cleanly', async () => {
  const printer = await networkPrinter({ rowsPerSecond: 300 });
  const daemon = await spawnDaemon(['--printer', printer.uri]);
  for (const _ of [1, 2]) await daemon.press({ module: 'eight-ball' });
  daemon.child.kill('SIGTERM');
  expect(await daemon.ended).toBe(0);
  const again = await spawnDaemon([], { cwd: daemon.cwd });
  expect(await again.get('receipts')).toMatchObject([
    { state: 'failed', reason: expect.stringContaining('stopped') },
    { state: 'printed' },
  ]);
  expect(printer.sheets).toHaveLength(1);
  expect((await fetch(`${again.url}/api/receipts/${(await again.get('receipts'))[1].id}.png`)).status).toBe(200);
});

test('a second daemon on the same state folder is refused, and so is a port in use', async () => {
  const { cwd, url, child } = await spawnDaemon();
  expect(await mazebox('run --port 0', { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`(process ${child.pid}) is already using the state folder`),
  });
  expect(await mazebox(`run --port ${new URL(url).port}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is in use'),
  });
});

test('while the daemon holds the printer, print goes through it', async () => {
  const printer = await networkPrinter();
  const daemon = await startDaemon(['--printer', printer.uri]);
  const receipts = (
    await mazebox(`print --file small-maze --count 3 --json --printer ${printer.uri}`, { cwd: daemon.cwd })
  ).json();
  expect(receipts.map(({ state }) => state)).toEqual(['printed', 'printed', 'printed']);
  expect(await daemon.get('receipts')).toEqual(receipts.reverse());
  expect((await mazebox('print eight-ball --printer mock:elsewhere', { cwd: daemon.cwd })).stdout).toContain(
    'elsewhere',
  );
  expect(printer.sheets).toHaveLength(3);
});

test('it writes nothing while idle', async () => {
  const daemon = await startDaemon();
  await daemon.print();
  const look = () => [
    statSync(`${daemon.cwd}/mazebox/journal.jsonl`).mtimeMs,
    mockBytes(`${daemon.cwd}/mazebox/mock`).length,
  ];
  const before = look();
  await sleep(1500);
  expect(look()).toEqual(before);
});

test('a state folder that cannot be written does not stop the printing', async () => {
  const printer = await networkPrinter();
  const daemon = await daemonWith('state = "file/state"', ['--printer', printer.uri], { file: '' });
  const { id, state } = await daemon.print();
  expect([
    state,
    (await daemon.get('status')).journal.saved,
    (await fetch(`${daemon.url}/api/receipts/${id}.png`)).status,
  ]).toEqual(['printed', false, 200]);
});

test('SIGHUP takes a changed configuration, and keeps the old one if the new is wrong', async () => {
  const daemon = await spawnDaemonWith('');
  const reload = async (toml, says) => {
    const from = daemon.log().length;
    writeFileSync(`${daemon.cwd}/mazebox.toml`, toml);
    daemon.child.kill('SIGHUP');
    await expect.poll(() => daemon.log().slice(from)).toMatch(says);
  };
  await reload('[printer]\npaper = 80', /was reloaded/);
  await reload('[printer]\npaper = 58\ncuter = true', /old configuration is kept.*"cutter"/);
  await reload('[button]\nchip = "no-such-chip"', /old configuration is kept.*ready/s);
  expect(await daemon.print()).toMatchObject({ state: 'printed', width: 576 });
});

test('a schedule prints its module with its options, and quiet hours refuse', async () => {
  const daemon = await daemonWith(
    '[[schedule]]\ncron = "* * * * * *"\nmodule = "maze"\ndifficulty = "no sweat"\nshape = "hex"',
  );
  await expect
    .poll(async () => (await daemon.get('receipts')).at(-1))
    .toMatchObject({ source: 'schedule', state: 'printed', maze: { label: 'NO SWEAT', shape: 'hex' } });
  const hours = [-1, 1].map((hour) => new Date(Date.now() + hour * 3_600_000).toISOString().slice(11, 16)).join('-');
  const quiet = await daemonWith(`timezone = "UTC"\n[presses]\nquiet_hours = "${hours}"`);
  expect(await quiet.press()).toMatchObject({ status: 429, reason: 'quiet-hours' });
});

test('the hourly limit counts a scroll by its length, and outlasts a restart', async () => {
  const daemon = await spawnDaemonWith('[presses]\nper_hour = 6');
  expect(await daemon.press({ length: 2000 })).toMatchObject({ status: 429, reason: 'hourly-limit' });
  expect((await daemon.print({ length: 1000 })).state).toBe('printed');
  expect((await daemon.print()).state).toBe('printed');
  daemon.child.kill();
  await daemon.ended;
  expect(await (await spawnDaemon([], { cwd: daemon.cwd })).press()).toMatchObject({
    status: 429,
    reason: 'hourly-limit',
  });
  expect(readFileSync(`${daemon.cwd}/mazebox/journal.jsonl`, 'utf8').match(/"refused":"hourly-limit"/g)).toHaveLength(
    2,
  );
});

const ONLY = (id) => `[modules]\nfolder = "mine"\ntimeout_seconds = 1\n[modules.${id}]\nweight = 1000000`;

test.each([
  ['throws', 'throw new Error("out of jokes")', /out of jokes/],
  ['never answers', 'return new Promise(() => {})', /more than 1 seconds/],
  ['spins for ever', 'for (;;);', /more than 1 seconds/],
  [
    'spins while drawing',
    'return { blocks: [{ type: "drawing", width: 9, height: 9, draw() { for (;;); } }] }',
    /more than 1 seconds/,
  ],
  ['exits', 'process.exit(3)', /ended its process/],
  ['gives nonsense', 'return { blocks: [{ type: "poem" }] }', /no block of type "poem"/],
])('a module that %s is logged and skipped, and the press gets another', async (_name, body, logged) => {
  const daemon = await daemonWith(ONLY('bad'), [], {
    'mine/bad.mjs': `export default { id: 'bad', compose() { ${body} } };`,
  });
  for (const _ of [1, 2])
    expect(await daemon.print()).toMatchObject({ state: 'printed', module: expect.stringMatching(/maze|eight-ball/) });
  expect(daemon.log()).toMatch(logged);
});

test('a module that will not load is skipped, and the rest are loaded', async () => {
  const good =
    'export default { id: "good", fresh: true, compose: () => ({ blocks: [{ type: "text", text: "Hi" }], facts: { at: Date.now() } }) };';
  const daemon = await daemonWith(ONLY('good'), [], {
    'mine/a.mjs': 'this is not JavaScript',
    'mine/b.mjs': 'for (;;);',
    'mine/c/index.js': good,
  });
  const before = Date.now();
  const { module, facts } = await daemon.print();
  expect([module, facts.at >= before]).toEqual(['good', true]);
  expect(daemon.log()).toMatch(/a\.mjs is skipped.*b\.mjs is skipped/s);
});

test('the command names the fault of a module that it was asked for', async () => {
  const cwd = folderWith({
    'mazebox.toml': ONLY('bad'),
    'mine/bad.mjs': 'export default { id: "bad", compose: () => oops() };',
  });
  expect(await mazebox('print bad', { cwd })).toMatchObject({
    status: 1,
    stderr: 'mazebox: The module bad failed: oops is not defined (bad.mjs, line 1).\n',
  });
});

test('a crash, even for a broken pipe, is status 1 with its stack in the log', async () => {
  const cwd = folderWith({
    'crash.cjs':
      "process.on('SIGUSR2', function mishap() { throw Object.assign(new Error('pipe'), { code: 'EPIPE' }); });",
  });
  const daemon = await spawnDaemon([], { cwd, env: { NODE_OPTIONS: '--require ./crash.cjs' } });
  daemon.child.kill('SIGUSR2');
  expect(await daemon.ended).toBe(1);
  expect(daemon.stdout).toMatch(/"level":"fatal".*"stack":"Error: pipe\\n +at .*mishap/);
});

test('when nobody reads its log any more, it goes on printing', async () => {
  const daemon = await spawnDaemonWith(ONLY('chatty'), [], {
    'mine/chatty.mjs':
      'export default { id: "chatty", fresh: true, compose: () => (console.log("hi"), { blocks: [{ type: "rule" }] }) };',
  });
  daemon.child.stdout.destroy();
  for (const _ of [1, 2, 3]) expect(await daemon.print()).toMatchObject({ state: 'printed', module: 'chatty' });
});

test.each([
  ['{ type: "text", txt: "hi" }', 'A text block needs "text" (bad.mjs, block 2)'],
  ['{ type: "txt" }', 'There is no block of type "txt" (bad.mjs, block 2). Choose from: heading'],
])('the block %s is named by its file and number', async (block, says) => {
  const source = `export default { id: "bad", compose: () => ({ blocks: [{ type: "rule" }, ${block}] }) };`;
  const cwd = folderWith({ 'mazebox.toml': ONLY('bad'), 'mine/bad.mjs': source });
  expect((await mazebox('print bad', { cwd })).stderr).toContain(says);
});
