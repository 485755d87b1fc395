import {
  arcPoints,
  type Block,
  type Context,
  compactText,
  type Drawing,
  dateIn,
  decodeCode,
  fillShape,
  HOLD_HINT,
  hasEnds,
  InputError,
  LABELS,
  type Maze,
  type Module,
  PICTURES,
  phrase,
  type Receipt,
  STORIES,
  solve,
  storyOf,
  strokeLine,
} from 'mazebox';
import { isThemeName } from './bags.js';
import { place } from './layout.js';
import type { Say } from './marks.js';
import { miniKey } from './mini-key.js';
import { CELL_RANGE, type MazeOptions, mazeOptions } from './options.js';
import { pickMaze } from './pick.js';
import { mazePicture } from './picture.js';
import { offers } from './presets.js';
import { answerBoxes, ruleExample } from './rule-blocks.js';
import { outlinesFor, shapedByName } from './spec.js';

const ADVICE = {
  code: 'Type the code on the screen to play.',
  qr: 'Scan it to play on a phone.',
  hold: HOLD_HINT,
};
/** A riddle stands above the line of a letter maze. The line for collecting has a small picture in it. */
const STORY_SIZES = { usual: 22, jump: 20, letters: 20, collect: 26 };
const itIsA = (picture: string): string =>
  `It's ${/^[aeiou]/.test(picture) ? 'an' : 'a'} ${picture.replace('-', ' ')}!`;

/** What a key says its hidden picture is. A picture from a file has no name. */
function pictureName({ code }: Maze, word: string | undefined, say: Say): string | undefined {
  const name = code ? decodeCode(code).reveal : word?.trim().toUpperCase();
  return name && (Object.hasOwn(PICTURES, name) ? say(itIsA(name)) : `“${name}”`);
}

/** The difficulty meter: twelve dots, filled up to the level. */
function meter(level: number): Drawing {
  const pitch = 20;
  return {
    type: 'drawing',
    width: LABELS.length * pitch,
    height: 18,
    draw(context): void {
      for (let pip = 0; pip < LABELS.length; pip++) {
        const frame = { cell: 1, x: (pip + 0.5) * pitch, y: 9 };
        if (pip <= level) fillShape(context, frame, arcPoints([0, 0], 7), '#000000');
        else strokeLine(context, frame, arcPoints([0, 0], 5.5), 2, '#000000');
      }
    },
  };
}

function solutionOf(maze: Maze): number[] {
  const { path } = solve(maze);
  if (!path)
    throw new InputError(phrase('The maze has no path from its start to its end, so there is no solution to print.'));
  return path;
}

function compose(given: Context<MazeOptions>): Receipt {
  const context = { ...given, options: shapedByName(given.options, given.shapeName, given.locale) };
  const { options, paper, site, today, words, box, hidesLabel } = context;
  const say: Say = (word) => words?.[word] ?? word;
  const outlines = outlinesFor(options, context.locale);
  const { maze, difficulty, cell: wanted, warnings } = pickMaze({ ...context, ...outlines });
  const { grid, code, label } = maze;
  const isLong = options.length !== undefined || outlines.outline !== undefined || outlines.hidden !== undefined;
  const placing = place(maze, paper, options.angle, wanted, isLong);

  const level = (LABELS as readonly (string | null)[]).indexOf(label);
  const date = box.knowsDate ? ` · ${dateIn(context.language, today)}` : '';
  const kicker = options.solution ? say('ANSWER KEY') : options.daily && say('Maze of the day') + date;
  const isPuzzle = !options.solution && hasEnds(maze);
  const path = options.solution ? solutionOf(maze) : options.mini_key && isPuzzle ? solve(maze).path : null;
  const hasMiniKey = isPuzzle && path !== null;
  // A child who needs a crayon maze cannot read, so its figures have the room of the heading and of a line of advice.
  const isForToddler = maze.crayon && isPuzzle;
  const story = storyOf(maze, say).join('\n');
  const line = options.solution ? maze.picture && pictureName(maze, options.reveal, say) : story;
  const advice = (...lines: (string | false | null | undefined)[]): Block | '' => {
    const text = lines.flatMap((each) => (each ? say(each) : [])).join('\n');
    return text && { type: 'text', text, size: 18 };
  };
  const blocks: (Block | false | null | undefined | '')[] = [
    options.title && { type: 'heading', text: options.title, size: 28 },
    kicker && { type: 'text', text: kicker, size: 22 },
    !isForToddler && { type: 'heading', text: say((!hidesLabel && label) || 'MAZE'), size: 40 },
    level >= 0 && !hidesLabel && !isForToddler && meter(level),
    maze.rule?.name === 'letters' && maze.rule.riddle && { type: 'text', text: maze.rule.riddle, size: 28 },
    line && { type: 'text', text: line, size: STORY_SIZES[maze.rule?.name ?? 'usual'] },
    isPuzzle && ruleExample(maze),
    mazePicture(maze, paper, placing, say, (options.solution && path) || undefined),
    answerBoxes(maze, paper, options.solution),
    code && { type: 'heading', text: code, size: 26 },
    advice(
      code && box.hasScreen && !isForToddler && ADVICE.code,
      isPuzzle && box.hasButton && !hasMiniKey && ADVICE.hold,
    ),
    code && site && { type: 'qr', text: `${site}#${code}` },
    advice(code && site && ADVICE.qr),
    hasMiniKey && miniKey(maze, path, paper),
  ];
  const named = {
    ...(isThemeName(options.theme) && { theme: options.theme }),
    ...(given.shapeName && { mask: options.mask }),
  };
  const mazeText = code ? undefined : compactText(maze);
  return {
    label,
    code,
    answer: hasEnds(maze) ? { ...(code ? { code } : { maze: mazeText }), ...named, solution: true } : undefined,
    warnings,
    blocks: blocks.filter((block): block is Block => Boolean(block)),
    maze: {
      code,
      label,
      difficulty,
      shape: grid.shape,
      rows: grid.rows,
      cols: grid.cols,
      cell: placing.cell,
      ...(options.solution && { solution: true }),
    },
    mazeText,
  };
}

/** Further texts that have translations. */
export const TRANSLATED = [CELL_RANGE];

export default {
  id: 'maze',
  title: 'Maze',
  presets: LABELS.map((title) => ({ title, options: { difficulty: title } })),
  words: [
    ...LABELS,
    'START',
    'FINISH',
    'MAZE',
    'ANSWER KEY',
    'Maze of the day',
    ...Object.values(ADVICE),
    ...Object.keys(PICTURES).map(itIsA),
    ...STORIES,
  ],
  offers,
  options: mazeOptions,
  compose,
} satisfies Module<MazeOptions>;
