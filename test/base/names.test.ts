import { expect, test } from 'vitest';
import { decodeText } from '../../src/base/decode-text.js';
import { readNames } from '../../src/base/names.js';

const NAMES = ['Zoë', 'Mary Jane', "D'Arcy"];

test.each([
  "Zoë\nMary Jane\n\nD'Arcy\n",
  "Zoë, Mary Jane, D'Arcy",
  "1. Zoë\r2. Mary Jane\r3. D'Arcy",
  'Name\r\n"Zoë"\r\n"Mary Jane"\r\nD\'Arcy\r\n',
  'Class 2B,,\n,,\nNo,Last name,First name\n1,Ng,Zoë\n2,"Lee, Jr",Mary Jane\n3,Roy,D\'Arcy\n,,\n',
  "sep=;\nNom;Prénom\nNg;Zoë\nLee;Mary Jane\nRoy;D'Arcy",
  "1\tZoë\tBlue\n2\tMary  Jane\tBlue\n3\tD'Arcy\tBlue",
])('%j is the same three names, in any encoding that a spreadsheet saves', (text) => {
  for (const bytes of [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(text, 'latin1'),
  ])
    expect(readNames(decodeText(bytes))).toEqual(NAMES);
});

test('children who share a first name get their last names too, and nobody is dropped', () => {
  expect(readNames('First name,Surname\nSam,Ng\nSam,Roy\nZoë,Lee')).toEqual(['Sam Ng', 'Sam Roy', 'Zoë']);
  expect(readNames('Sam\nSam')).toEqual(['Sam', 'Sam']);
});

test.each([
  ['PK\x03\x04\x14\0', 'Save it as CSV'],
  ['1\n2\n', 'no names'],
  ['Ann\n'.repeat(201), 'this has 201'],
  [`Ann\n${'Secret'.repeat(9)}`, /^Name 2 is longer than 40 letters\. Put one name on each line\.$/],
])('a list that cannot be used is refused with the cause', (text, cause) => {
  expect(() => readNames(text)).toThrow(cause);
});
