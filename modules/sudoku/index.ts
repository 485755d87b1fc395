import {
  type Block,
  type Context,
  type Difficulty,
  difficultyOption,
  drawLevel,
  HOLD_HINT,
  type Module,
  type Receipt,
} from 'mazebox';
import { boardOf, SIZES, type Size } from './board.js';
import { makeSudoku, sudokuFrom } from './make.js';
import { sudokuPicture } from './picture.js';
import { LABELS } from './techniques.js';

interface Options {
  size: Size;
  difficulty: Difficulty;
  solution: boolean;
}

const ruleFor = (size: Size): string => `Put 1 to ${size} in each row, column and box.`;

function compose({ random, paper, options, words, keyOf, box, hidesLabel }: Context<Options>): Receipt {
  const say = (word: string): string => words?.[word] ?? word;
  const board = boardOf(options.size);
  const sudoku = keyOf?.puzzle
    ? sudokuFrom(board, String(keyOf.puzzle), random)
    : makeSudoku(board, drawLevel(options.difficulty, LABELS, random), random);
  const label = LABELS[sudoku.level];
  const key: Block[] = [{ type: 'text', text: say('ANSWER KEY'), size: 22 }];
  const rule: Block[] = [{ type: 'text', text: say(ruleFor(options.size)), size: 22 }];
  if (box.hasButton) rule.push({ type: 'text', text: say(HOLD_HINT), size: 18 });
  return {
    label,
    facts: { puzzle: sudoku.puzzle.join('') },
    answer: { ...options, solution: true },
    blocks: [
      ...(options.solution ? key : []),
      { type: 'heading', text: say('SUDOKU'), size: 42 },
      ...(hidesLabel ? [] : [{ type: 'heading', text: say(label), size: 26 } as const]),
      sudokuPicture(board, sudoku, paper, options.solution),
      ...(options.solution ? [] : rule),
    ],
  };
}

const sudoku: Module<Options> = {
  id: 'sudoku',
  title: 'Sudoku',
  weight: 0,
  presets: [
    { title: '4×4', options: { size: 4, difficulty: 'GENTLE' } },
    { title: '6×6', options: { size: 6, difficulty: 'EASY' } },
    ...LABELS.map((label) => ({ title: `9×9 ${label.toLowerCase()}`, options: { size: 9, difficulty: label } })),
  ],
  words: ['SUDOKU', ...LABELS, ...SIZES.map(ruleFor), 'ANSWER KEY', HOLD_HINT],
  options: (z) =>
    z.strictObject({
      size: z.literal(SIZES, 'expected 4, 6 or 9').default(9).meta({ title: 'Size' }),
      difficulty: difficultyOption(z, LABELS, [0, 0.5]),
      solution: z.boolean().default(false).meta({ title: 'Show the answers', advanced: true }),
    }),
  compose,
};

export default sudoku;
