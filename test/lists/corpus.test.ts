import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCards } from '../../src/lists/cards.js';
import { readNames } from '../../src/lists/names.js';
import { readWords } from '../../src/lists/words.js';

const FOLDER = `${process.env.MAZE_CORPUS}/lists`;
const EXPECTED = existsSync(FOLDER) ? JSON.parse(readFileSync(`${FOLDER}/expected.json`, 'utf8')) : {};
const READERS = { names: readNames, cards: readCards, words: readWords };
const spaced = (text) => text?.replace(/\s+/g, ' ') ?? null;

test.runIf(existsSync(FOLDER))("other people's lists are read as expected, or asked about", () => {
  for (const [file, { entries, asks = false, column, leftOut }] of Object.entries(EXPECTED)) {
    const read = (answers) => READERS[file.split('-')[0]](readFileSync(`${FOLDER}/${file}`, 'utf8'), answers);
    expect(read().question !== undefined, file).toBe(asks);
    const reading = read({ column });
    const found = reading.entries.map(
      (each) => each.name ?? (each.text ? { text: spaced(each.text), answer: spaced(each.answer) } : each),
    );
    expect(found, file).toEqual(entries ?? []);
    expect(reading.leftOut.length, file).toBeGreaterThanOrEqual(leftOut ? 1 : 0);
  }
});
