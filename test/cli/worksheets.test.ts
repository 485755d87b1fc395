import { expect, test } from 'vitest';
import { decodeCode, LABELS } from '../../src/index.js';
import { mazebox } from '../support/mazebox.js';
import { pagesOf } from '../support/pdf.js';

async function sheets(flags, ...more) {
  const { cwd, stderr } = await mazebox([...flags.split(' '), ...more, '-o', 'out.pdf']);
  // A scroll's length decides its label, whatever was asked for.
  expect(stderr).toMatch(flags.includes('--length') ? /^No such maze .* This one measures HURT ME/ : /^$/);
  return pagesOf(`${cwd}/out.pdf`);
}

const codesOn = (pages) => [...new Set(pages.flatMap(({ codes }) => codes))];

test.each([
  ['a4', [595, 842]],
  ['letter', [612, 792]],
])('thirty mazes make thirty %s sheets, and three of keys', async (page, size) => {
  const pages = await sheets(`generate --count 30 --difficulty 0.1 --page ${page}`);
  expect(pages.map((each) => each.size)).toEqual(Array(33).fill(size));
  expect(pages.map(({ codes }) => codes.length)).toEqual([...Array(30).fill(1), 12, 12, 6]);
  expect(codesOn(pages)).toHaveLength(30);
});

test.each(['trivial', 'extra-medium', 'hurt-me'])(
  'a %s maze fills its page, under a title, a name and its story',
  async (level) => {
    const [page, key] = await sheets(
      `generate --seed 2 --difficulty ${level} --theme rocket --title`,
      'Räuber & <Gendarm>',
    );
    for (const words of [
      'Räuber & <Gendarm>',
      'Name',
      'Fly the rocket to the moon!',
      level.toUpperCase().replace('-', ' '),
    ])
      expect(page.text).toContain(words);
    const { width, height } = await page.largestInk();
    expect([width > 0.8, height > 0.62]).toEqual([true, true]);
    expect((await key.largestInk()).width).toBeLessThan(0.5);
  },
);

test.each([1, 2, 4, 6])('a set rises through the labels, %i on a page', async (perPage) => {
  const pages = await sheets(`generate --seed 1 --difficulty trivial..hurt-me --count 12 --per-page ${perPage}`);
  const puzzles = pages.filter(({ text }) => text.includes('Name'));
  expect(puzzles.map(({ codes }) => codes.length)).toEqual(Array(12 / perPage).fill(perPage));
  const levels = puzzles.flatMap(({ codes }) => codes.map((code) => decodeCode(code).level).sort((a, b) => a - b));
  expect(levels).toEqual([...LABELS.keys()]);
});

test.each(['--difficulty 0.3', '--rows 8 --cols 8'])(
  'with %s, two seeds share no maze in a PDF, and other formats keep their seeds',
  async (flags) => {
    const [first, second, again] = await Promise.all(
      [1, 2, 1].map((seed) => sheets(`generate ${flags} --count 6 --seed ${seed}`)),
    );
    expect(new Set([...codesOn(first), ...codesOn(second)]).size).toBe(12);
    expect(codesOn(again)).toEqual(codesOn(first));
    const codes = async (more) =>
      (await mazebox(`generate ${flags} --format json ${more}`)).json().map(({ code }) => code);
    expect((await codes('--count 3 --seed 1')).slice(1)).toEqual(await codes('--count 2 --seed 2'));
  },
);

test.each([
  [1000, 0.9],
  [3000, 0.2],
])('a scroll of %i mm is cut into strips that a pencil can use', async (length, difficulty) => {
  const pages = await sheets(`generate --seed 1 --length ${length} --difficulty ${difficulty}`);
  const { rows, cols } = decodeCode(pages[0].codes[0]);
  const strips =
    pages.filter(({ text }) => text.includes('Name')).flatMap(({ text }) => text.match(/strip \d+/g)).length + 1;
  const { width, height } = await pages[0].largestInk();
  const cell = (width * 210) / cols;
  expect(cell).toBeGreaterThan(1.6);
  expect(strips * height * 297).toBeGreaterThan(rows * cell * 0.97);
});

test.each([
  ['generate --per-page 3 -o a.pdf', '1, 2, 4, 6'],
  ['generate --title Friday', '--title is for worksheets'],
  ['generate --difficulty expert..trivial', 'easier end first'],
  ['generate --difficulty 0..hard', '"hard" is not a difficulty'],
  ['generate --theme yeti', 'rocket'],
  ['generate --goal middle', 'centre, edge'],
  ['generate --reveal heart --length 500', 'A scroll cannot hide'],
  ['generate --mask cat --silhouette fish', 'not both'],
])('%s is refused, and says "%s"', async (command, reason) => {
  expect(await mazebox(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});
