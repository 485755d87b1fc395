import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../../src/base/i18n.js';
import { mazeFromCode, readMaze, solve } from '../../src/index.js';
import { mazeSet, roomOnPage } from '../../src/maze/worksheets/index.js';
import { roomIn, slotsOf } from '../../src/maze/worksheets/puzzle.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { arrowFor, movesOf } from '../support/mazes.js';
import { expectCool, inkOf, printed } from '../support/paper.js';
import { pagesOf } from '../support/pdf.js';
import { ruledMaze } from '../support/rules.js';

test.each(['letters', 'collect', 'jump'])(
  'a %s maze prints cool on any paper, and its code prints the same',
  async (rule) => {
    const [first] = await printed(`maze --rule ${rule} --seed 3 --difficulty 0.45 --mini-key`);
    const [again] = await printed(`maze --code ${first.code} --mini-key`);
    const [wide] = await printed(`maze --code ${first.code} --paper 80 --draft --solution`);
    expect(inkOf(again.dots)).toBe(inkOf(first.dots));
    expect([mazeFromCode(first.code).rule.name, first.maze.cell >= 32]).toEqual([rule, true]);
    for (const { dots } of [first, wide]) expectCool(dots);
  },
);

const OWN = `
[modules.word-search]
words = "Straße, ice cream, incomprehensible"
[[modules.cards.decks]]
title = "Capitals"
cards = ["Of France? | Paris! 🗼", "Half of 7? | 3.5", "No answer"]
[modules.maze]
rule = "letters"
`;

test.each([
  ['riddle_deck = "capitals"', ['3.5', 'PARIS'], /leave out 1 of.*"No answer"/],
  ['spelling_words = true', ['ICECREAM', 'STRAẞE'], /leave out 1 of/],
])("with %s, the way spells the owner's own, and the maze is kept whole", async (line, answers, warning) => {
  const cwd = folderWith({ 'mazebox.toml': `version = 3\n${OWN}${line}` });
  const result = await mazebox('generate --seed 0 --count 2 --format json', { cwd });
  const mazes = result.stdout
    .trim()
    .split('\n')
    .map((text) => readMaze(text));
  const spelt = mazes.map((maze) =>
    solve(maze)
      .path.map((cell) => maze.rule.letters[cell] ?? '')
      .join(''),
  );
  expect([[...new Set(spelt)].sort(), mazes[0].code, result.stderr]).toEqual([
    answers,
    null,
    expect.stringMatching(warning),
  ]);
  const [receipt] = (await mazebox('print maze --printer mock:out --json', { cwd })).json();
  expect(receipt.code ?? null).toBeNull();
});

test('a deck that has gone gives our riddles in her language, and a warning', async () => {
  const cwd = folderWith({ 'mazebox.toml': `version = 3\nlanguage = "de"\n${OWN}riddle_deck = "Gone"` });
  const { stdout, stderr } = await mazebox('generate --seed 1 --format json', { cwd });
  expect([readMaze(stdout).rule.riddle, stderr]).toEqual([
    expect.stringMatching(/\b(ich|mich|mir)\b/i),
    expect.stringMatching(/no deck called "Gone"/),
  ]);
});

test('a worksheet states the rule, and its key has the answer', async () => {
  const { cwd } = await mazebox('generate --rule letters --seed 2 --difficulty 0.2 -o out.pdf');
  const [sheet, key] = pagesOf(`${cwd}/out.pdf`);
  const { riddle, answer } = mazeFromCode(sheet.codes[0]).rule;
  for (const line of [riddle, 'spell the answer']) expect(sheet.text).toContain(line);
  expect([sheet.text.includes(answer), key.text.includes(answer)]).toEqual([false, true]);
});

test.each([
  ['--rule jump --rows 9', /4 to 6/],
  ['--rule jump --shape hex', /plain square/],
  ['--rule collect --silhouette cat', /plain square/],
  ['--rule letters --format posts', /cannot hold/],
  ['--rule swim', /letters, collect/],
])('generate %s is refused', async (flags, why) => {
  expect(await mazebox(`generate ${flags}`)).toMatchObject({ status: 2, stderr: expect.stringMatching(why) });
});

test('a direction is one jump, and a file whose way does not spell its answer is not printed', async () => {
  const [{ code }] = (await mazebox('generate --rule jump --seed 1 --difficulty 0.6 --format json')).json();
  const maze = mazeFromCode(code);
  const [letters] = (await mazebox('generate --rule letters --seed 1 --difficulty 0.2 --format json')).json();
  const cwd = folderWith({
    'path.txt': movesOf(maze, solve(maze).path)
      .map((move) => arrowFor(move).slice(5))
      .join(' '),
    'cat.json': JSON.stringify({ ...letters, rule: { ...letters.rule, answer: 'CAT' } }),
  });
  expect((await mazebox(`solve ${code} --check path.txt`, { cwd })).stdout).toMatch(/is right/);
  expect(await mazebox('print --file cat.json', { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/by its rule/),
  });
});

test('no two letter mazes of a set have one riddle, while there are plenty', () => {
  const make = (seed) => ruledMaze('letters', 1, seed);
  expect(new Set([...mazeSet(20, 1, make)].map(({ rule }) => rule.answer)).size).toBe(20);
});

describe.each(['a4', 'letter'])('six letter mazes on a page of %s', (page) => {
  const sheets = { page, perPage: 6, translator: ENGLISH };
  const withQuestion = (question) =>
    ruledMaze('letters', 5, 1, { ...roomOnPage(sheets), riddle: { question, answer: 'EGG', words: ['HEN', 'NEST'] } });
  const SENTENCE = 'What must be broken before anyone can use it for a cake? ';

  test.each([1, 2])('have cells of 4 mm under a riddle of %i lines', (lines) => {
    const { grid } = withQuestion(SENTENCE.repeat(lines).trim());
    const { width, height } = roomIn(slotsOf(sheets)[0], 6);
    // The riddle and the rule stand above the maze in lines of 9 points, and boxes of 24 below.
    const points = Math.min(width / grid.cols, (height - (lines + 1) * 1.4 * 9 - 24) / grid.rows);
    expect((points * 25.4) / 72).toBeGreaterThanOrEqual(4);
  });

  test('are refused if a riddle leaves no room for such cells', () => {
    expect(() => withQuestion(SENTENCE.repeat(5))).toThrow(/What must be broken.* fewer mazes/);
  });
});

test('saving a maze with a rule as a PNG says that the rule is lost', async () => {
  const { status, stderr } = await mazebox('convert QM0W-YK97-7083 -o c.png', { cwd: folderWith() });
  expect([status, stderr]).toEqual([0, expect.stringContaining('it is a plain maze')]);
});
