import fc from 'fast-check';
import { expect, test } from 'vitest';
import wordSearch from '../../modules/word-search/index.js';
import { LetterGrid } from '../../modules/word-search/letter-grid.js';
import { LISTS } from '../../modules/word-search/lists.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { composed } from '../support/modules.js';
import { expectCool, printed } from '../support/paper.js';

const STEPS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across])).filter(([a, b]) => a || b);

/** Each place where a text can be read, with its way. One that reads the same from both ends counts once. */
function placesOf({ facts }, text) {
  const rows = facts.grid.split('/');
  const found = new Map();
  for (const [row, line] of rows.entries()) {
    for (let col = 0; col < line.length; col++) {
      for (const [down, across] of STEPS) {
        const cells = [...text].map((_, i) => [row + i * down, col + i * across]);
        const key = cells.map(String).sort().join(' ');
        if (cells.every(([r, c], i) => rows[r]?.[c] === text[i]) && !found.has(key))
          found.set(key, `${down},${across}`);
      }
    }
  }
  return [...found.values()];
}

const wordsOf = ({ facts }) => facts.words.split(',');
const waysIn = (receipt) => new Set(wordsOf(receipt).flatMap((word) => placesOf(receipt, word)));

/** How often a word must occur: in its own place, and wherever it lies inside another. */
function timesOf(word, words) {
  const backwards = [...word].reverse().join('');
  const inside = (outer) => [...outer].filter((_, at) => outer.startsWith(word, at) || outer.startsWith(backwards, at));
  return words.flatMap(inside).length;
}

test('each word of any list has a place of its own, and occurs nowhere else but inside longer ones', () => {
  // Few letters make repeats, palindromes and words inside words likely.
  const lists = fc.constantFrom('abc', 'etaoins', 'éeèa', 'котёж').chain((letters) =>
    fc.array(fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 12, size: 'max' }), {
      minLength: 1,
      maxLength: 14,
    }),
  );
  fc.assert(
    fc.property(lists, fc.constantFrom(0, 0.5, 1), fc.nat(), (words, difficulty, seed) => {
      const capitals = [...new Set(words.map((word) => word.toUpperCase()))];
      const receipt = composed(wordSearch, { words, difficulty }, seed);
      expect(wordsOf(receipt)).toEqual(capitals);
      expect(new Set(receipt.facts.grid.split('/').map((row) => row.length)).size).toBe(1);
      for (const word of capitals) expect(placesOf(receipt, word), word).toHaveLength(timesOf(word, capitals));
    }),
    { numRuns: 100 },
  );
});

test.each(['rain, train, brain', 'light, right, bright', 'at, cat, hat', 'no, one, once', 'stop, pots'])(
  'on EASY, the key of "%s" finds each word forwards, in a place of its own',
  (words) => {
    for (let seed = 0; seed < 10; seed++) {
      const receipt = composed(wordSearch, { words, difficulty: 0 }, seed);
      const rows = receipt.facts.grid.split('/');
      const sheet = new LetterGrid(rows.length, rows[0].length, []);
      sheet.letters.splice(0, sheet.letters.length, ...rows.join(''));
      const places = sheet.findAll(wordsOf(receipt));
      expect(places.map(([first, second]) => [1, sheet.cols].includes(second - first))).toEqual(
        wordsOf(receipt).map(() => true),
      );
      for (const [a, b] of places.flatMap((one, i) => places.slice(0, i).map((other) => [one, other])))
        expect(a.filter((cell) => b.includes(cell)).length).toBeLessThan(2);
    }
  },
);

test.each([
  ['ice cream, polar bear', ['ICE CREAM', 'POLAR BEAR'], 0],
  ['T rex', ['T REX'], 0],
  ['T rex\nraptor', ['T REX', 'RAPTOR'], 0],
  ['cat dog fox.', ['CAT', 'DOG', 'FOX'], 0],
  ['a, I, ice cream', ['ICE CREAM'], 1],
])('the list %j has the entries %j, and so has its key', (words, entries, warnings) => {
  const receipt = composed(wordSearch, { words });
  expect([wordsOf(receipt), wordsOf(composed(wordSearch, receipt.answer))]).toEqual([entries, entries]);
  expect(receipt.warnings).toHaveLength(warnings);
});

test.each(Object.keys(LISTS))(
  'the list of %s runs across and down when easy, and every way with near misses when hard',
  (list) => {
    for (let seed = 0; seed < 5; seed++) {
      const [easy, hard] = [0, 1].map((difficulty) => composed(wordSearch, { list, difficulty }, seed));
      expect([waysIn(easy), waysIn(hard).size]).toEqual([new Set(['0,1', '1,0']), 8]);
      for (const word of wordsOf(hard)) expect(placesOf(hard, word)).toHaveLength(1);
      expect(wordsOf(hard).filter((word) => placesOf(hard, word.slice(0, -1)).length > 1).length).toBeGreaterThan(3);
    }
    expect(wordsOf(composed(wordSearch, { words: LISTS[list] }))).toHaveLength(16);
  },
);

test('the filling spells nothing rude, even from the very letters, and a word of hers may have anything inside it', () => {
  for (let seed = 0; seed < 30; seed++) {
    const receipt = composed(wordSearch, { words: 'this exits asks cake mud fetch ухо йод', difficulty: 1 }, seed);
    for (const rude of ['SHIT', 'ASS', 'SEX', 'TIT', 'CUM', 'FUCK', 'ХУЙ'])
      expect(placesOf(receipt, rude), rude).toEqual([]);
  }
  expect(placesOf(composed(wordSearch, { words: 'class' }), 'ASS')).toHaveLength(1);
});

test.each(
  [
    'Éclair, don’t, ёжик, T-shirt',
    "\ufeff1. e\u0301clair\r\n2. DON'T\r\n3. Ёжик\r\n4. t-shirt\r\n",
    '• éclair\t"don\'t";ёжик / t-shirt | Éclair.',
    ['éclair', 'don’t\u00a0', 'ёжик – t-shirt'],
  ].map((words) => [words]),
)('%j is the same four words', (words) => {
  expect(wordsOf(composed(wordSearch, { words }))).toEqual(['ÉCLAIR', 'DONT', 'ЁЖИК', 'TSHIRT']);
});

test.each([
  ['cat supercalifragilisticexpialidocious', 'SUPERCALIFRAGILISTICEXPIALIDOCIOUS cannot fit'],
  [[...'abcdefghijklmnopqrstuvwxyzéèêëà'].map((letter) => `${letter}ôû`).join(' '), 'ÀÔÛ cannot fit'],
  ['1, 2, 3', 'no words'],
  ['किताब cat', 'किताब'],
])('the list "%s" is refused when it is set', async (words, reason) => {
  const cwd = folderWith({ 'mazebox.toml': `[modules.word-search]\nwords = "${words}"` });
  expect(await mazebox('run --check', { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});

test.each(['', ' --draft', ' --solution', ' --paper 80'])(
  'the longest list prints within the heat limits%s',
  { tags: 'long' },
  async (flags) => {
    const words = Array.from({ length: 12 }, (_, i) => `${'ETEFEZETEFEZETEFEZE'}${'ABCDGHIJKLMN'[i]}`).join(',');
    const [{ dots, facts }] = await printed(`word-search --seed 1 --difficulty 1 --option words=${words}${flags}`);
    expect(facts.words).toBe(words);
    expectCool(dots);
  },
);

test('a word of hers that is rude backwards is never placed backwards', () => {
  for (let seed = 1; seed <= 40; seed++) {
    const receipt = composed(wordSearch, { words: 'arroz, regen, queso', difficulty: 'HARD' }, seed);
    for (const word of ['ARROZ', 'REGEN']) expect(['0,1', '1,0', '1,1']).toContain(placesOf(receipt, word)[0]);
  }
});
