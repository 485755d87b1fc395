import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CODE_ALPHABET } from '../../src/maze/code.js';
import {
  decodeCode,
  encodeCode,
  GENERATORS,
  generate,
  mazeFromCode,
  readMaze,
  SHAPES,
  SILHOUETTES,
} from '../../src/maze/index.js';
import { essence, recipes } from '../support/mazes.js';

const pinned = readFileSync('test/fixtures/mazes-v1.jsonl', 'utf8').trim().split('\n');

test('every pinned code still gives its maze, and every pinned JSON still opens as it', () => {
  for (const line of pinned) {
    const { code, label, ...rest } = JSON.parse(line);
    // Without its code, the JSON is read from its passages alone.
    const stored = readMaze(JSON.stringify(rest));
    expect(essence(mazeFromCode(code))).toEqual(essence(stored));
    expect(mazeFromCode(code)).toMatchObject({ label, doors: stored.doors });
    expect(readMaze(line).code).toBe(code);
  }
});

test('the pinned codes cover every shape with every generator that it takes, and every silhouette', () => {
  const covered = pinned.map((line) => decodeCode(JSON.parse(line).code));
  for (const shape of Object.keys(SHAPES)) {
    for (const [algorithm, { rectangleOnly }] of Object.entries(GENERATORS)) {
      if (shape === 'square' || !rectangleOnly)
        expect(covered).toContainEqual(expect.objectContaining({ shape, algorithm }));
    }
  }
  expect(new Set(covered.flatMap(({ mask }) => mask ?? []))).toEqual(new Set(Object.keys(SILHOUETTES)));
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
