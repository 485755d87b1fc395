import {
  type Block,
  type Context,
  type Difficulty,
  difficultyOption,
  drawLevel,
  HOLD_HINT,
  type Module,
  type Paper,
  Random,
  type Receipt,
} from 'mazebox';
import { LetterGrid } from './letter-grid.js';
import { LISTS, type ListName } from './lists.js';
import { LEVELS, makeGrid, shuffled } from './make.js';
import { gridPicture } from './picture.js';
import { checkWords, isTooShort, MAX_LENGTH, MAX_WORDS, shortWordWarnings, type Word, wordsIn } from './words.js';

interface Options {
  words?: string | string[];
  list?: ListName;
  difficulty: Difficulty;
  solution: boolean;
}

const LABELS = Object.keys(LEVELS) as (keyof typeof LEVELS)[];
const RULES = ['Look across and down.', 'Look across, down and slantwise.', 'Look every way, even backwards.'];
/** For each label, how many words are taken from a list of ours, and the longest. */
const TAKEN = [
  [7, 6],
  [10, 8],
  [14, 12],
];
const MAX_TEXT = 5000;
const TOO_LONG = `expected a text of up to ${MAX_TEXT} characters, or a list of words`;
/** The width of a capital in the list of words, as a rule, in dots. */
const LETTER_WIDTH = 16;

function fromList(list: string, level: number, random: Random): Word[] {
  const [count, longest] = TAKEN[level];
  const short = wordsIn(list).words.filter(({ letters }) => letters.length <= longest);
  return shuffled(short, random)
    .slice(0, count)
    .sort((a, b) => (a.letters < b.letters ? -1 : 1));
}

function inColumns(words: readonly Word[], paper: Paper): Block {
  const widest = LETTER_WIDTH * Math.max(...words.map(({ shown }) => shown.length)) + 20;
  const columns = Math.max(1, Math.min(3, Math.floor((paper.width - 10) / widest)));
  const count = Math.ceil(words.length / columns);
  const rows = Array.from({ length: count }, (_, row) =>
    words.filter((_word, i) => i % count === row).map(({ shown }) => shown),
  );
  return { type: 'table', rows, size: 22, align: Array(columns).fill('center') };
}

/** `grid` has a slash between its rows. */
function parseGrid(grid: string): LetterGrid {
  const rows = grid.split('/');
  const sheet = new LetterGrid(rows.length, rows[0].length, []);
  sheet.letters.splice(0, sheet.letters.length, ...rows.join(''));
  return sheet;
}

function compose({
  random,
  paper,
  options,
  words: translated,
  keyOf,
  box,
  locale,
  hidesLabel,
}: Context<Options>): Receipt {
  const say = (word: string): string => translated?.[word] ?? word;
  // With `--seed` and `--solution` a key names its words, so the grid must not depend on how they were chosen.
  const gridRandom = new Random(random.below(2 ** 31));
  const level = drawLevel(options.difficulty, LABELS, random);
  const own = [options.words ?? []].flat().join(',\n').trim();
  const list = options.list ?? random.pick(Object.keys(LISTS) as ListName[]);
  const { words: given, warnings = [] } = own
    ? wordsIn(own, locale)
    : { words: fromList(say(LISTS[list]), level, random) };
  const words = given.filter((word) => !isTooShort(word));
  checkWords(words);
  const label = LABELS[level];
  const sheet = keyOf?.grid ? parseGrid(String(keyOf.grid)) : makeGrid(words, LEVELS[label], gridRandom);
  const letters = words.map((word) => word.letters);
  const grid = Array.from({ length: sheet.rows }, (_, row) =>
    sheet.letters.slice(row * sheet.cols, (row + 1) * sheet.cols).join(''),
  );
  const key: Block[] = [{ type: 'text', text: say('ANSWER KEY'), size: 22 }];
  const rule: Block[] = [{ type: 'text', text: say(RULES[level]), size: 22 }];
  const hold: Block[] = [{ type: 'text', text: say(HOLD_HINT), size: 18 }];
  return {
    label,
    facts: { grid: grid.join('/'), words: words.map(({ shown }) => shown.replace(/['-]/g, '')).join(',') },
    warnings: [...warnings, ...shortWordWarnings(given)],
    answer: { words: words.map(({ shown }) => `${shown},`).join(' '), difficulty: label, solution: true },
    blocks: [
      ...(options.solution ? key : []),
      { type: 'heading', text: say('WORD SEARCH'), size: 42 },
      ...(hidesLabel ? [] : [{ type: 'heading', text: say(label), size: 26 } as const]),
      ...(options.solution ? [] : rule),
      gridPicture(sheet, paper, options.solution ? letters : []),
      inColumns(words, paper),
      ...(box.hasButton && !options.solution ? hold : []),
    ],
  };
}

const wordSearch: Module<Options> = {
  id: 'word-search',
  title: 'Word search',
  weight: 0,
  presets: LABELS.map((label) => ({
    title: `${label[0]}${label.slice(1).toLowerCase()} search`,
    options: { difficulty: label },
  })),
  words: ['WORD SEARCH', ...LABELS, ...RULES, 'ANSWER KEY', HOLD_HINT],
  options: (z) =>
    z.strictObject({
      words: z
        .union([z.string().max(MAX_TEXT), z.array(z.string().max(MAX_TEXT)).max(500)], TOO_LONG)
        .optional()
        .meta({
          title: 'Your words',
          description: `Type or paste up to ${MAX_WORDS} words of 2 to ${MAX_LENGTH} letters. Put a comma or a new line between them.`,
          plainText: true,
          list: 'words',
        }),
      list: z
        .enum(Object.keys(LISTS) as ListName[])
        .optional()
        .meta({ title: 'Or one of our lists' }),
      difficulty: difficultyOption(z, LABELS, [0, 0.5]),
      solution: z.boolean().default(false).meta({ title: 'Show the answers', advanced: true }),
    }),
  compose,
};

/** Further texts that have translations. */
export const TRANSLATED = [...Object.values(LISTS), TOO_LONG];

export default wordSearch;
