import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { foundPrinters } from '../../src/settings/found-printers.js';
import { jsonFormat, StateFile } from '../../src/store/state-file.js';
import { daemonWith, restarted, spawnDaemon, startDaemon } from '../support/daemon.js';
import { folderWithButton } from '../support/gpio.js';
import { folderWith } from '../support/mazebox.js';
import { ownerOf } from '../support/owner.js';

test("the page adds a lamp, buttons and a dial on free pins, beside the file's, and a backup carries them", async () => {
  const owner = await ownerOf(await daemonWith('[[buttons]]\npin = 22'));
  for (const bad of [
    { buttons: [{ pin: 14 }] },
    { button: { lamp_pin: 22 } },
    { dial: { pins: [5, 5] } },
    { button: { lamp_pin: 5 }, dial: { pins: [5] } },
  ])
    expect((await owner.save(bad)).status).toBe(400);
  const wiring = {
    button: { lamp_pin: 17 },
    buttons: [{ pin: 22 }, { pin: 27 }],
    dial: { pins: [5, 6], choices: [{ module: 'eight-ball' }] },
  };
  expect((await owner.save(wiring)).body).toMatchObject(wiring);
  const next = await ownerOf(await startDaemon());
  expect((await next.post('restore', await owner.get('owner/backup'))).body).toMatchObject(wiring);
  const { body } = await owner.save({ button: { lamp_pin: '' }, buttons: [], dial: { pins: null } });
  expect([body.button?.lamp_pin, body.buttons, body.dial]).toEqual([undefined, [{ pin: 22 }], undefined]);
});

test('a dial that the page adds outlasts a restart with her other settings, and can be removed', async () => {
  const daemon = await startDaemon();
  const saved = { receipt: { heading: 'Oak Library' }, dial: { pins: [5, 6] } };
  await (await ownerOf(daemon)).save(saved);
  const owner = await ownerOf(await restarted(daemon));
  expect(await owner.get('settings')).toMatchObject(saved);
  const { body } = await owner.save({ dial: { pins: '' } });
  expect([body.receipt.heading, body.dial]).toEqual(['Oak Library', undefined]);
});

test('content that could not be read again is not written over a good file', () => {
  const file = new StateFile(folderWith(), jsonFormat('count', 1, z.object({ count: z.int() })));
  file.write({ count: 1 });
  expect(() => file.write({ count: Number.NaN })).toThrow('could not be read again');
  expect(file.read()).toEqual({ count: 1 });
});

test('a lamp that she turns on lights at once, and she sees each press', async () => {
  const button = folderWithButton('2.2');
  const daemon = await spawnDaemon([], { cwd: button.cwd });
  await (await ownerOf(daemon)).save({ button: { lamp_pin: 17 } });
  await expect.poll(() => readFileSync(`${button.cwd}/lamp`, 'utf8')).toContain('=1');
  button.hold(100);
  await expect
    .poll(async () => (await daemon.get('status')).button)
    .toMatchObject({ hasLamp: true, presses: { 4: 1 } });
});

test("on a Pi 5 the header's port is offered, and not the socket for debugging", () => {
  const dev = folderWith({ serial0: '', ttyAMA0: '', ttyUSB0: '' });
  const ports = (board) => foundPrinters(dev, board).map(({ uri }) => uri.split('/').at(-1));
  expect(['Raspberry Pi 4 Model B', 'Raspberry Pi 5 Model B'].map(ports)).toEqual([
    ['ttyUSB0', 'serial0'],
    ['ttyUSB0', 'ttyAMA0'],
  ]);
});
