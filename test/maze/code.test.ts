import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  decodeCode,
  GENERATORS,
  generate,
  mazeFromCode,
  PICTURES,
  readMaze,
  SHAPES,
  SILHOUETTES,
  THEMES,
} from '../../src/index.js';
import { CODE_ALPHABET, encodeCode } from '../../src/maze/code.js';
import { essence, recipes } from '../support/mazes.js';

const pinned = ['v1', 'v2', 'v2-sprites', 'v3'].flatMap((version) =>
  readFileSync(`test/fixtures/mazes-${version}.jsonl`, 'utf8').trim().split('\n'),
);

test('every pinned code still gives its maze, and every pinned JSON still opens as it', () => {
  for (const line of pinned) {
    const { code, label, ...rest } = JSON.parse(line);
    // Without its code, the JSON is read from its passages alone.
    const stored = readMaze(JSON.stringify(rest));
    expect(essence(mazeFromCode(code))).toEqual(essence(stored));
    const { doors, theme, silhouette, picture, rule } = mazeFromCode(code);
    expect([mazeFromCode(code).label, doors, theme, silhouette, picture, rule]).toEqual([
      label,
      stored.doors,
      stored.theme,
      stored.silhouette,
      stored.picture,
      stored.rule,
    ]);
    expect(readMaze(line).code).toBe(code);
  }
});

test('the pinned codes cover every shape with every generator that it takes, and every mask, picture and theme', () => {
  const covered = pinned.map((line) => decodeCode(JSON.parse(line).code));
  for (const shape of Object.keys(SHAPES)) {
    for (const [algorithm, { rectangleOnly }] of Object.entries(GENERATORS)) {
      if (shape === 'square' || !rectangleOnly)
        expect(covered).toContainEqual(expect.objectContaining({ shape, algorithm }));
    }
  }
  expect(new Set(covered.flatMap(({ mask }) => mask ?? []))).toEqual(new Set(Object.keys(SILHOUETTES)));
  const named = (field) => [...new Set(covered.flatMap((recipe) => recipe[field] ?? []))].sort();
  expect(named('silhouette')).toEqual(Object.keys(PICTURES).sort());
  expect(named('reveal')).toEqual([...Object.keys(PICTURES), ...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].sort());
  expect([...named('theme'), 'mouse'].sort()).toEqual(Object.keys(THEMES).sort());
});

test('a code gives its maze again, however it is typed', () => {
  fc.assert(
    fc.property(
      recipes,
      fc.oneof(fc.record({ level: fc.nat(11) }), fc.record({ braid: fc.nat(20).map((n) => n / 20) })),
      (recipe, flavour) => {
        const maze = generate({ ...recipe, ...flavour });
        expect(maze.code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
        for (const typed of [
          maze.code.toLowerCase(),
          maze.code.replaceAll('-', ''),
          ` ${maze.code.replaceAll('-', ' – ').replaceAll('0', 'O').replaceAll('1', 'l')} `,
        ]) {
          expect(mazeFromCode(typed)).toMatchObject({
            code: maze.code,
            label: maze.label,
            open: maze.open,
            start: maze.start,
          });
        }
      },
    ),
  );
});

test('any one wrong character, and any two swapped, are caught', () => {
  fc.assert(
    fc.property(recipes, (recipe) => {
      const code = [...encodeCode(recipe).replaceAll('-', '')];
      const slips = code.flatMap((was, i) => [
        ...[...CODE_ALPHABET].map((now) => code.with(i, now)),
        ...code.map((other, j) => code.with(i, other).with(j, was)),
      ]);
      for (const slip of new Set(slips.map((each) => each.join(''))))
        if (slip !== code.join('')) expect(() => decodeCode(slip)).toThrow(/typo/);
    }),
    { numRuns: 10 },
  );
});

test('a maze that does not fit in a code has none', () => {
  expect(generate({ shape: 'square', rows: 2, cols: 257, algorithm: 'prim', seed: 1 }).code).toBeNull();
  expect(generate({ shape: 'square', rows: 5, cols: 5, algorithm: 'prim', seed: 1, braid: 0.33 }).code).toBeNull();
});

test('a code is of version 1 unless it needs more, and keeps all of a new kind in twelve characters', () => {
  const plain = { shape: 'square', rows: 30, cols: 20, algorithm: 'decoy', seed: 65_535, level: 11 };
  expect([encodeCode(plain), encodeCode({ ...plain, theme: 'mouse', goal: 'edge' })]).toEqual(
    Array(2).fill(expect.stringMatching(/^[0-7]/)),
  );
  for (const more of [
    { shape: 'weave', goal: 'centre', rows: 256, cols: 256 },
    { rows: 4096, cols: 64 },
    { silhouette: 'balloon', shape: 'hex', rows: 128, cols: 64 },
    { reveal: 'Z', margin: 31, rows: 128, cols: 64 },
  ]) {
    const recipe = { ...plain, theme: 'snowman', ...more };
    expect(encodeCode(recipe)).toMatch(/^[89A-F]\w{3}-\w{4}-\w{4}$/);
    expect(decodeCode(encodeCode(recipe))).toEqual(recipe);
  }
});

test('a theme that has no room is left out of the code, and the maze stays', () => {
  const recipe = { shape: 'square', rows: 5, cols: 5, algorithm: 'prim', seed: 500_000 };
  expect(encodeCode({ ...recipe, theme: 'bee' })).toBe(encodeCode(recipe));
});

test('any twelve characters are a recipe that has a code, or are refused in words', () => {
  const bodies = fc.array(fc.constantFrom(...CODE_ALPHABET), { minLength: 11, maxLength: 11 });
  const outcomes = new Set();
  fc.assert(
    fc.property(bodies, (body) => {
      for (const check of CODE_ALPHABET) {
        try {
          const recipe = decodeCode(body.join('') + check);
          expect(encodeCode(recipe)).toMatch(/^\w{4}-\w{4}-\w{4}$/);
          outcomes.add('maze');
        } catch (error) {
          outcomes.add(/there is a typo|a newer mazebox/.exec(error.message)?.[0] ?? error.message);
        }
      }
    }),
    { numRuns: 300 },
  );
  expect(outcomes).toEqual(new Set(['maze', 'there is a typo', 'a newer mazebox']));
});
