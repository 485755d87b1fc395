import { InputError, type Random } from 'mazebox';
import { Sheet, WAYS, type Way } from './sheet.js';
import { toPlace, type Word } from './words.js';

/** For each label: how many of the ways words run, the share of the cells that they take, and the fewest columns. */
export const LEVELS = {
  EASY: { ways: 2, share: 0.55, cols: 8, nearMisses: false },
  MEDIUM: { ways: 4, share: 0.5, cols: 10, nearMisses: false },
  HARD: { ways: 8, share: 0.42, cols: 12, nearMisses: true },
};
type Level = (typeof LEVELS)[keyof typeof LEVELS];

/** The most that can be read on 58 mm paper. More words get more rows. */
const MAX_COLS = 14;
const MAX_ROWS = 32;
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

/** Writes a text somewhere, in the first of some ways that has room. */
function writeAnywhere(
  sheet: Sheet,
  text: string,
  ways: readonly Way[],
  random: Random,
  isWord: boolean,
): Way | undefined {
  const cells = shuffled([...sheet.letters.keys()], random);
  return ways.find((way) =>
    cells.some((cell) => {
      const line = sheet.lineFrom(cell, way, text.length);
      return line && sheet.write(line, text, isWord);
    }),
  );
}

/** Gives the word that found no room, if one did not. The way that has been used least is tried first. */
function placeAll(sheet: Sheet, words: readonly Word[], level: Level, random: Random): Word | undefined {
  const used: Way[] = [];
  const uses = (way: Way): number => used.filter((each) => each === way).length;
  return words.find(({ letters }) => {
    const ways = shuffled(WAYS.slice(0, level.ways), random).sort((a, b) => uses(a) - uses(b));
    const way = writeAnywhere(sheet, letters, ways, random, true);
    if (way) used.push(way);
    return !way;
  });
}

/** The filling has the words' own letters in it, so that an accent gives nothing away. */
function fill(sheet: Sheet, words: readonly Word[], level: Level, random: Random): boolean {
  const own = words.map(({ letters }) => letters).join('');
  const others = ALPHABETS.flatMap(([script, alphabet]) => (script.test(own) ? [...alphabet] : []));
  const spare = others.length > 0 ? others : [...ALPHABETS[0][1]];
  const likely = level.nearMisses ? [...own] : [...own, ...others];
  for (const { letters } of level.nearMisses ? words.filter((word) => word.letters.length > 2) : []) {
    const wrong = random.pick([...likely, ...spare].filter((letter) => letter !== letters.at(-1)));
    writeAnywhere(sheet, letters.slice(0, -1) + wrong, shuffled(WAYS, random), random, false);
  }
  return sheet.letters.every(
    (letter, cell) =>
      letter ||
      sheet.write([cell], random.pick(likely)) ||
      [...shuffled(likely, random), ...shuffled(spare, random)].some((each) => sheet.write([cell], each)),
  );
}

export function makeSheet(words: readonly Word[], level: Level, random: Random): Sheet {
  const placing = toPlace(words);
  const cells = placing.reduce((sum, { letters }) => sum + letters.length, 0) / level.share;
  const longest = placing[0].letters.length;
  const cols = Math.min(MAX_COLS, Math.max(level.cols, longest, Math.ceil(Math.sqrt(cells))));
  const rows = Math.max(cols, longest, Math.ceil(cells / cols));
  let stuck = placing[0];
  for (let tries = 0; tries < TRIES; tries++) {
    const taller = Math.min(MAX_ROWS, rows + Math.floor(tries / TRIES_FOR_A_ROW));
    const sheet = new Sheet(
      taller,
      cols,
      words.map(({ letters }) => letters),
    );
    const left = placeAll(sheet, placing, level, random);
    if (!left && fill(sheet, placing, level, random)) return sheet;
    stuck = left ?? stuck;
  }
  throw new InputError(`${stuck.shown} cannot fit among the other words. Take it, or some of them, out of the list.`);
}
