import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankDots, countDots, fullSize, upsideDown } from '../../src/paper/dots.js';
import { limitHeat } from '../../src/paper/heat.js';
import { chooseProfile } from '../../src/printer/choose-profile.js';
import { encodeJob } from '../../src/printer/encode.js';
import { resync } from '../../src/printer/job.js';
import { feedRows, PROFILES } from '../../src/printer/profiles.js';
import { PERSONALITIES } from '../../src/printer/virtual/personalities.js';
import { expectCool, inkOf, sheetOf, virtualPrinter } from '../support/paper.js';

const generic = PROFILES['generic-58'];
const bytesOf = (dots, profile = generic) => Buffer.concat(encodeJob([dots], profile).map(({ bytes }) => bytes));
const printOn = (dots, profile, personality = 'generic') =>
  sheetOf(bytesOf(dots, profile), { personality, dots: profile.dots, tearRows: feedRows(profile) });
const onSerial = (profile, overrides = {}) => chooseProfile({ uri: 'serial:/dev/x', profile, overrides });

/** Stripes, with blank rows and a blank right margin. */
function pattern(width, grain = 1) {
  const dots = blankDots(width / grain, 600, grain);
  dots.data = dots.data.map((_, i) =>
    Math.floor((i * 8) / dots.width) % 300 < 280 && i % (dots.width / 8) < 11 ? 0x81 << (i % 7 === 0 ? 1 : 0) : 0,
  );
  return dots;
}

test.each(Object.keys(PROFILES))(
  'the profile %s prints the dots exactly on its own printer, in full and in draft, with or without a cut',
  (name) => {
    for (const profile of [PROFILES[name], onSerial(name), onSerial(name, { cutter: false })]) {
      for (const dots of [pattern(profile.dots), pattern(profile.dots, 2)])
        expect(inkOf(printOn(dots, profile, name in PERSONALITIES ? name : 'generic'))).toBe(inkOf(fullSize(dots)));
    }
  },
);

test('any dots come out the same in every dialect, however they are cut into bands', () => {
  const row = fc.array(fc.constantFrom(0x10, 0x10, 0x04, 0x05, 0x14, 0x1b, 0x06, 0x01, 0x17, 0x62, 0), {
    maxLength: 12,
  });
  const rows = fc.array(fc.tuple(row, fc.integer({ min: 1, max: 5 })), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(rows, fc.constantFrom(1, 2), fc.integer({ min: 64, max: 600 }), (runs, grain, buffer_bytes) => {
      const all = [[1], ...runs.flatMap(([bytes, count]) => Array(count).fill(bytes))];
      const dots = blankDots(576 / grain, all.length, grain);
      for (const [y, bytes] of all.entries()) dots.data.set(bytes, (y * 72) / grain);
      const usual = inkOf(printOn(dots, PROFILES['generic-80']));
      for (const name of ['tm-t20', 'tsp100', 'starprnt'])
        expect(inkOf(printOn(dots, onSerial(name, { buffer_bytes }), name))).toBe(usual);
    }),
    { numRuns: 60 },
  );
});

test('on a serial line, rows that repeat are sent once where the printer can double them', () => {
  const stripes = blankDots(384, 200);
  stripes.data.fill(0x81);
  const size = (profile) => bytesOf(stripes, profile).length;
  expect(size(onSerial('csn-a2')) / size(onSerial('csn-a2', { double_rows: false }))).toBeCloseTo(0.5, 1);
  expect(size(onSerial('generic-58'))).toBeGreaterThan(200 * 48);
});

test.each(['generic-58', 'generic-80', 'tm-t20'])('with the profile %s, an Epson cuts below the last line', (name) => {
  const bytes = bytesOf(pattern(PROFILES[name].dots), PROFILES[name]);
  const after = (job) => {
    const printer = virtualPrinter({ personality: 'tm-t20' });
    printer.receive(job);
    return printer.sheets;
  };
  expect(after(bytes)).toMatchObject([{ cut: true, complaints: [] }]);
  const bareCut = Buffer.concat([
    bytes.subarray(0, bytes.lastIndexOf(Buffer.of(0x1d, 0x56))),
    Buffer.of(0x1d, 0x56, 0),
  ]);
  expect(after(bareCut)).toMatchObject([{ complaints: ['the cut went through the last lines'] }]);
});

test("Star's jobs begin and end as its manuals say", () => {
  const dots = { ...blankDots(576, 3), data: Uint8Array.from({ length: 216 }, (_, i) => (i === 145 ? 0xf0 : 0)) };
  const hex = (name, more) => bytesOf(dots, { ...PROFILES[name], feed_mm: 0, ...more }).toString('hex');
  const raster = (text) => Buffer.from(`\x1b*r${text}`).toString('hex');
  const begin = `1b1e6100${raster('A')}${raster('P0\0')}`;
  const body = `${raster('Y2\0')}62020000f0`;
  expect(hex('tsp100')).toBe(`${begin}${body}1b0c00${raster('B')}`);
  expect(hex('tsp100', { cutter: false })).toBe(`${begin}${raster('E1\0')}${body}${raster('B')}`);
  expect(hex('starprnt')).toBe('1b40 1b1d5301010002000000 00 1b1d53010200010000 00f0 1b6433'.replaceAll(' ', ''));
});

test('column images and an upside-down mounting print the dots too', () => {
  const dots = pattern(384);
  expect(Buffer.from(printOn(dots, { ...generic, upside_down: true }).data).equals(upsideDown(dots).data)).toBe(true);
  expect(upsideDown(dots).data.at(-1)).toBe(0x40);
  expect(
    Buffer.from(printOn(dots, { ...generic, images: 'column' }).data.subarray(0, dots.data.length)).equals(dots.data),
  ).toBe(true);
  expect(bytesOf(dots, { ...generic, images: 'column' }).includes(Buffer.of(0x1d, 0x76))).toBe(false);
});

test('a job starts afresh, sends no blank rows or right margins, then feeds and cuts', () => {
  const bytes = bytesOf(pattern(384));
  expect([...bytes.subarray(0, 10)]).toEqual([0x1b, 0x40, 0x1d, 0x76, 0x30, 0, 11, 0, expect.any(Number), 0]);
  expect([...bytes.subarray(-9)]).toEqual([0x1b, 0x4a, 96, 0x1d, 0x56, 0x42, 0, 0x1b, 0x40]);
  expect(bytes.length).toBeLessThan(560 * 11 + 80);
});

test.each(['raster', 'column'])(
  'no real-time command is left in a %s image, which stays cool and nearly the same',
  (images) => {
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(0x10, 0x10, 0x04, 0x05, 0x14, 0xff, 0), { minLength: 48 * 24, maxLength: 48 * 24 }),
        (bytes) => {
          const dots = { ...blankDots(384, 24), data: Uint8Array.from(bytes) };
          limitHeat(dots);
          const profile = { ...generic, images };
          for (const second of [0x04, 0x05, 0x14])
            expect(bytesOf(dots, profile).includes(Buffer.of(0x10, second))).toBe(false);
          const printed = printOn(dots, profile);
          expectCool(printed);
          expect(countDots(printed.data) / countDots(dots.data)).toBeCloseTo(1, 0.7);
        },
      ),
      { numRuns: 30 },
    );
  },
);

test('wherever a job is cut off, zeros bring the printer back in step, and without them it prints garbage', () => {
  const job = bytesOf(pattern(384));
  const after = (cut, zeros) => {
    const printer = virtualPrinter();
    for (const bytes of [job.subarray(0, cut), zeros, job]) printer.receive(bytes);
    printer.tearOff();
    return printer.sheets;
  };
  fc.assert(
    fc.property(fc.oneof(fc.nat(12), fc.nat(job.length)), (cut) => {
      const sheets = after(cut, resync(generic).bytes);
      expect(sheets.flatMap(({ complaints }) => complaints)).toEqual([]);
      expect(Buffer.from(sheets.at(-1).dots.data).equals(pattern(384).data)).toBe(true);
    }),
  );
  expect(after(500, Buffer.of()).flatMap(({ complaints }) => complaints)).toContainEqual(
    expect.stringContaining('printed as text'),
  );
});
