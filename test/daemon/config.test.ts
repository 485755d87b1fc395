import { readFileSync } from 'node:fs';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { loadConfig } from '../../src/config/load.js';
import { profileOf } from '../../src/config/printer-settings.js';
import { folderWith, mazebox } from '../support/programs.js';

const load = (toml, flags = {}, env = {}) =>
  loadConfig({ config: `${folderWith({ 'c.toml': toml })}/c.toml`, ...flags }, env);

test('flags win over variables, which win over the file', () => {
  const toml = '[server]\nport = 1\n[printer]\ndots = 512';
  expect(load(toml).server.port).toBe(1);
  expect(load(toml, {}, { MAZEBOX_PORT: '2', MAZEBOX_PRESSES_PER_HOUR: '7' })).toMatchObject({
    server: { port: 2 },
    presses: { per_hour: 7 },
  });
  expect(load(toml, { port: '3' }, { MAZEBOX_PORT: 'nonsense' }).server.port).toBe(3);
  expect([profileOf(load(toml)).dots, profileOf(load(toml, { paper: '58' })).dots]).toEqual([512, 384]);
});

test.each([
  ['[printer]\npapr = 58', '"printer.papr" is not a setting. Did you mean "paper"?'],
  ['[buton]\npin = 4', '"buton" is not a setting. Did you mean "button"?'],
  ['[printer]\npaper = 60', 'printer.paper is wrong: expected one of 58|80'],
  ['[presses]\nper_hour = "many"', 'presses.per_hour is wrong'],
  ['[modules.maze]\ndificulty = 1', '"modules.maze.dificulty" is not a setting. Did you mean "difficulty"?'],
  ['[modules.maze]\ndifficulty = [0.9, 0.1]', 'modules.maze.difficulty is wrong: the easier end'],
  ['[modules.eightball]\nweight = 1', 'Did you mean "eight-ball"?'],
  ['[modules.maze]\nweight = 0\n[modules.eight-ball]\nweight = 0', 'Every module has weight 0'],
  ['[[schedule]]\ncron = "61 7 * * *"', 'schedule[1].cron is wrong'],
  [
    '[[schedule]]\ncron = "0 7 * * *"\nmodule = "maze"\ndayly = true',
    '"schedule[1].dayly" is not a setting. Did you mean "daily"?',
  ],
  ['timezone = "Mars/Olympus"', 'timezone is wrong'],
  ['[receipt]\nlogo = "missing.png"', 'receipt.logo is wrong'],
  ['\n[printer]\nuri = usb', 'line 3'],
  ['version = 2', 'this mazebox reads version 1'],
])('%j stops the daemon with an error that names the key', async (toml, error) => {
  const result = await mazebox('run --port 0', { cwd: folderWith({ 'mazebox.toml': toml }) });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(error) });
  expect(result.stderr).toMatch(/^mazebox: .*mazebox\.toml.*\n$/);
});

test('an error in a variable names the variable', () => {
  expect(() => load('', {}, { MAZEBOX_PAPER: '7' })).toThrow(/^MAZEBOX_PAPER: printer.paper/);
});

test('a file from Notepad reads like any other, in each of its encodings', () => {
  const toml = (heading) => `[receipt]\r\nheading = "${heading}"\r\n`;
  const heading = 'Bücherei “5 €”';
  const files = [
    ...['utf8', 'utf16le'].flatMap((encoding) =>
      ['', '\uFEFF'].map((mark) => Buffer.from(mark + toml(heading), encoding)),
    ),
    Buffer.from(toml('B\xfccherei \x935 \x80\x94'), 'latin1'),
  ];
  expect(files.map((file) => load(file).receipt.heading)).toEqual(Array(5).fill(heading));
});

test("a profile's every field can be overridden, and draft is the default at 9,600 baud", () => {
  expect(profileOf(load('[printer]\nprofile = "TM-T88"\npaper = 80\ncutter = false'))).toMatchObject({
    dots: 512,
    dpi: 180,
    cutter: false,
    draft: false,
  });
  expect(
    ['profile = "qr204"', 'uri = "serial:/dev/x?baud=9600"', 'profile = "qr204"\ndraft = false'].map(
      (toml) => profileOf(load(`[printer]\n${toml}`)).draft,
    ),
  ).toEqual([true, true, false]);
});

test('the pinned configuration of version 1 opens whole', async () => {
  const toml = readFileSync('test/fixtures/config-v1.toml', 'utf8');
  expect(load(toml)).toMatchObject(JSON.parse(JSON.stringify(parse(toml))));
  expect(await mazebox('run --check', { cwd: folderWith({ 'mazebox.toml': toml }) })).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test('the installed configuration is in order, also with every comment taken up', async () => {
  const template = readFileSync('systemd/config.toml', 'utf8');
  for (const toml of [template, template.replace(/^# (?=\w+ = |\[\[)/gm, '')]) {
    expect(
      await mazebox('run --check', { cwd: folderWith({ 'mazebox.toml': toml, 'modules/.keep': '' }) }),
    ).toMatchObject({ status: 0, stderr: '' });
  }
});
