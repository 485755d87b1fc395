import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { render } from '../../src/paper/render.js';
import { mazebox } from '../support/mazebox.js';
import { likeness } from '../support/pictures.js';

// Other people's files are not ours to ship. MAZE_CORPUS names a folder of them, with their answers in expected.tsv.

const CORPUS = process.env.MAZE_CORPUS ?? '../shared/corpus';
const isThere = existsSync(`${CORPUS}/expected.tsv`);
const cases = isThere
  ? readFileSync(`${CORPUS}/expected.tsv`, 'utf8')
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split('\t'))
  : [];

test("there is a corpus of other people's files to try", ({ skip }) => {
  if (!isThere) {
    console.warn(`SKIPPED: no corpus at ${CORPUS}, so none of other people's files were tried. Set MAZE_CORPUS.`);
    skip();
  }
  expect(cases).not.toEqual([]);
});

test.each(cases)(
  '%s %s gives the answer in expected.tsv',
  { tags: 'long' },
  async (file, flags, rows, cols, answer) => {
    const result = await mazebox(`solve - --json ${flags}`.trim(), { input: readFileSync(`${CORPUS}/${file}`) });
    if (answer === 'refuse' || answer === 'needs-ends')
      expect(result).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(answer === 'refuse' ? /no maze/ : /--start.*--end/),
      });
    else
      expect([result.status, ...result.json()]).toMatchObject([
        Number(answer === 'no-path'),
        { rows: Number(rows), cols: Number(cols), moves: Number(answer) || null },
      ]);
  },
);

test.each(existsSync(`${CORPUS}/logos`) ? readdirSync(`${CORPUS}/logos`) : [])(
  '%s prints as the plain logo does',
  { tags: 'long' },
  async (file) => {
    const printed = (name) =>
      render([{ type: 'picture', image: `${CORPUS}/logos/${name}`, logo: true, width: 192 }], {
        width: 384,
        dotsPerMm: 8,
        grain: 1,
      });
    expect(likeness(await printed(file), await printed('plain.png'))).toBeGreaterThan(0.95);
  },
);

const samplesIn = (folder) =>
  existsSync(`${CORPUS}/${folder}`)
    ? readFileSync(`${CORPUS}/${folder}/expected.tsv`, 'utf8')
        .trim()
        .split('\n')
        .slice(1)
        .map((line) => `${folder}/${line}`.split('\t'))
    : [];

test.each(samplesIn('photos'))(
  '%s is read right, or is refused with a cause',
  { tags: 'long' },
  async (file, rows, cols, moves, start) => {
    const result = await mazebox('solve - --json', { input: readFileSync(`${CORPUS}/${file}`) });
    if (result.status === 2) return expect(result.stderr).toMatch(/no maze|in doubt|Only part/);
    const [{ path, ...found }] = result.json();
    expect(found).toMatchObject({ rows: Number(rows), cols: Number(cols), moves: Number(moves) });
    if (start) expect(`${Math.floor(path[0] / cols) + 1},${(path[0] % cols) + 1}`).toBe(start);
  },
);

test.each(['drawn', 'arrays'].flatMap(samplesIn))(
  '%s is %s × %s, with a way of %s moves',
  { tags: 'long' },
  async (file, rows, cols, moves) => {
    const result = await mazebox('solve - --json', { input: readFileSync(`${CORPUS}/${file}`) });
    expect(result.json()).toMatchObject([{ rows: Number(rows), cols: Number(cols), moves: Number(moves) }]);
  },
);
