import { expect, test } from 'vitest';
import { mazeFromCode } from '../../src/index.js';
import { chooseProfile, chooseRow } from '../../src/printer/choose-profile.js';
import { Probe } from '../../src/printer/probe.js';
import { PROFILES } from '../../src/printer/profiles.js';
import { PERSONALITIES } from '../../src/printer/virtual/personalities.js';
import { daemonWith, startDaemon } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { complaintsOf, expectMaze, inkOf, networkPrinter } from '../support/paper.js';

const BALL = { module: 'eight-ball' };
const cannotConfirm = ['pos-5890', 'qr204'];

/** Prints a maze, reads it back from the paper, and returns the status and the printer. */
async function printsOn(settings, toml) {
  const printer = await networkPrinter(settings);
  const daemon = await daemonWith(`[printer]\n${toml}`, ['--printer', printer.uri]);
  const { state, maze, width } = await daemon.print({ difficulty: 0.3, seed: 1, draft: false });
  await expect.poll(() => printer.sheets.length).toBe(1);
  expect([state, complaintsOf(printer)]).toEqual([
    cannotConfirm.includes(settings.personality) ? 'sent' : 'printed',
    [],
  ]);
  expect([width, printer.sheets[0].cut]).toEqual([printer.personality.dots, printer.personality.cutterRows > 0]);
  expectMaze(printer.sheets[0].dots, mazeFromCode(maze.code), maze.cell);
  const status = (await daemon.get('status')).printer;
  printer.cause('paper-out');
  await daemon.reaches('paper-out');
  printer.clearFaults();
  await daemon.reaches('ready');
  return status;
}

test.each(Object.keys(PROFILES))(
  'the profile %s prints on its own printer, and sees its empty roll',
  { tags: 'long' },
  async (name) => {
    const settings = name in PERSONALITIES ? { personality: name } : { dots: PROFILES[name].dots };
    expect(await printsOn(settings, `profile = "${name}"`)).toMatchObject({ profile: name, basis: 'named' });
  },
);

test.each([
  ['generic', 'generic-58', 'assumed', null],
  ['pos-5890', 'generic-58', 'assumed', null],
  ['csn-a2', 'csn-a2', 'guessed', null],
  ['csn-a2l', 'generic-58', 'assumed', null],
  ['qr204', 'csn-a2', 'guessed', null],
  ['tm-t20', 'tm-t20', 'recognised', 'TM-T20II'],
  ['tm-t88', 'tm-t88', 'recognised', 'TM-T88V'],
  ['tsp100', 'tsp100', 'guessed', null],
  ['starprnt', 'starprnt', 'recognised', 'mC-Print3'],
])(
  'with no profile, the %s prints at its full width as a %s (%s)',
  { tags: 'long' },
  async (personality, profile, basis, model) => {
    expect(await printsOn({ personality }, '')).toMatchObject({ profile, basis, model });
  },
);

test.each([
  ['MFG:EPSON;CMD:ESC/POS;MDL:TM-T20III;CLS:PRINTER;', 'TM-T20III', 'escpos', 576],
  ['MANUFACTURER:EPSON;COMMAND SET:ESC/POS;MODEL:TM-T88V;', 'TM-T88V', 'escpos', 512],
  ['MFG:Star;CMD:STAR;MDL:TSP143 (STR_T-001);CLS:PRINTER;', 'TSP143 (STR_T-001)', 'star-graphic', 576],
  ['MFG:Star;CMD:STAR;MDL:TSP143IV (STR-001);', 'TSP143IV (STR-001)', 'starprnt', 576],
  ['MFG:Star;CMD:STAR;MDL:MCP21 (STR-001);', 'MCP21 (STR-001)', 'starprnt', 384],
  ['MFG:Star;CMD:STAR;MDL:TSP600 (STR_T-U001);', 'TSP600 (STR_T-U001)', 'star-graphic', 576],
  ['MFG:Printer;CMD:ESC/POS;MDL:POS-80;', 'POS-80', 'escpos', 576],
  ['MFG:Nobody;MDL:Thing;', 'Thing', 'escpos', 384],
])('the USB id %s is a %s, with %s on %i dots', (usbId, model, dialect, dots) => {
  const settings = { uri: 'usb', overrides: {} };
  const probe = new Probe(settings);
  probe.seeUsbId(usbId);
  expect([probe.found.model, chooseProfile(settings, probe.found)]).toMatchObject([model, { dialect, dots }]);
});

test('a named profile wins over what is found, and so does every key that is set', () => {
  const found = { model: 'TM-T20II', cutter: false };
  const choose = (more) => chooseProfile({ uri: 'usb', overrides: {}, ...more }, found);
  expect(choose({})).toMatchObject({ dots: 576, cutter: false, feed_units: 2 });
  expect(choose({ profile: 'generic-58' })).toMatchObject({ dots: 384, cutter: true, feed_units: 1 });
  expect(choose({ paper: 58, overrides: { cutter: true } })).toMatchObject({ dots: 384, cutter: true, feed_units: 2 });
  expect(chooseRow({ uri: 'usb', overrides: { dialect: 'starprnt' } }, found).name).toBe('starprnt');
});

test.each([
  ['csn-a2', 'csn-a2', {}, true],
  ['qr204', 'qr204', {}, true],
  ['csn-a2', 'csn-a2l', {}, false],
  ['qr204', 'csn-a2l', {}, false],
  ['csn-a2', 'csn-a2', { knows: ['1B 76', '1D 72'] }, false],
  ['csn-a2', 'csn-a2', { knows: ['1B 76'] }, false],
  ['qr204', 'qr204', { knows: ['10 04', '1B 37', '1D 72'] }, true],
  ['csn-a2', 'csn-a2l', { knows: [] }, false],
])(
  'the profile %s on a %s %j prints no stray text, and sets the heat: %s',
  { tags: 'long' },
  async (profile, personality, more, heats) => {
    const printer = await networkPrinter({ personality, ...more });
    const daemon = await startDaemon(['--printer', printer.uri, '--profile', profile]);
    let heat = null;
    printer.cause('paper-low', 50);
    printer.on('fault', () => {
      heat = printer.language.heat;
    });
    await daemon.print(BALL);
    await expect.poll(() => printer.sheets.length).toBe(1);
    expect([complaintsOf(printer), heat]).toEqual([[], heats ? [11, 120, 40] : undefined]);
    if (more.knows?.length === 0) return;
    printer.cause('paper-out');
    await daemon.reaches('paper-out');
  },
);

test.each(['tsp100', 'starprnt'])(
  'the %s confirms only what has come out, and tells of its cover and its paper',
  async (personality) => {
    const printer = await networkPrinter({ personality, rowsPerSecond: 2000 });
    const daemon = await startDaemon(['--printer', printer.uri]);
    for (const fault of ['cover-open', 'paper-low']) {
      printer.cause(fault);
      await daemon.reaches(fault);
      printer.clearFaults();
    }
    printer.cause('paper-out', 450);
    expect(await daemon.print(BALL)).toMatchObject({
      state: 'failed',
      reason: expect.stringContaining('out of paper'),
    });
    printer.clearFaults();
    expect([(await daemon.print(BALL)).state, printer.sheets.length, complaintsOf(printer)]).toEqual([
      'printed',
      2,
      [],
    ]);
  },
);

test('the mock speaks the dialect of the profile, with the same dots in each', async () => {
  const pictures = [];
  for (const profile of ['generic-80', 'tm-t20', 'tsp100', 'starprnt']) {
    const printer = await networkPrinter(profile in PERSONALITIES ? { personality: profile } : { dots: 576 });
    const print = (uri) => mazebox(`print eight-ball --seed 1 --json --profile ${profile} --printer ${uri}`);
    expect([...(await print('mock:out')).json(), ...(await print(printer.uri)).json()]).toMatchObject(
      Array(2).fill({ state: 'printed' }),
    );
    pictures.push(inkOf(printer.sheets[0].dots));
  }
  expect(new Set(pictures).size).toBe(1);
});

test.each([false, true])(
  'doctor says what it found and what it assumed, and reports all that a profile needs (daemon: %s)',
  async (withDaemon) => {
    const epson = await networkPrinter({ personality: 'tm-t88' });
    const nameless = await networkPrinter();
    const cwd = folderWith();
    if (withDaemon) await startDaemon(['--printer', epson.uri], cwd);
    const { stdout } = await mazebox(`doctor --report --port 0 --printer ${epson.uri}`, { cwd });
    expect(stdout).toMatch(
      /ok +Model +It says that it is a TM-T88V. The profile is tm-t88, by its model: escpos, 512 dots/,
    );
    for (const part of [
      'model: 1D 49 43 -> 5F 54 4D 2D 54 38 38 56 00',
      'confirms = true',
      'feed_units = 2',
      'printed: ',
    ])
      expect(stdout).toContain(part);
    expect((await mazebox(`doctor --port 0 --printer ${nameless.uri}`)).stdout).toMatch(
      /note +Model +It does not say.*generic-58, as nothing better is known/,
    );
  },
);
