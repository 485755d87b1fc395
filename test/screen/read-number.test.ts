import fc from 'fast-check';
import { expect, test } from 'vitest';
import { METRES, readNumber } from '../../src/screen/owner/controls/read-number.js';

test.each([
  ['30 m', 30],
  ['30m.', 30],
  [' 12,5 Metres ', 12.5],
  ['0,125', 0.125],
  ['800 cm', 8],
  ['100 feet', 30.48],
  ['３０', 30],
])('%j is %d metres', (text, metres) => {
  expect(readNumber(text, METRES)).toBe(metres);
});

test.each(['ten', '', '30 kg', '1,500', '1.500', '1 500', '3,0,0', '1e3', '0x10', '10-12', '5 constructor'])(
  '%j is not guessed at',
  (text) => {
    expect(readNumber(text, METRES)).toBeUndefined();
  },
);

test('a number with up to two decimals reads the same with a point or a comma', () => {
  fc.assert(
    fc.property(fc.integer({ min: -99_999, max: 99_999 }), fc.constantFrom('.', ','), (hundredths, mark) => {
      expect(readNumber(String(hundredths / 100).replace('.', mark))).toBe(hundredths / 100);
    }),
  );
});
