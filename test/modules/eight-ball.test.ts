import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ANSWERS } from '../../modules/eight-ball/answers.js';
import { ball } from '../../modules/eight-ball/ball.js';
import { split } from '../../modules/eight-ball/index.js';
import { quote } from '../../src/base/errors.js';
import { isBlack } from '../../src/paper/dots.js';
import { render } from '../../src/paper/render.js';
import { daemonWith } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { expectCool, mockBytes, sheetOf } from '../support/paper.js';

test('there are twenty answers: ten yes, five unsure and five no', () => {
  expect(Object.values(ANSWERS).map(({ length }) => length)).toEqual([10, 5, 5]);
  expect(new Set(Object.values(ANSWERS).flat()).size).toBe(20);
});

test.each([384, 576])('on %i dots every answer, short or long, lies inside the window', async (width) => {
  const paper = { width, dotsPerMm: 8, grain: 1 };
  const lines = (answer) => render([{ ...ball(answer, paper), shade: undefined }], paper);
  const empty = await lines(' ');
  const radius = (ball('', paper).width - 8) / 2;
  for (const answer of [
    ...Object.values(ANSWERS).flat(),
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
