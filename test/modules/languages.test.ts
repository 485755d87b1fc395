import { describe, expect, test } from 'vitest';
import cards from '../../modules/cards/index.js';
import eightBall from '../../modules/eight-ball/index.js';
import maze from '../../modules/maze/index.js';
import { LISTS } from '../../modules/word-search/lists.js';
import { messagesOf } from '../../src/base/messages.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { composed, folderWithModules } from '../support/modules.js';
import { inkOf, printed } from '../support/paper.js';
import { pagesOf } from '../support/pdf.js';

const MAZE = 'maze --code 7CXD-K3H2-V601';

describe.each(['es', 'fr', 'de'])('in %s', (language) => {
  const words = messagesOf(language);

  test('a maze prints as it would if the owner had typed the words, and its record stays English', async () => {
    const typed = maze.words.map((word) => [word, words[word]]);
    const table = typed.map((pair) => pair.map((text) => JSON.stringify(text)).join(' = ')).join('\n');
    const [[chosen], [byHand], [english]] = await Promise.all([
      printed(MAZE, `language = "${language}"`),
      printed(MAZE, `[receipt.words]\n${table}`),
      printed(MAZE),
    ]);
    expect(inkOf(chosen.dots)).toBe(inkOf(byHand.dots));
    expect(inkOf(chosen.dots)).not.toBe(inkOf(english.dots));
    expect(chosen.maze.label).toBe('EXPERT');
  });

  test('the 8-Ball, the riddles and every word list have no English left', async () => {
    for (let seed = 0; seed < 20; seed++) {
      for (const module of [eightBall, cards]) {
        const [theirs, ours] = [words, undefined].map((each) => composed(module, {}, seed, undefined, { words: each }));
        const texts = ({ blocks }) => blocks.flatMap(({ text }) => text ?? []).filter((text) => /[a-z]{3}/i.test(text));
        expect(texts(theirs).filter((text) => texts(ours).includes(text))).toEqual([]);
      }
    }
    for (const [list, english] of Object.entries(LISTS)) {
      const [{ facts }] = await printed(`word-search --option list=${list} --difficulty 0 --language ${language}`);
      expect(facts.words.split(',').length).toBeGreaterThanOrEqual(6);
      expect(words[english].toUpperCase().split(' ')).toEqual(expect.arrayContaining(facts.words.split(',')));
    }
  });
});

test("worksheets are in the language, and the owner's own words win", async () => {
  const cwd = folderWith({ 'mazebox.toml': 'language = "es"\n[receipt.words]\nTRIVIAL = "PARA PEQUES"' });
  const { stdout, status } = await mazebox('generate --difficulty trivial --count 2 -o set.pdf', { cwd });
  expect([status, stdout.includes('Laberinto')]).toEqual([0, false]);
  const text = pagesOf(`${cwd}/set.pdf`).map((page) => page.text);
  for (const word of ['Laberinto 1', 'Nombre', 'PARA PEQUES', 'pasos']) expect(text.join()).toContain(word);
  expect(text.join()).not.toMatch(/TRIVIAL|PAN COMIDO|Maze|Name|moves/);
});

test("an outsider's module is told the language, and brings its own words", async () => {
  const hello = `words: ['Hello'], translations: { de: { Hello: 'Servus' } },
    compose: ({ language, words }) => ({ blocks: [{ type: 'rule' }], facts: { language, said: words.Hello ?? 'Hello' } })`;
  const factsWith = async (flags, toml) => {
    const cwd = folderWithModules({ hello }, toml);
    return (await mazebox(`print hello --printer mock:out --json ${flags}`, { cwd })).json()[0].facts;
  };
  expect(await factsWith('--language de')).toEqual({ language: 'de', said: 'Servus' });
  expect(await factsWith('--language fr')).toEqual({ language: 'fr', said: 'Hello' });
  expect(await factsWith('--language de', '[receipt.words]\nHello = "Moin"')).toMatchObject({ said: 'Moin' });
});

test('a language that the box does not have is refused, with those that it has', async () => {
  expect(await mazebox('print --language nl')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/es.*fr.*de/),
  });
});
