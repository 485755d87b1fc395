import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { blankDots, countDots, fullSize, isBlack, rowOf } from '../../src/paper/dots.js';
import { limitHeat } from '../../src/paper/heat.js';
import { missingCharacters } from '../../src/paper/missing-characters.js';
import { dotsToPng } from '../../src/paper/png.js';
import { render } from '../../src/paper/render.js';
import { font, wrap } from '../../src/paper/text-layout.js';
import { expectCool, heatOf } from '../support/paper.js';

const paper = { width: 384, dotsPerMm: 8, grain: 1 };
const drawing = (width, height, draw, more = {}) => ({ type: 'drawing', width, height, draw, ...more });

test('any dots at all are brought within the heat limits, by taking dots away only', () => {
  const rows = fc.array(
    fc.array(fc.oneof(fc.constant(255), fc.constant(255), fc.nat(255)), { minLength: 48, maxLength: 48 }),
    { minLength: 1, maxLength: 6 },
  );
  fc.assert(
    fc.property(rows, (bytes) => {
      const dots = { ...blankDots(384, bytes.length), data: Uint8Array.from(bytes.flat()) };
      limitHeat(dots);
      expectCool(dots);
      expect(bytes.flat().every((byte, i) => (dots.data[i] & ~byte) === 0)).toBe(true);
    }),
  );
});

test.each([
  [384, 1],
  [576, 1],
  [384, 2],
])('on %i dots with grain %i, black pictures, blocks and bold text stay cool, and still show', async (width, grain) => {
  const black = await sharp({ create: { width: 50, height: 10, channels: 3, background: '#000' } })
    .png()
    .toBuffer();
  for (const block of [
    { type: 'picture', image: black },
    drawing(width, 40, (context) => context.fillRect(0, 0, width, 40)),
    { type: 'heading', text: 'EEEEEEEEEEEEEE' },
  ]) {
    const dots = fullSize(await render([block], { ...paper, width, grain }));
    expectCool(dots);
    expect(heatOf(dots).most).toBeGreaterThan(width * 0.4);
  }
});

test('a line is turned 1° counterclockwise: its right end is higher', async () => {
  const dots = await render([drawing(340, 20, (context) => context.fillRect(0, 9, 340, 2), { angle: 1 })], paper);
  const rowAt = (x) => [...Array(dots.height).keys()].find((y) => isBlack(dots, x, y));
  expect(rowAt(30) - rowAt(350)).toBeOneOf([5, 6]);
  expect(heatOf(dots).longest).toBeLessThan(128);
});

test('a long sheared drawing has no seam: its pattern repeats exactly across the strips', async () => {
  const ladder = (context) => {
    context.fillRect(0, 0, 2, 6000);
    for (let y = 0; y < 6000; y += 7) context.fillRect(0, y, 360, 1);
  };
  const dots = await render([drawing(360, 6000, ladder, { angle: 1, shear: true })], paper);
  expect(countDots(rowOf(dots, 100))).toBeGreaterThan(40);
  expect([...Array(5900).keys()].filter((y) => y > 20 && rowOf(dots, y).join() !== rowOf(dots, y + 7).join())).toEqual(
    [],
  );
});

test('text wraps at spaces, breaks a word only if it must, and drops control characters', () => {
  expect(wrap('déjà vu encore\nfin\x1b', font(24), 100)).toEqual(['déjà vu', 'encore', 'fin']);
  const lines = wrap('W'.repeat(20), font(24), 100);
  expect([lines.length > 4, lines.join('')]).toEqual([true, 'W'.repeat(20)]);
});

test('the bundled font has accents', async () => {
  const pictures = await Promise.all(
    [...'eéèêęšžőЖ\u{10FFFD}'].map(async (text) => (await render([{ type: 'text', text }], paper)).data.join()),
  );
  expect(new Set(pictures).size).toBe(10);
});

test('a receipt that would use up the roll is refused', async () => {
  for (const block of [
    { type: 'space', height: 1e9 },
    { type: 'text', text: '\n'.repeat(1e6) },
  ])
    await expect(render([block], paper)).rejects.toThrow(/3300 mm/);
});

test('the PNG holds exactly the dots', async () => {
  const dots = await render([{ type: 'heading', text: 'Hello' }], paper);
  const pixels = await sharp(dotsToPng(dots)).extractChannel(0).raw().toBuffer();
  expect(
    pixels.equals(
      Uint8Array.from({ length: 384 * dots.height }, (_, i) => (isBlack(dots, i % 384, Math.floor(i / 384)) ? 0 : 255)),
    ),
  ).toBe(true);
});

/** The black dots in each column. */
const inkByColumn = (dots) =>
  Array.from(
    { length: dots.width },
    (_, x) => [...Array(dots.height).keys()].filter((y) => isBlack(dots, x, y)).length,
  );

test('level lines in a drawing keep every dot, on any head and in draft', async () => {
  const lines = fc.record({
    width: fc.constantFrom(384, 576),
    grain: fc.constantFrom(1, 2),
    thickness: fc.constantFrom(2, 4, 6),
    count: fc.integer({ min: 1, max: 6 }),
  });
  await fc.assert(
    fc.asyncProperty(lines, async ({ width, grain, thickness, count }) => {
      const draw = (context) => {
        for (let i = 0; i < count; i++) context.fillRect(0, 4 + 40 * i, width, thickness);
      };
      const dots = fullSize(await render([drawing(width, 40 * count, draw)], { ...paper, width, grain }));
      expectCool(dots);
      expect(new Set(inkByColumn(dots))).toEqual(new Set([count * thickness]));
    }),
    { numRuns: 30 },
  );
});

test('a drawing with no long line, or with an angle of 0, stays level', async () => {
  const bar = (width, more) => render([drawing(384, 20, (context) => context.fillRect(0, 4, width, 2), more)], paper);
  expect([(await bar(100)).height, (await bar(384, { angle: 0 })).height]).toEqual([20, 20]);
});

/** The first and the last column with ink. */
const spanOf = (dots) => [inkByColumn(dots).findIndex(Boolean), inkByColumn(dots).findLastIndex(Boolean)];

test.each(['text', 'heading'])('a %s keeps to the left, the middle or the right', async (type) => {
  const [left, middle, right] = await Promise.all(
    ['left', undefined, 'right'].map(async (align) => spanOf(await render([{ type, text: 'Hi', align }], paper))),
  );
  const near = (dots) => expect.toSatisfy((value) => Math.abs(value - dots) <= 4);
  expect([left[0], (middle[0] + middle[1]) / 2, right[1]]).toEqual([near(14), near(192), near(370)]);
});

test.each([1, 2])('with grain %i, a rule is black from margin to margin', async (grain) => {
  const dots = fullSize(await render([{ type: 'rule' }], { ...paper, grain }));
  expectCool(dots);
  expect(inkByColumn(dots).slice(12, 372)).toEqual(Array(360).fill(2));
});

test('a table lines its columns up, wraps a long cell, and has black lines', async () => {
  const table = (rows, more) => render([{ type: 'table', rows, ...more }], paper);
  const prices = await table([['Tea', 3]], { align: ['left', 'right'] });
  expect(spanOf(prices)).toEqual([expect.closeTo(14, -1), expect.closeTo(370, -1)]);
  expect((await table([['word '.repeat(12), 3]])).height - prices.height).toBe(60);
  const grid = await table(Array(3).fill(['', '']), { lines: true });
  expect(inkByColumn(grid).slice(20, 180)).toEqual(Array(160).fill(4 * 2));
  await expect(table([Array(40).fill('x')])).rejects.toThrow(/40 columns does not fit/);
});

test('emoji have a font of their own, and a character that has none is found', () => {
  expect(missingCharacters('Zoë Привет 📚🎃 ❤️ 👩‍🚀 👍🏽\n')).toEqual([]);
  expect(missingCharacters('a\u{F1234}b\u{F1234} \u0378')).toEqual(['\u{F1234}', '\u0378']);
});

test('an emoji in a heading is a line drawing, neither blank nor a blot', async () => {
  for (const text of ['📚', '🎃', '⭐', '🐭']) {
    const inked = countDots((await render([{ type: 'heading', text, size: 40 }], paper)).data) / 48 ** 2;
    expect([inked > 0.1, inked < 0.5], text).toEqual([true, true]);
  }
});
