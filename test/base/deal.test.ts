import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../src/index.js';

const run = (first, count, ...bag) => Array.from({ length: count }, (_, i) => deal({ seed: first + i }, ...bag));
const seeds = fc.integer({ min: -(2 ** 32), max: 2 ** 32 });

test('every item comes once in a round, and none again within half a round', () => {
  fc.assert(
    fc.property(seeds, fc.integer({ min: 1, max: 30 }), (round, count) => {
      const items = [...Array(count).keys()];
      const dealt = run(round * count, 4 * count, items);
      expect(dealt.slice(count, 2 * count).sort((a, b) => a - b)).toEqual(items);
      for (const [i, item] of dealt.entries())
        expect(dealt.slice(i + 1, i + 1 + Math.floor(count / 2))).not.toContain(item);
    }),
  );
});

test('the order differs from round to round, and from one name to another', () => {
  const items = [...'abcdefghijkl'];
  const orders = [run(0, 12, items), run(12, 12, items), run(0, 12, items, { name: 'other' })];
  expect(new Set(orders.map(String)).size).toBe(3);
});

test('any weights hold in the long run, and an item with none never comes', () => {
  fc.assert(
    fc.property(seeds, fc.array(fc.integer({ min: 0, max: 50 }), { minLength: 1, maxLength: 5 }), (seed, some) => {
      const weights = [0.3, ...some];
      const total = weights.reduce((sum, each) => sum + each);
      const dealt = run(seed, 3000, [...weights.keys()], { size: 6, weightOf: (i) => weights[i] });
      for (const [i, weight] of weights.entries()) {
        const share = dealt.filter((each) => each === i).length / dealt.length;
        expect(Math.abs(share - weight / total)).toBeLessThanOrEqual(weight && 0.02);
      }
    }),
    { numRuns: 20 },
  );
});
