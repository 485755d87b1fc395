import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ANSWERS } from '../../modules/eight-ball/answers.js';
import { ball } from '../../modules/eight-ball/ball.js';
import eightBall, { split } from '../../modules/eight-ball/index.js';
import { quote } from '../../src/base/errors.js';
import { messagesOf } from '../../src/base/messages.js';
import { isBlack } from '../../src/paper/dots.js';
import { missingCharacters } from '../../src/paper/missing-characters.js';
import { render } from '../../src/paper/render.js';
import { daemonWith } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { composed } from '../support/modules.js';
import { expectCool, mockBytes, sheetOf } from '../support/paper.js';

const PICTURES = Object.assign({}, ...Object.values(ANSWERS));

test('there are 52 answers, half of them yes, and each has a picture of its own', () => {
  expect(Object.values(ANSWERS).map((each) => Object.keys(each).length)).toEqual([26, 13, 13]);
  expect(new Set(Object.values(PICTURES)).size).toBe(52);
  expect(missingCharacters(Object.values(PICTURES).join(''))).toEqual([]);
});

test.each(['en', 'es', 'fr', 'de'])(
  'in %s, no answer takes more paper or ink than the plain ball',
  async (language) => {
    const paper = { width: 384, dotsPerMm: 8, grain: 1 };
    const inkIn = ({ data }) => data.reduce((sum, byte) => sum + byte.toString(2).replaceAll('0', '').length, 0);
    const plain = await render([ball('Of course!', paper)], paper);
    for (let seed = 0; seed < 52; seed++) {
      const { blocks } = composed(eightBall, {}, seed, undefined, { words: messagesOf(language) });
      const dots = await render(blocks.slice(2), paper);
      expect([blocks.length, dots.height <= plain.height, inkIn(dots) <= inkIn(plain)], blocks[3].text).toEqual([
        4,
        true,
        true,
      ]);
    }
  },
);

test("an emoji at either end of the owner's answer is its picture, and one in the middle stays in the text", () => {
  const captions = ['🐶 Woof', 'Yum 🍕️', '🎲', 'I 🐶 you', '3 cheers', 'Ask Acme™'].map((answer) =>
    composed(eightBall, { answers: [answer] })
      .blocks.slice(2)
      .map(({ text, height }) => text ?? (height < 300 ? 'picture' : 'ball')),
  );
  expect(captions).toEqual([['picture', 'Woof'], ['picture', 'Yum'], ['picture'], ['ball'], ['ball'], ['ball']]);
});

test.each([384, 576])('on %i dots every answer, short or long, lies inside the window', async (width) => {
  const paper = { width, dotsPerMm: 8, grain: 1 };
  const lines = (answer) => render([{ ...ball(answer, paper), shade: undefined }], paper);
  const empty = await lines(' ');
  const radius = (ball('', paper).width - 8) / 2;
  for (const answer of [
    ...Object.keys(PICTURES).slice(0, 10),
    'Ja',
    'W'.repeat(100),
    'Ш'.repeat(500),
    'yes\n'.repeat(24).trim(),
    'Donaudampfschifffahrtsgesellschaft',
    'Peut-être, mais seulement si tu ranges ta chambre avant le dîner et que tu dis « s’il te plaît »',
  ]) {
    const dots = await lines(split(answer, paper)[0]);
    const ink = [...Array(width * dots.height).keys()]
      .map((i) => [i % width, Math.floor(i / width)])
      .filter(([x, y]) => isBlack(dots, x, y) && !isBlack(empty, x, y));
    expect(ink.length).toBeGreaterThan(300);
    expect(Math.max(...ink.map(([x, y]) => Math.hypot(x - width / 2, y - 4 - radius * 1.17)))).toBeLessThan(
      radius * 0.63 - 3,
    );
  }
});

test("an owner's answers, heading and footer are drawn, and never become printer commands", async () => {
  const cwd = folderWith({
    'mazebox.toml':
      '[receipt]\nheading = "Bücherei\\u001b@"\nfooter = "\\u001dV\\u0000"\n[modules.eight-ball]\nanswers = ["Sí, señor \\u0010\\u0004\\u0001"]',
  });
  const [receipt] = (await mazebox('print eight-ball --printer mock:out --json', { cwd })).json();
  const [plain] = (await mazebox('print eight-ball --json')).json();
  expect(receipt.facts.answer).toBe('Sí, señor \x10\x04\x01');
  expect(receipt.height).toBeGreaterThan(plain.height + 50);
  expectCool(sheetOf(mockBytes(`${cwd}/out`)[0]));
});

test('a long answer is cut between signs, and none of it is lost', () => {
  const signs = fc.array(fc.constantFrom('a', 'W', ' ', '👩‍👧', '🇫🇮', 'e\u0301'), { minLength: 101, maxLength: 120 });
  fc.assert(
    fc.property(signs, (parts) => {
      const answer = `a${parts.join('')}a`;
      const [window, rest] = split(answer, { width: 384, dotsPerMm: 8, grain: 1 });
      expect((window + rest).replace(/[… ]/g, '')).toBe(answer.replaceAll(' ', ''));
      for (const piece of [window, rest, quote(answer)]) expect(piece).toMatch(/^([aW …".]|👩‍👧|🇫🇮|e\u0301)+$/u);
    }),
    { numRuns: 20 },
  );
});

test('an answer that cannot be drawn is a bad request', async () => {
  const daemon = await daemonWith('');
  expect(await daemon.press({ module: 'eight-ball', answers: [`a${'\n'.repeat(498)}b`] })).toMatchObject({
    status: 400,
    message: expect.stringContaining('more than 100 lines'),
  });
  expect(await daemon.get('receipts')).toEqual([]);
});
