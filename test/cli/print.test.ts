import { execFileSync } from 'node:child_process';
import { openSync } from 'node:fs';
import { Socket } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { daemonWith, spawnDaemon, startDaemon } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { folderWithModules, SUMS } from '../support/modules.js';
import { networkPrinter, virtualPrinter } from '../support/paper.js';

const allDay = () =>
  [-1, 1].map((hour) => new Date(Date.now() + hour * 3_600_000).toISOString().slice(11, 16)).join('-');

test('a command gives the same output and status whether or not the daemon is up', { tags: 'long' }, async () => {
  const cwd = folderWithModules(
    { sums: SUMS, broken: 'weight: 0, compose: () => oops()' },
    `[presses]\nper_hour = 1\nquiet_hours = "${allDay()}"\n[printer]\nuri = "mock:out"`,
    { 'vast.txt': `S${'.'.repeat(119)}\n${`${'.'.repeat(119)}#\n`.repeat(4400)}E` },
  );
  const cases = [
    [
      'print sums --seed 1 --count 3 --difficulty hard --solution',
      0,
      /^(Printed sums hard S\d+ \d+ "hard" true .*\n){3}$/,
    ],
    [
      'print sums --seed 1 --option difficulty=hard --option solution=true --json',
      0,
      /"source":"command".*"solution":true/,
    ],
    ['print broken', 1, /^mazebox: The module broken failed: oops is not defined \(broken.mjs, line 1\).\n$/],
    ['print eight-ball --seed 1 --profile tm-t88 --json', 0, /"width":512/],
    ['print eight-ball --seed 1 --paper 80 --json', 0, /"width":576/],
    ['print eight-ball --seed 1 --json', 0, /"width":384/],
    ['print --file vast.txt', 0, /^Printed maze/],
    ['print maze --daily --mask cat --algorithm prim', 0, /ignores the mask.\n.*ignores the algorithm/],
    ['print sums --difficulty 0.5', 2, /difficulty is wrong/],
    ['print sums --daily', 2, /--daily is for the maze module, not sums/],
    ['print eight-ball --solution', 2, /--solution is for the maze, sudoku, word-search or sums module/],
    ['print sums --option hard', 2, /KEY=VALUE/],
  ];
  const outcomes = async () => {
    const all = [];
    for (const [command] of cases) {
      const { status, stdout, stderr } = await mazebox(command, { cwd, env: { TZ: 'UTC' } });
      all.push([command, status, (stdout + stderr).replace(/"(id|at)":"[^"]+"|"(number|uptime)":\d+/g, '')]);
    }
    return all;
  };
  const alone = await outcomes();
  expect(alone).toEqual(cases.map(([command, status, says]) => [command, status, expect.stringMatching(says)]));
  const daemon = await spawnDaemon([], { cwd, env: { TZ: 'UTC' } });
  const before = (await daemon.get('receipts')).length;
  expect(await outcomes()).toEqual(alone);
  expect([(await daemon.get('receipts')).length, (await daemon.get('status')).printer.dots]).toEqual([2 * before, 384]);
});

test('with no paper a command fails at once, also behind a press that waits', async () => {
  const printer = await networkPrinter();
  printer.cause('paper-out');
  const failure = { status: 1, stderr: 'mazebox: The printer is out of paper.\n' };
  expect(await mazebox(`print --printer ${printer.uri}`)).toMatchObject(failure);
  const daemon = await startDaemon(['--printer', printer.uri]);
  await daemon.press();
  expect(await mazebox('print', { cwd: daemon.cwd })).toMatchObject(failure);
});

test('only a command can ask for the terms of a command', async () => {
  const { url } = await daemonWith('');
  expect((await fetch(`${url}/api/command`, { method: 'POST', body: '{"request":{}}' })).status).toBe(403);
});

describe('commands at the same time', () => {
  test('are all in the journal', async () => {
    const cwd = folderWith();
    const results = await Promise.all([1, 2, 3].map(() => mazebox('print eight-ball --count 2 --json', { cwd })));
    const ids = results.flatMap((result) => result.json().map(({ id }) => id));
    const receipts = await (await startDaemon([], cwd)).get('receipts');
    expect([ids.length, receipts.map(({ id }) => id).sort()]).toEqual([6, ids.sort()]);
  });

  test('take turns at one printer, even from two state folders', async () => {
    const cwd = folderWith({ 'mazebox.toml': '[printer]\npacing = true\nrow_ms = 4' });
    execFileSync('mkfifo', [`${cwd}/lp0`]);
    // Open at both ends, so that the pipe outlasts each writer.
    const cable = new Socket({ fd: openSync(`${cwd}/lp0`, 'r+') });
    onTestFinished(() => void cable.destroy());
    const printer = virtualPrinter();
    cable.on('data', (bytes) => printer.receive(bytes));
    await Promise.all(['a', 'b'].map((state) => mazebox(`print eight-ball --printer ./lp0 --state ${state}`, { cwd })));
    await expect.poll(() => printer.sheets.map(({ complaints }) => complaints)).toEqual([[], []]);
  });
});

test.each([
  ['shape = "hex"', 'hex'],
  ['difficulty = [0, 0.2]\nshapes = { square = 0, hex = 0, circle = 0, silhouette = 0 }', 'triangle'],
  ['', 'square'],
])('with %j configured, print maze gives a %s maze', async (toml, shape) => {
  const cwd = folderWith({ 'mazebox.toml': `[modules.maze]\n${toml}` });
  const shapes = async (command) => (await mazebox(command, { cwd })).json().map((each) => (each.maze ?? each).shape);
  expect(await shapes('print maze --seed 1 --count 4 --json')).toEqual(Array(4).fill(shape));
  expect(await shapes('print maze --shape circle --json')).toEqual(['circle']);
  if (shape !== 'triangle') expect(await shapes('generate --difficulty 0.2 --format json')).toEqual([shape]);
});

test('generate and run --check also say what the maze of the day ignores', async () => {
  expect(await mazebox('generate --daily --mask Zoë')).toMatchObject({
    status: 0,
    stderr: 'The maze of the day ignores the mask.\n',
  });
  const cwd = folderWith({ 'mazebox.toml': '[[schedule]]\ncron = "0 7 * * *"\ndaily = true\nlength = 500' });
  expect(await mazebox('run --check', { cwd })).toMatchObject({
    status: 0,
    stderr: 'schedule[1]: The maze of the day ignores the length.\n',
  });
});
