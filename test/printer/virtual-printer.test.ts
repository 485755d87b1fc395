import { readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blankDots, countDots } from '../../src/paper/dots.js';
import { Tray } from '../../src/printer/virtual/tray.js';
import { folderWith, launch, mazebox } from '../support/mazebox.js';
import { complaintsOf, virtualPrinter } from '../support/paper.js';

const band = (across, rows, data) => [0x1d, 0x76, 0x30, 0, across, 0, rows & 255, rows >> 8, ...data];

function fed(bytes, ...faults) {
  const printer = virtualPrinter();
  const answers = [];
  printer.on('answer', (answer) => answers.push(...answer));
  for (const fault of faults) printer.cause(fault);
  printer.receive(Uint8Array.from(bytes));
  printer.tearOff();
  return { printer, answers, sheet: printer.sheets[0] };
}

test.each([
  [[0x1b, 0x99], /unknown command 1B 99/],
  [[0x48, 0x69], /printed as text/],
  [band(1, 256, Array(256).fill(1)), /256 rows/],
  [band(49, 1, Array(49).fill(1)), /past the head/],
])('it complains of %j', (bytes, complaint) => {
  expect(fed(bytes).sheet.complaints).toEqual([expect.stringMatching(complaint)]);
});

test('it drops a row that is too dark', () => {
  const { sheet } = fed(band(17, 2, [...Array(17).fill(255), ...Array(17).fill(1)]));
  expect([countDots(sheet.dots.data), sheet.complaints]).toEqual([17, [expect.stringMatching(/too dark/)]]);
});

test('a real-time command acts inside image data', () => {
  const { answers, sheet } = fed(band(3, 1, [0x10, 0x04, 1]));
  expect([answers, sheet.complaints]).toEqual([[0x12], [expect.stringMatching(/inside image data/)]]);
});

test('out of paper it tells its state at once, and prints and confirms only when refilled', () => {
  const { printer, answers } = fed([...band(1, 1, [1]), 0x1b, 0x40, 0x1d, 0x72, 1, 0x10, 0x04, 4], 'paper-out');
  expect([[...answers], printer.sheets.length]).toEqual([[0x7e], 0]);
  printer.clearFaults();
  expect([answers, printer.sheets.length]).toEqual([[0x7e, 0], 1]);
});

test.each([
  ['csn-a2', []],
  ['csn-a2l', ['"x(" was printed as text']],
])('the %s, given the heat command and a feed, complains of %j', (personality, complaints) => {
  const printer = virtualPrinter({ personality });
  printer.receive(Uint8Array.of(0x1b, 0x37, 11, 120, 40, 0x1b, 0x4a, 1));
  expect(complaintsOf(printer)).toEqual(complaints);
});

test('a TSP100 prints nothing for ESC/POS', () => {
  const printer = virtualPrinter({ personality: 'tsp100' });
  printer.receive(Uint8Array.from([0x1b, 0x40, ...band(1, 1, [0xff]), 0x1d, 0x56, 0]));
  printer.tearOff();
  expect(printer.sheets).toEqual([]);
});

test('its folder keeps the latest sheets, and whatever else was there', () => {
  const folder = folderWith();
  writeFileSync(`${folder}/holiday.png`, '');
  const tray = new Tray(folder, 2);
  for (let i = 0; i < 5; i++) tray.add({ dots: blankDots(8, 1), bytes: Buffer.of(i), complaints: [] });
  expect(readdirSync(folder)).toEqual([
    'holiday.png',
    'receipt-000004.bin',
    'receipt-000004.png',
    'receipt-000005.bin',
    'receipt-000005.png',
  ]);
});

test('the command serves TCP, with a fault at a row that typing "mend" clears', async () => {
  const server = launch('virtual-printer --port 0 --out out --speed 0 --paper-out-at 100'.split(' '));
  await expect.poll(() => server.stdout).toContain('Type a fault');
  const print = () => mazebox(`print eight-ball --json --printer ${/tcp:\S+/.exec(server.stdout)[0]}`);
  expect(await print()).toMatchObject({ status: 1, stderr: expect.stringContaining('out of paper') });
  server.child.stdin.write('mend\n');
  await expect.poll(() => server.stdout).toContain('Faults cleared');
  expect((await print()).json()).toMatchObject([{ state: 'printed' }]);
  expect(server.stdout).toContain('receipt-000002.png');
  expect(server.stdout).not.toContain('complaint');
});

test.each(['cut-link', 'power-off'])('nothing that was on its way arrives after a %s', (fault) => {
  const printer = virtualPrinter({ buffer: 8, tearRows: 0 });
  printer.cause(fault, 1);
  printer.receive(Uint8Array.from(band(1, 40, Array(40).fill(1))), true);
  printer.clearFaults();
  printer.tearOff();
  expect(countDots(printer.sheets[0].dots.data)).toBe(1);
});

test('a real-time question is answered though the rows that came with it stall the printer, and none after that', () => {
  const { printer, answers } = fed([]);
  printer.cause('stall', 1);
  for (const _ of [1, 2]) printer.receive(Uint8Array.from([...band(1, 2, [1, 1]), 0x10, 0x04, 0x02]));
  expect([printer.faults.has('stall'), answers]).toEqual([true, [0x12]]);
});
