import { describe, expect, test } from 'vitest';
import { findProgram } from '../../src/base/files.js';
import { Random } from '../../src/base/random.js';
import { printerOnCard } from '../../src/daemon/first-printer.js';
import { mazeFromCode } from '../../src/index.js';
import { isBlack } from '../../src/paper/dots.js';
import { PERSONALITIES } from '../../src/printer/virtual/personalities.js';
import { servePty } from '../../src/printer/virtual/serve-pty.js';
import { daemonWith } from '../support/daemon.js';
import { folderWith } from '../support/mazebox.js';
import { ownerOf } from '../support/owner.js';
import { expectMaze, networkPrinter, serialPrinter, virtualPrinter } from '../support/paper.js';

const rowsOf = (dots) =>
  Array.from({ length: dots.height }, (_, y) =>
    Array.from({ length: dots.width }, (_, x) => (isBlack(dots, x, y) ? '#' : '.')).join(''),
  );

/** Answers as the owner would, from the paper alone. */
function lookAt(sheets) {
  const said = sheets.flatMap(({ complaints }) => complaints).join();
  if (/printed as text|unknown command|was ignored/.test(said)) return { seen: ['garbage'] };
  const rows = sheets.flatMap(({ dots }) => rowsOf(dots));
  if (!rows.some((row) => row.includes('#'))) return { seen: ['nothing'] };
  // The square and the lines beside it make the longest run of equal rows.
  const [patches, height] = [...rows.reduce((counts, row) => counts.set(row, (counts.get(row) ?? 0) + 1), new Map())]
    .filter(([row]) => row.includes('#'))
    .sort((a, b) => b[1] - a[1])[0];
  const width = rows[0].length;
  const reach = Math.max(...rows.map((row) => row.lastIndexOf('#')));
  const seen = {
    'half-size': height < 60,
    'right-missing': said.includes('dots past the head'),
    'right-blank': reach < width - 8,
    pale: !patches.includes('#'.repeat(30)),
    dark: patches.includes('#'.repeat(30)) && (patches.match(/#+/g).length < 20 || /#{3}\.+$/.test(patches)),
    'end-inside': /still inside|cut went through/.test(said),
  };
  return { seen: Object.keys(seen).filter((sight) => seen[sight]), width: seen['right-missing'] ? width : undefined };
}

/** Follows the guide to its end, and checks the maze that then prints. Returns how many samples that took. */
async function setUp(printer, toml = '') {
  const daemon = await daemonWith(`[printer]\nuri = "${printer.uri}"\nrow_ms = 1\ntimeout_seconds = 2\n${toml}`);
  const owner = await ownerOf(daemon);
  const takePaper = async () => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    printer.tearOff();
    return printer.sheets.splice(0);
  };
  let answer = {};
  do {
    await takePaper();
    const { status, body: step } = await owner.post('sample', answer);
    expect(status, step.message).toBe(200);
    answer = { step, ...lookAt(await takePaper()) };
    expect(step.number, JSON.stringify(answer)).toBeLessThanOrEqual(6);
    expect(step.sights).toEqual(expect.arrayContaining(answer.seen));
    if (step.number === 1) expect((await owner.get('settings')).printer.heat).toBeUndefined();
  } while (answer.seen.length > 0);
  expect((await owner.save({ printer: answer.step.settings })).status).toBe(200);
  await daemon.reaches('ready');
  await takePaper();
  const { maze } = await daemon.print({ seed: 1, difficulty: 0, shape: 'square' });
  const sheets = await takePaper();
  expect(sheets.map(({ complaints }) => complaints)).toEqual([[]]);
  expectMaze(sheets[0].dots, mazeFromCode(maze.code), maze.cell, {
    draft: (await daemon.get('printer')).profile.draft,
  });
  return answer.step.number;
}

test('a sample that the roll cuts short is not judged, and the same one prints after a refill', async () => {
  const printer = await networkPrinter();
  const daemon = await daemonWith(`[printer]\nuri = "${printer.uri}"`);
  const owner = await ownerOf(daemon);
  const answer = { step: (await owner.post('sample', {})).body, seen: ['pale'] };
  printer.cause('paper-out', 60);
  expect((await owner.post('sample', answer)).body).toMatchObject({ message: expect.stringMatching(/paper/i) });
  printer.clearFaults();
  await daemon.reaches('ready');
  expect((await owner.post('sample', answer)).body.number).toBe(2);
});

test('once every way has given garbage, the advice stays', async () => {
  const owner = await ownerOf(await daemonWith(`[printer]\nuri = "${(await networkPrinter()).uri}"`));
  const steps = [(await owner.post('sample', {})).body];
  while (steps.length < 5) steps.push((await owner.post('sample', { step: steps.at(-1), seen: ['garbage'] })).body);
  expect(steps.map(({ advice }) => Boolean(advice))).toEqual([false, false, true, true, true]);
});

function oddPrinter(seed) {
  const random = new Random(seed);
  const least = random.pick([0, 0, 100, 150, 190]);
  return {
    dots: random.pick([384, 416, 432, 512, 576, 640]),
    lacks: random.pick([[], ['raster'], ['enlarging']]),
    goodHeat: least
      ? [least, 255]
      : random.pick([
          [0, 255],
          [0, 70],
        ]),
    tearBarRows: random.pick([0, 150, 240]),
    tearRows: 96,
  };
}

test.for(Object.keys(PERSONALITIES))(
  'a %s that answers is right within two samples',
  { tags: 'long' },
  async (personality) => {
    expect(await setUp(await networkPrinter({ personality }))).toBeLessThanOrEqual(2);
  },
);

test.for(Object.keys(PERSONALITIES))('a %s that never answers is set up', { tags: 'long' }, async (personality) => {
  const printer = await networkPrinter({ personality });
  printer.cause('silence');
  await setUp(printer);
});

const setUpOdd = async (seed) => void (await setUp(await networkPrinter(oddPrinter(seed)), 'draft = true'));
test.each([1, 2])('odd printer %i is set up', setUpOdd);
test.for(Array.from({ length: Number(process.env.PRINTERS ?? 12) }, (_, i) => i + 3))(
  'odd printer %i is set up',
  { tags: 'long' },
  setUpOdd,
);

test('a printer that lacks the heat command goes back to its own, and she is told to check the power', async () => {
  const printer = await networkPrinter({ personality: 'pos-5890' });
  const owner = await ownerOf(await daemonWith(`[printer]\nuri = "${printer.uri}"`));
  const after = async (step, ...seen) => (await owner.post('sample', { step, seen })).body;
  const hotter = await after((await owner.post('sample')).body, 'pale');
  const back = await after(hotter, 'garbage');
  expect([hotter.settings, back.settings, back.advice.id]).toEqual([
    { heat: [11, 120, 40] },
    {},
    expect.stringContaining('power supply'),
  ]);
  expect((await after(back, 'pale')).settings).toEqual({});
});

test('the page can set what the guide finds, and no heat that the manuals rule out', async () => {
  const owner = await ownerOf(await daemonWith(''));
  const printer = { heat: [7, 160, 40], dots: 432, images: 'column', feed_mm: 20 };
  expect((await owner.save({ printer })).body.printer).toMatchObject(printer);
  for (const heat of [[7, 2, 40], [7, 256, 40], [7], 'hot'])
    expect((await owner.save({ printer: { heat } })).status).toBe(400);
  const step = { number: 1, ruledOut: [], settings: { uri: 'file:/tmp/x' } };
  expect((await owner.post('sample', { step, seen: ['pale'] })).status).toBe(400);
});

describe.skipIf(!findProgram('socat'))('on a serial line', () => {
  test.for([
    ['answers', 57_600, 1],
    ['is silent', 115_200, 3],
  ])('the speed of a printer that %s is found', { tags: 'long' }, async ([kind, baud, samples], { onTestFinished }) => {
    const printer = virtualPrinter();
    const served = await servePty(printer, `${folderWith()}/tty`, baud, true);
    onTestFinished(served.close);
    if (kind === 'is silent') printer.cause('silence');
    expect(await setUp(Object.assign(printer, { uri: served.uri.split('?')[0] }), 'draft = true')).toBe(samples);
  });

  test('a file on the card names the first printer, and its speed is found by asking', { tags: 'long' }, async ({
    onTestFinished,
  }) => {
    const dev = folderWith();
    onTestFinished((await servePty(virtualPrinter({ personality: 'qr204' }), `${dev}/serial0`, 9600, true)).close);
    const read = (text) => printerOnCard(folderWith({ 'printer.txt.txt': text }), dev);
    const uri = `serial:${dev}/serial0`;
    expect(await read('\ufeffSerial\r\n')).toEqual({ uri, baud: 9600 });
    expect(await read(Buffer.from('\ufeffserial 19,200', 'utf16le'))).toEqual({ uri, baud: 19_200 });
    expect([await read('192.168.1.50\n'), await printerOnCard(dev)]).toEqual([
      { uri: 'tcp://192.168.1.50' },
      undefined,
    ]);
    await expect(read('my printer')).rejects.toThrow('needs "serial"');
  });

  test.each([
    [false, 1000],
    [true, 12],
  ])(
    'a QR204 whose answer comes at once (%s) is never overrun, and otherwise sets the pace',
    async (answersAtOnce, row_ms) => {
      const printer = await serialPrinter({ personality: 'qr204', rowsPerSecond: 200, answersAtOnce });
      const daemon = await daemonWith(`[printer]\nuri = "${printer.uri}"\nrow_ms = ${row_ms}`);
      const { state } = await daemon.print({ module: 'note', text: 'Hello there', draft: true });
      printer.tearOff();
      expect([state, printer.sheets.map(({ complaints }) => complaints)]).toEqual(['sent', [[]]]);
      expect((await daemon.get('printer')).found.answersInTurn).toBe(!answersAtOnce);
    },
  );
});
