import { expect, test } from 'vitest';
import wordSearch from '../../modules/word-search/index.js';
import { capitals, faceFor } from '../../src/paper/scripts.js';
import { fitText, font, widthOf, wrap } from '../../src/paper/text-layout.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { composed } from '../support/modules.js';
import { mockBytes, sheetOf } from '../support/paper.js';

// These hold with or without the scripts' fonts: a missing letter prints as a box, which is laid out by the same rules.

/** For each line of a printed note, the stretches of columns that have ink. */
async function linesOf(text) {
  const cwd = folderWith({ 'mazebox.toml': '[modules.note]\ndate = false\nrules = false\nsize = "large"' });
  await mazebox(['print', 'note', '--option', `text=${text}`, '--printer', 'mock:out'], { cwd });
  const { width, height, data } = sheetOf(mockBytes(`${cwd}/out`)[0]);
  const isBlack = (x, y) => data[(y * width + x) >> 3] & (0x80 >> (x & 7));
  const upTo = (length, from = 0) => Array.from({ length }, (_, i) => from + i);
  const stretches = (flags, pattern) =>
    [...flags.map(Number).join('').matchAll(pattern)].map(({ index, 0: { length } }) => ({ from: index, length }));
  const rows = upTo(height).map((y) => upTo(width).some((x) => isBlack(x, y)));
  return stretches(rows, /1(0{0,4}1)*/g).map(({ from, length }) =>
    stretches(
      upTo(width).map((x) => upTo(length, from).some((y) => isBlack(x, y))),
      /1+/g,
    ),
  );
}

test.each(['שלום שלום!', 'سلام سلام!'])('the closing mark of %s is at the left end', async (text) => {
  const [marks] = await linesOf(text);
  expect(marks[0].length).toBeLessThan(10);
});

test('a long Hebrew note is aligned to the right', async () => {
  const last = (await linesOf(`${'שלום חברים טובים מאוד '.repeat(6)}\nשלום`)).at(-1);
  expect(last[0].from).toBeGreaterThan(192);
});

test('an easy Hebrew word search reads from right to left, or down', () => {
  for (let seed = 0; seed < 10; seed++) {
    const { facts } = composed(wordSearch, { words: 'שלום חתול גינה', difficulty: 0 }, seed);
    const rows = facts.grid.split('/').map((row) => [...row]);
    const ways = [...rows.map((row) => row.toReversed()), ...rows[0].map((_, col) => rows.map((row) => row[col]))];
    for (const word of facts.words.split(',')) expect(ways.map((way) => way.join('')).join()).toContain(word);
  }
});

test('Japanese breaks between words, never after an opening bracket nor before a closing mark', () => {
  const text = '今日は図書館で「迷路」の大会があります。みんな来てください。';
  const face = font(30);
  for (let letters = 5; letters < 14; letters++) {
    const lines = wrap(text, face, widthOf('図', face) * letters + 1);
    expect(lines.join('')).toBe(text);
    expect(lines.join('\n')).not.toMatch(/「\n|\n[」。]|図\n書|迷\n路|今\n日|大\n会/);
  }
});

test('Japanese with no spaces takes several lines before it shrinks', () => {
  const { lines, size } = fitText('きっと明日はいい天気になるでしょう', {
    largest: 30,
    smallest: 10,
    widthFor: (count) => (count <= 4 ? 200 : 0),
  });
  expect(lines.length).toBeGreaterThan(1);
  expect(size).toBeGreaterThanOrEqual(26);
});

test.each([
  ['iki', 'tr', 'İKİ'],
  ['ılık iki', 'en', 'ILIK İKİ'],
  ['iki', 'en', 'IKI'],
  ['ήλιος', 'en', 'ΗΛΙΟΣ'],
])('%s in %s has the capitals %s', (text, locale, expected) => {
  expect(capitals(text, locale)).toBe(expected);
});

test('a Turkish word search has dotted capitals, and Greek comes from one font', () => {
  expect(composed(wordSearch, { words: 'iki' }, 1, undefined, { locale: 'tr' }).facts.words).toBe('İKİ');
  expect(faceFor(font(20), 'Σ')).toBe(faceFor(font(20), 'Λ'));
  expect(faceFor(font(20), 'Σ')).toMatch(/px "Noto Sans"/);
});

test.each([
  ['fonts-noto-core', '\u{F1234}'],
  ['fonts-noto-cjk', '\u{3134A}'],
])('the warning about a missing font names %s', async (name, sign) => {
  expect((await mazebox(['print', 'maze', '--difficulty', 0, '--title', sign])).stderr).toContain(name);
});
