import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { welcome } from '../../src/daemon/notices.js';
import { render } from '../../src/paper/render.js';
import { spawnDaemon, spawnDaemonWith } from '../support/daemon.js';
import { folderWithButton } from '../support/gpio.js';
import { folderWith } from '../support/mazebox.js';
import { ownerOf, pinOf } from '../support/owner.js';
import { expectCool, inkOf, networkPrinter } from '../support/paper.js';
import { qrCodesOn } from '../support/qr.js';

const PAPER = { width: 384, dotsPerMm: 8, grain: 1 };
const installed = (printer, cwd = folderWith()) => spawnDaemon(['--service', '--printer', printer.uri], { cwd });

/** Stops a daemon after one press of ours, so that whatever it meant to print before has printed. Returns all that did. */
async function printedBy(daemon) {
  await daemon.print({ module: 'eight-ball' });
  const modules = (await daemon.get('receipts')).map(({ module }) => module);
  daemon.child.kill();
  await daemon.ended;
  return modules.filter((module) => module !== 'eight-ball');
}

test('a new box prints its PIN and its address when it first has a printer, once, and keeps no picture of that', async () => {
  const printer = await networkPrinter();
  printer.cause('paper-out');
  let daemon = await installed(printer);
  // A press and a restart come before the paper does.
  await daemon.press();
  daemon.child.kill();
  await daemon.ended;
  daemon = await installed(printer, daemon.cwd);
  const before = readdirSync(`${daemon.cwd}/mazebox/receipts`);
  printer.clearFaults();
  await expect
    .poll(async () => (await daemon.get('receipts'))[0])
    .toMatchObject({ module: 'welcome', state: 'printed' });

  const [{ dots }] = printer.sheets;
  const pin = pinOf(daemon);
  const way = { addresses: [new URL(daemon.url).host], reach: 'here' };
  const showing = async (each) => inkOf(dots).includes(inkOf(await render(welcome(each, way), PAPER)));
  expect([qrCodesOn(dots), await showing(pin), await showing('000000')]).toEqual([
    [`${daemon.url}/#owner`],
    true,
    false,
  ]);
  const [{ id, height }] = await daemon.get('receipts');
  expect([
    height,
    (await fetch(`${daemon.url}/api/receipts/${id}.png`)).status,
    (await daemon.press({ again: id })).status,
  ]).toEqual([undefined, 404, 400]);
  expect(readdirSync(`${daemon.cwd}/mazebox/receipts`)).toEqual(before);
  expect(daemon.stdout + readFileSync(`${daemon.cwd}/mazebox/journal.jsonl`)).not.toMatch(new RegExp(`\\b${pin}\\b`));
  await printedBy(daemon);
  expect((await printedBy(await installed(printer, daemon.cwd))).filter((module) => module === 'welcome')).toHaveLength(
    1,
  );
});

test('with a hotspot, both codes can be read on narrow paper', async () => {
  const way = {
    addresses: ['10.42.0.1:8420', 'mazebox.local:8420'],
    reach: 'now',
    hotspot: { name: 'mazebox-abcd', password: 'abcdefgh2345' },
  };
  const dots = await render(welcome('123456', way), PAPER);
  expectCool(dots);
  expect(qrCodesOn(dots)).toEqual(['WIFI:T:WPA;S:mazebox-abcd;P:abcdefgh2345;;', 'http://10.42.0.1:8420/#owner']);
});

test.each([
  ['has a journal', { 'mazebox/journal.jsonl': '' }],
  ['the installer has marked', { 'mazebox/welcome.json': readFileSync('systemd/welcomed.json') }],
  [
    'has noted it, in version 1',
    { 'mazebox/welcome.json': '{"format":"mazebox-welcome","version":1,"printed":true,"known":false}' },
  ],
  ['has a damaged note of it', { 'mazebox/welcome.json': '{' }],
])('a box that %s prints no welcome', async (_, files) => {
  expect(await printedBy(await installed(await networkPrinter(), folderWith(files)))).toEqual([]);
});

test('holding the button at power-on prints it again until she has logged in, and then only if she turns that on', async () => {
  const printer = await networkPrinter();
  const note = '{"format":"mazebox-welcome","version":1,"printed":true,"known":false}';
  const { cwd, flip } = folderWithButton('2.2', { 'mazebox/welcome.json': note }, 0);
  const welcomes = async (daemon) => (await daemon.get('receipts')).filter(({ module }) => module === 'welcome').length;
  /** Lets go, and then taps, so that the release is known to have been seen. The button is left down. */
  const powerOn = async (expected, then) => {
    const daemon = await installed(printer, cwd);
    const taps = async () =>
      (await daemon.get('receipts')).filter(({ source, state }) => source === 'button' && state === 'printed').length;
    const before = await taps();
    flip(4, 500, 100, 500);
    await expect.poll(taps).toBe(before + 1);
    await expect.poll(() => welcomes(daemon)).toBe(expected);
    await then?.(daemon);
    expect((await printedBy(daemon)).filter((module) => module === 'welcome')).toHaveLength(expected);
  };
  await powerOn(1, ownerOf);
  await powerOn(1, async (daemon) => (await ownerOf(daemon)).save({ presses: { welcome_hold: true } }));
  await powerOn(2);
});

test('a box that is handed over ends every login, and prints a welcome with a new PIN at its next start, not before', async () => {
  const printer = await networkPrinter();
  const daemon = await installed(printer, folderWith({ 'mazebox/journal.jsonl': '' }));
  const owner = await ownerOf(daemon);
  expect((await owner.post('hand-over', { pin: '1' })).status).toBe(401);
  expect((await owner.post('hand-over', { pin: owner.pin })).status).toBe(200);
  expect([(await owner.call('GET', 'settings')).status, pinOf(daemon) === owner.pin]).toEqual([401, false]);
  await expect.poll(() => daemon.get('receipts')).toMatchObject([{ module: 'hand-over', state: 'printed' }]);
  printer.cause('cover-open');
  await daemon.reaches('cover-open');
  printer.clearFaults();
  expect(await printedBy(daemon)).toEqual(['hand-over']);

  const next = await installed(printer, daemon.cwd);
  await expect.poll(async () => (await next.get('receipts'))[0]).toMatchObject({ module: 'welcome', state: 'printed' });
  const expected = await render(welcome(pinOf(next), { addresses: [new URL(next.url).host], reach: 'here' }), PAPER);
  expect(inkOf(printer.sheets.at(-1).dots)).toContain(inkOf(expected));
});

test.each([
  [[], 'only on an installed box'],
  [['--service'], 'NetworkManager is not running'],
])('with %j the page is told why there is no Wi-Fi, and the box works as ever', async (flags, why) => {
  const daemon = await spawnDaemonWith('', [...flags, '--printer', 'mock:out'], { 'mazebox/journal.jsonl': '' });
  const owner = await ownerOf(daemon);
  expect((await owner.get('owner/wifi')).absent.id).toContain(why);
  for (const route of ['scan', 'join', 'country'])
    expect(await owner.post(`wifi/${route}`, { name: 'Home', country: 'GB' })).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining(why) },
    });
  expect((await daemon.print()).state).toBe('printed');
});

test('a hand-over leaves no deleted reminder, picture or token, and does not claim to have forgotten the Wi-Fi', async () => {
  const printer = await networkPrinter();
  const cwd = folderWith({
    'mazebox/journal.jsonl': '',
    'mazebox/settings.json.replaced': 'the dentist',
    'mazebox/token': 'old-token-1\n',
  });
  const daemon = await installed(printer, cwd);
  const owner = await ownerOf(daemon);
  await owner.save({ schedule: [{ cron: '0 7 * * *', module: 'note', text: 'the dentist' }] });
  await owner.save({ schedule: [], receipt: { heading: 'Stays' } });
  const { id } = await daemon.print({ module: 'word-search', words: 'dentist, tooth' });
  await owner.post('hand-over', { pin: owner.pin });

  const next = await ownerOf(daemon);
  expect([(await next.post('undo')).status, (await next.get('settings')).receipt.heading]).toEqual([400, 'Stays']);
  expect((await fetch(`${daemon.url}/api/receipts/${id}.png`)).status).toBe(404);
  const files = readdirSync(`${cwd}/mazebox`, { recursive: true }).filter((name) => name !== 'receipts');
  expect(
    files.filter(
      (name) => /\.png/.test(name) || /dentist|old-token/i.test(readFileSync(`${cwd}/mazebox/${name}`, 'utf8')),
    ),
  ).toEqual([]);
  await expect.poll(() => printer.sheets.length).toBe(2);
  const sentence = async (text) => inkOf(await render([{ type: 'text', text, size: 22 }], PAPER));
  expect(inkOf(printer.sheets[1].dots)).toContain(await sentence('The box may still know your Wi-Fi password.'));
});
