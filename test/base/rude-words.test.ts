import { expect, test } from 'vitest';
import { LISTS } from '../../modules/word-search/lists.js';
import { messagesOf } from '../../src/base/messages.js';
import { Random } from '../../src/base/random.js';
import { spellsRudeWord } from '../../src/base/rude-words.js';
import { chooseMaze } from '../../src/maze/difficulty/choose.js';
import { generateFromSeed, mazeFromCode } from '../../src/maze/generate.js';
import { newHotspot } from '../../src/network/profiles.js';

/** Written apart from the product's own list and matcher. */
const isRude = (text) =>
  /FAG|N[I1]G|[A4][S5][S5]|[S5]EX|WTF|KKK|P[O0][O0]|GAY|JEW|T[I1]T/i.test(text.replaceAll('-', ''));

test.each(['BJBG-FAGB-3877', 'XXXF-AG', '7N1G-0000', '5H-1T', 'mazebox-p0rn', 'FVCK', 'cabrón'])(
  '%s is rude',
  (text) => {
    expect(spellsRudeWord(text)).toBe(true);
  },
);

test('a rude code that is already on paper still opens, as itself', () => {
  expect(mazeFromCode('BJBG-FAGB-3877')).toMatchObject({ crayon: true, code: 'BJBG-FAGB-3877' });
});

test.each([275, 415, 444, 770, 984])('a maze is chosen again if its code is rude, as that of seed %i is', (seed) => {
  const spec = { difficulty: 0, cell: 48, minCell: 12, maxHeight: 1000, widthAt: () => 370 };
  const { code, label } = chooseMaze(spec, new Random(seed)).maze;
  expect([code.length, spellsRudeWord(code), label]).toEqual([14, false, 'TRIVIAL']);
});

test('no maze of a given size has a rude code, and seeds that follow each other stay different', () => {
  const recipe = { shape: 'square', rows: 3, cols: 3, algorithm: 'backtracker' };
  const codes = Array.from({ length: 8000 }, (_, seed) => generateFromSeed(recipe, seed).code);
  expect(codes.filter((code, i) => !code || isRude(code) || code === codes[i - 1])).toEqual([]);
});

test('a size whose code is rude for every seed gets no code', () => {
  expect(generateFromSeed({ shape: 'square', rows: 6, cols: 5, algorithm: 'wilson' }, 1).code).toBeNull();
});

test("no hotspot's name or password is rude", () => {
  const texts = Array.from({ length: 5000 }, () => Object.values(newHotspot())).flat();
  expect(texts.filter(isRude)).toEqual([]);
});

test.each(['en', 'es', 'fr', 'de'])('no word of our lists in %s is rude, or is so backwards', (language) => {
  const words = Object.values(LISTS).flatMap((list) => (messagesOf(language)[list] ?? list).split(' '));
  const flagged = ['concha', 'mariquita', 'gland', 'eichel', 'samen'];
  expect(words.filter((word) => flagged.includes(word) || spellsRudeWord([...word].reverse().join('')))).toEqual([]);
});
