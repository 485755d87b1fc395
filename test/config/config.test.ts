import { readFileSync } from 'node:fs';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { loadConfig } from '../../src/config/load.js';
import { profileOf } from '../../src/config/printer-settings.js';
import { boxWith } from '../support/box.js';
import { folderWith, mazebox } from '../support/mazebox.js';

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
  ['version = 4', 'this mazebox reads versions 1 to 3'],
])('%j is refused with an error that names the file and the key', async (toml, says) => {
  const error = await boxWith(toml).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: 'InputError', message: expect.stringContaining(says) });
  expect(error.message).toMatch(/^.*mazebox\.toml.*$/);
});

test('a wrong configuration stops the daemon with status 2 and one line', async () => {
  const result = await mazebox('run --port 0', {
    cwd: folderWith({ 'mazebox.toml': '[modules.maze]\ndificulty = 1' }),
  });
  expect(result).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^mazebox: .*mazebox\.toml.*"difficulty"\?\n$/),
  });
});

test("a variable sets any module's option, whatever dashes and underscores their names have", () => {
  const folder = folderWith({ 'my-dice.mjs': '' });
  const env = {
    MAZEBOX_MODULES_FOLDER: folder,
    MAZEBOX_MODULES_TIMEOUT_SECONDS: '9',
    MAZEBOX_MODULES_SUDOKU_WEIGHT: '1',
    MAZEBOX_MODULES_WORD_SEARCH_LIST: 'food',
    MAZEBOX_MODULES_MAZE_MIN_CELL: '20',
    MAZEBOX_MODULES_MY_DICE_TOP_FACE: '6',
  };
  expect(load('', {}, env).modules).toEqual({
    folder,
    timeout_seconds: 9,
    sudoku: { weight: 1 },
    'word-search': { list: 'food' },
    maze: { min_cell: 20 },
    'my-dice': { top_face: 6 },
  });
});

test('shapes in version 1, or with no version, keep that version’s weights for the kinds that they leave out', () => {
  const toml = readFileSync('test/fixtures/config-v2.toml', 'utf8');
  const noRules = { letters: 0, collect: 0, jump: 0 };
  const zeros = {
    square: 16,
    hex: 3,
    triangle: 1,
    circle: 1,
    silhouette: 1,
    weave: 0,
    reveal: 0,
    centre: 0,
    crayon: 0,
    ...noRules,
  };
  const versions = [toml, toml.replace('version = 2', 'version = 1'), toml.replace('version = 2', '')];
  expect(versions.map((each) => load(each).modules.maze.shapes)).toEqual([
    { hex: 3, silhouette: 12, reveal: 12, ...noRules },
    zeros,
    zeros,
  ]);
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

test('a hidden word that has since become a picture is still a word, and shapes that were never set get the rules', () => {
  const mazeOf = (version) => load(`version = ${version}\n[modules.maze]\nreveal = "apple"`).modules.maze;
  expect([mazeOf(2), mazeOf(3)]).toEqual([{ reveal: 'APPLE' }, { reveal: 'apple' }]);
});
