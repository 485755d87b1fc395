import {
  arcPoints,
  type Block,
  type Context,
  compactText,
  type Drawing,
  fillShape,
  hasEnds,
  InputError,
  LABELS,
  type Maze,
  type Module,
  PICTURE_HINT,
  type Receipt,
  solve,
  strokeLine,
  THEMES,
  themeOf,
} from 'mazebox';
import { place } from './layout.js';
import type { Say } from './marks.js';
import { type MazeOptions, mazeOptions } from './options.js';
import { isThemeName, pickMaze } from './pick.js';
import { mazePicture } from './picture.js';
import { offers } from './presets.js';
import { outlinesFor } from './spec.js';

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
  if (!path) throw new InputError('The maze has no path from its start to its end, so there is no solution to print.');
  return path;
}

function compose(context: Context<MazeOptions>): Receipt {
  const { options, paper, site, today, words } = context;
  const say: Say = (word) => words?.[word] ?? word;
  const outlines = outlinesFor(options);
  const { maze, difficulty, cell: wanted, warnings } = pickMaze({ ...context, ...outlines });
  const { grid, code, label } = maze;
  const isLong = options.length !== undefined || outlines.outline !== undefined || outlines.hidden !== undefined;
  const placing = place(maze, paper, options.angle, wanted, isLong);

  const level = (LABELS as readonly (string | null)[]).indexOf(label);
  const kicker = options.solution ? say('ANSWER KEY') : options.daily && `${say('Maze of the day')} · ${today}`;
  const blocks: (Block | false | null | undefined | '')[] = [
    options.title && { type: 'heading', text: options.title, size: 28 },
    kicker && { type: 'text', text: kicker, size: 22 },
    { type: 'heading', text: say(label ?? 'MAZE'), size: 42 },
    level >= 0 && meter(level),
    // The story is about the theme's two figures, which are drawn only on a maze that has a door.
    !options.solution && maze.doors.length > 0 && { type: 'text', text: say(themeOf(maze).story), size: 22 },
    mazePicture(maze, paper, placing, say, options.solution ? solutionOf(maze) : undefined),
    !options.solution && maze.picture && { type: 'text', text: say(PICTURE_HINT), size: 22 },
    code && { type: 'heading', text: code, size: 32 },
    code && site && { type: 'qr', text: `${site}#${code}` },
  ];
  const named = isThemeName(options.theme) && { theme: options.theme };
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
    PICTURE_HINT,
    ...Object.values(THEMES).map(({ story }) => story),
  ],
  offers,
  options: mazeOptions,
  compose,
} satisfies Module<MazeOptions>;
