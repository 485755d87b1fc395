import { InputError, phrase, type Random, spellsRudeWord } from 'mazebox';
import { isRightToLeft } from 'mazebox/paper';
import { DIRECTIONS, type Direction, LetterGrid } from './letter-grid.js';
import type { Word } from './words.js';

/** For each label: how many directions words run in, the share of the cells that they take, and the fewest columns. */
export const LEVELS = {
  EASY: { ways: 2, share: 0.55, cols: 8, nearMisses: false },
  MEDIUM: { ways: 4, share: 0.5, cols: 10, nearMisses: false },
  HARD: { ways: 8, share: 0.42, cols: 12, nearMisses: true },
};
type Level = (typeof LEVELS)[keyof typeof LEVELS];

/** The most that can be read on 58 mm paper. More words get more rows. */
const MAX_COLS = 14;
const MAX_ROWS = 32;
/** A word in one of the first three directions is read forwards both from the left and from the top. */
const FORWARD_WAYS = 3;
const TRIES = 40;
const TRIES_FOR_A_ROW = 2;
/** The letters that the languages of each script share, with the commonest more than once. */
const ALPHABETS: [RegExp, string][] = [
  [/\p{Script=Latin}/u, 'AABCDEEEFGHIIJKLMNNOOPRRSSTTUVWYZ'],
  [/\p{Script=Cyrillic}/u, 'ААБВГДЕЕЖЗИКЛМННООПРСТУФХЦЧШ'],
];

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const order = Int32Array.from(items.keys());
  random.shuffle(order);
  return Array.from(order, (i) => items[i]);
}

/** Writes a text at a random place, in the first of some directions that has room. */
function writeAnywhere(
  sheet: LetterGrid,
  text: string,
  ways: readonly Direction[],
  random: Random,
  isWord: boolean,
): Direction | undefined {
  const cells = shuffled([...sheet.letters.keys()], random);
  return ways.find((way) =>
    cells.some((cell) => {
      const line = sheet.lineFrom(cell, way, text.length);
      return line && sheet.write(line, text, isWord);
    }),
  );
}

/** Places every word, trying the least used direction first. Returns the word that did not fit, if one did not. */
function placeAll(sheet: LetterGrid, words: readonly Word[], level: Level, random: Random): Word | undefined {
  const used: Direction[] = [];
  const uses = (way: Direction): number => used.filter((each) => each === way).length;
  return words.find(({ letters }) => {
    const isRudeBackwards = spellsRudeWord([...letters].reverse().join(''));
    const count = isRudeBackwards ? Math.min(level.ways, FORWARD_WAYS) : level.ways;
    const ways = shuffled(DIRECTIONS.slice(0, count), random).sort((a, b) => uses(a) - uses(b));
    const way = writeAnywhere(sheet, letters, ways, random, true);
    if (way) used.push(way);
    return !way;
  });
}

/**
 * Fills the blanks. The words' own letters are among the filler, so that an accented letter does not give a word away.
 */
function fill(sheet: LetterGrid, words: readonly Word[], level: Level, random: Random): boolean {
  const own = words.map(({ letters }) => letters).join('');
  const others = ALPHABETS.flatMap(([script, alphabet]) => (script.test(own) ? [...alphabet] : []));
  const spare = others.length > 0 ? others : [...ALPHABETS[0][1]];
  const likely = level.nearMisses ? [...own] : [...own, ...others];
  for (const { letters } of level.nearMisses ? words.filter((word) => word.letters.length > 2) : []) {
    const wrong = random.pick([...likely, ...spare].filter((letter) => letter !== letters.at(-1)));
    writeAnywhere(sheet, letters.slice(0, -1) + wrong, shuffled(DIRECTIONS, random), random, false);
  }
  return sheet.letters.every(
    (letter, cell) =>
      letter ||
      sheet.write([cell], random.pick(likely)) ||
      [...shuffled(likely, random), ...shuffled(spare, random)].some((each) => sheet.write([cell], each)),
  );
}

export function makeGrid(words: readonly Word[], level: Level, random: Random): LetterGrid {
  const placing = words.toSorted((a, b) => b.letters.length - a.letters.length);
  const cells = placing.reduce((sum, { letters }) => sum + letters.length, 0) / level.share;
  const longest = placing[0].letters.length;
  const cols = Math.min(MAX_COLS, Math.max(level.cols, longest, Math.ceil(Math.sqrt(cells))));
  const rows = Math.max(cols, longest, Math.ceil(cells / cols));
  let stuck = placing[0];
  for (let tries = 0; tries < TRIES; tries++) {
    const taller = Math.min(MAX_ROWS, rows + Math.floor(tries / TRIES_FOR_A_ROW));
    const sheet = new LetterGrid(
      taller,
      cols,
      words.map(({ letters }) => letters),
    );
    const left = placeAll(sheet, placing, level, random);
    if (!left && fill(sheet, placing, level, random)) return isRightToLeft(placing[0].letters) ? sheet.mirror() : sheet;
    stuck = left ?? stuck;
  }
  throw new InputError(
    phrase('{shown} cannot fit among the other words. Take it, or some of them, out of the list.', {
      shown: stuck.shown,
    }),
  );
}
