import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { spawnDaemon } from '../support/daemon.js';
import { folderWithButton } from '../support/gpio.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { networkPrinter } from '../support/paper.js';

test.each([
  ['1.6.3', '--line-buffered --bias=pull-up gpiochip4 4'],
  ['2.2', '--bias=pull-up --chip gpiochip4 4'],
])(
  'with gpiomon %s, glitches and bounce print nothing extra, a tap prints, and a hold prints the answer',
  async (version, args) => {
    const { cwd, hold } = folderWithButton(version, { 'mazebox.toml': '[modules.eight-ball]\nweight = 0' });
    const daemon = await spawnDaemon([], { cwd });
    expect(readFileSync(`${cwd}/arguments`, 'utf8').trim()).toBe(args);
    hold(5);
    hold(1, 1, 2, 1, 120, 1, 2);
    await expect.poll(() => daemon.get('receipts')).toMatchObject([{ state: 'printed' }]);
    hold(2100);
    await expect.poll(() => daemon.get('receipts')).toMatchObject([{ state: 'printed' }, {}]);
    const [answer, { maze }] = await daemon.get('receipts');
    expect(answer.maze).toMatchObject({ code: maze.code, solution: true });
    expect((await daemon.get('status')).totals).toMatchObject({ printed: 2, refused: 0 });
  },
);

test('nine seconds of hammering give one receipt, and a press after a pause gives another', async () => {
  const { cwd, hold } = folderWithButton('2.2');
  const daemon = await spawnDaemon([], { cwd });
  const totals = async () => (await daemon.get('status')).totals;
  hold(...Array(15).fill([100, 500]).flat(), 100);
  await expect.poll(totals).toMatchObject({ printed: 1, refused: 15 });
  hold(100);
  await expect.poll(totals).toMatchObject({ printed: 2, refused: 15 });
});

test('a button that is down at start-up prints nothing when it comes up', async () => {
  const { cwd, hold } = folderWithButton('2.2', {}, 0);
  const daemon = await spawnDaemon([], { cwd });
  hold(2, 500, 100, 80);
  await expect.poll(() => daemon.get('receipts')).toMatchObject([{ state: 'printed' }]);
  expect(daemon.log()).toContain('The button is down at start-up');
});

test.each([true, false])(
  'a hold of ten seconds asks for a shutdown only with shutdown = true (%s)',
  async (shutdown) => {
    const { cwd, hold } = folderWithButton('2.2', { 'mazebox.toml': `[button]\nshutdown = ${shutdown}` });
    const daemon = await spawnDaemon([], { cwd, env: { RUNTIME_DIRECTORY: cwd } });
    hold(10_200);
    await expect.poll(daemon.log).toContain(shutdown ? 'Shutting down' : 'no maze to solve yet');
    await expect.poll(() => existsSync(`${cwd}/poweroff`)).toBe(shutdown);
  },
);

test('the lamp is steady when ready, blinks on a fault, and is steady again', async () => {
  const printer = await networkPrinter();
  const { cwd } = folderWithButton('2.2', { 'mazebox.toml': '[button]\nlamp_pin = 17' });
  const daemon = await spawnDaemon(['--printer', printer.uri], { cwd });
  const levels = () =>
    readFileSync(`${cwd}/lamp`, 'utf8')
      .match(/(?<=17=)\d/g)
      .join('');
  await expect.poll(levels).toMatch(/^01+$/);
  printer.cause('paper-out');
  await expect.poll(levels).toMatch(/(01+){3}/);
  printer.clearFaults();
  await daemon.reaches('ready');
  await expect
    .poll(
      async () =>
        levels().endsWith('1') && levels() === (await new Promise((done) => setTimeout(done, 800)).then(levels)),
    )
    .toBe(true);
});

test.each([
  ['[button]\nchip = "no-such-chip"\npin = 17', []],
  ['[button]\nchip = "no-such-chip"', ['--button', 'onoff']],
])('a pin that was asked for by name is never quietly done without', async (toml, flags) => {
  const result = await mazebox(['run', '--port', 0, ...flags], { cwd: folderWith({ 'mazebox.toml': toml }) });
  expect(result).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/The button on GPIO \d+ cannot be used.*--button none/),
  });
});

test('the lamp is put out before its line is let go, since a line keeps its level', async () => {
  const { cwd } = folderWithButton('2.2', { 'mazebox.toml': '[button]\nlamp_pin = 17' });
  const daemon = await spawnDaemon([], { cwd });
  const level = () => readFileSync(`${cwd}/lamp`, 'utf8').trim().at(-1);
  await expect.poll(level).toBe('1');
  daemon.child.kill();
  await daemon.ended;
  await expect.poll(level).toBe('0');
});
