import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankDots, countDots, fullSize, upsideDown } from '../../src/paper/dots.js';
import { limitHeat } from '../../src/paper/heat.js';
import { encodeJob } from '../../src/printer/encode.js';
import { resync } from '../../src/printer/job.js';
import { feedRows, PROFILES } from '../../src/printer/profiles.js';
import { expectCool, sheetOf, virtualPrinter } from '../support/paper.js';

const generic = PROFILES['generic-58'];
const bytesOf = (dots, profile = generic) => Buffer.concat(encodeJob([dots], profile).map(({ bytes }) => bytes));
const printOn = (dots, profile) =>
  sheetOf(bytesOf(dots, profile), { dots: profile.dots, feedUnits: profile.feed_units, tearRows: feedRows(profile) });

/** Stripes, with blank rows and a blank right margin. */
function pattern(width, grain = 1) {
  const dots = blankDots(width / grain, 600, grain);
  dots.data = dots.data.map((_, i) =>
    Math.floor((i * 8) / dots.width) % 300 < 280 && i % (dots.width / 8) < 11 ? 0x81 << (i % 7 === 0 ? 1 : 0) : 0,
  );
  return dots;
}

test.each(Object.entries(PROFILES))(
  'the profile %s prints the dots exactly, in full and in draft',
  (_name, profile) => {
    for (const dots of [pattern(profile.dots), pattern(profile.dots, 2)])
      expect(Buffer.from(printOn(dots, profile).data).equals(fullSize(dots).data)).toBe(true);
  },
);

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
  expect([...bytes.subarray(0, 10)]).toEqual([0x1b, 0x40, 0x1d, 0x76, 0x30, 0, 11, 0, 128, 0]);
  expect([...bytes.subarray(-8)]).toEqual([0x1b, 0x4a, 96, 0x1d, 0x56, 0, 0x1b, 0x40]);
  expect(bytes.length).toBeLessThan(560 * 11 + 80);
  expect([...bytesOf(pattern(384), PROFILES['csn-a2']).subarray(0, 7)]).toEqual([0x1b, 0x40, 0x1b, 0x37, 11, 120, 40]);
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
