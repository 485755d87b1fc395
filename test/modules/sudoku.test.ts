import fc from 'fast-check';
import { expect, test } from 'vitest';
import sudoku from '../../modules/sudoku/index.js';
import { isBlack } from '../../src/paper/dots.js';
import { composed } from '../support/modules.js';
import { expectCool, printed } from '../support/paper.js';

const BOX = { 4: [2, 2], 6: [2, 3], 9: [3, 3] };

/** The digits that a cell could take, from the rules alone. */
function allowed(digits, size, cell) {
  const [tall, wide] = BOX[size];
  const row = Math.floor(cell / size);
  const col = cell % size;
  const taken = digits.filter((_, other) => {
    const r = Math.floor(other / size);
    const c = other % size;
    const inBox = Math.floor(r / tall) === Math.floor(row / tall) && Math.floor(c / wide) === Math.floor(col / wide);
    return other !== cell && (r === row || c === col || inBox);
  });
  return Array.from({ length: size }, (_, i) => i + 1).filter((digit) => !taken.includes(digit));
}

const choicesIn = (digits, size) =>
  digits.flatMap((digit, cell) => (digit ? [] : [[cell, allowed(digits, size, cell)]]));

/** By trying everything. It stops at two. */
function countSolutions(digits, size) {
  const [cell, choices] = choicesIn(digits, size).sort((a, b) => a[1].length - b[1].length)[0] ?? [];
  if (!choices) return 1;
  return choices.reduce(
    (count, digit) => (count > 1 ? count : count + countSolutions(digits.with(cell, digit), size)),
    0,
  );
}

/** Whether a 9×9 gives way to a cell with one digit left, and a digit with one cell left. */
function fallsToSingles(digits) {
  const choices = choicesIn(digits, 9);
  if (choices.length === 0) return true;
  const units = [
    (at) => at % 9,
    (at) => Math.floor(at / 9),
    (at) => 3 * Math.floor(at / 27) + Math.floor((at % 9) / 3),
  ];
  for (const [cell, some] of choices) {
    const isAlone = (digit) =>
      units.some(
        (unit) => !choices.some(([other, its]) => other !== cell && unit(other) === unit(cell) && its.includes(digit)),
      );
    const digit = some.length === 1 ? some[0] : some.find(isAlone);
    if (digit) return fallsToSingles(digits.with(cell, digit));
  }
  return false;
}

const digitsOf = ({ facts }) => [...facts.puzzle].map(Number);

test('every puzzle keeps the rules, and has exactly one solution', () => {
  fc.assert(
    fc.property(fc.constantFrom(4, 6, 9), fc.nat(4), fc.nat(), (size, level, seed) => {
      const digits = digitsOf(composed(sudoku, { size, difficulty: level / 4 }, seed));
      expect(digits).toHaveLength(size * size);
      for (const [cell, digit] of digits.entries()) if (digit) expect(allowed(digits, size, cell)).toContain(digit);
      expect(countSolutions(digits, size)).toBe(1);
    }),
    { numRuns: 60 },
  );
});

test.each([
  ['GENTLE', true],
  ['EASY', true],
  ['MEDIUM', true],
  ['HARD', false],
  ['FIENDISH', false],
])('a %s 9×9 falls to singles alone: %s', (difficulty, falls) => {
  for (let seed = 0; seed < 6; seed++) {
    const receipt = composed(sudoku, { difficulty }, seed);
    expect([receipt.label, fallsToSingles(digitsOf(receipt))]).toEqual([difficulty, falls]);
    if (difficulty === 'FIENDISH')
      expect(digitsOf(receipt).filter((digit) => !digit).length).toBeGreaterThanOrEqual(52);
  }
});

test('a difficulty is a label of its own or of the maze, a number or a range; and a 4×4 has the label that it earns', () => {
  const labelOf = (options, seed = 1) => composed(sudoku, options, seed).label;
  expect(['medium', 'trivial', 0.75, '0.25'].map((difficulty) => labelOf({ difficulty }))).toEqual([
    'MEDIUM',
    'GENTLE',
    'HARD',
    'EASY',
  ]);
  expect(new Set([...Array(20).keys()].map((seed) => labelOf({}, seed)))).toEqual(
    new Set(['GENTLE', 'EASY', 'MEDIUM']),
  );
  expect(labelOf({ size: 4, difficulty: 1 })).toBe('GENTLE');
  for (const bad of [{ size: 5 }, { difficulty: 'tricky' }, { difficulty: 'hard..easy' }])
    expect(() => labelOf(bad)).toThrow(/4, 6 or 9|FIENDISH|easier end/);
});

/** The paper that is walled in, as the sizes of its pieces. A line that dropped out would join two cells. */
function roomsOf(dots) {
  const seen = new Set();
  const rooms = [];
  for (let first = 0; first < dots.width * dots.height; first++) {
    let size = 0;
    let isOpen = false;
    for (const stack = [first]; stack.length > 0; ) {
      const at = stack.pop();
      const x = at % dots.width;
      const y = Math.floor(at / dots.width);
      if (seen.has(at) || isBlack(dots, x, y)) continue;
      seen.add(at);
      size++;
      if (x === 0 || y === 0 || x === dots.width - 1 || y === dots.height - 1) isOpen = true;
      else stack.push(at - 1, at + 1, at - dots.width, at + dots.width);
    }
    if (!isOpen) rooms.push(size);
  }
  return rooms;
}

test.each([
  [9, '', 4.9],
  [9, ' --draft', 4.9],
  [9, ' --solution', 4.7],
  [6, ' --paper 80', 10],
  [4, '', 10],
])('a sudoku of size %i%s has every cell walled in on paper, %f mm apart', async (size, flags, mm) => {
  const [{ dots }] = await printed(`sudoku --seed 1 --difficulty 0 --option size=${size}${flags}`);
  expectCool(dots);
  const rooms = roomsOf(dots).filter((room) => room > 500);
  expect(rooms).toHaveLength(size * size);
  expect(Math.sqrt(Math.max(...rooms)) + 2).toBeGreaterThanOrEqual(8 * mm);
});
