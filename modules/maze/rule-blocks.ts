import {
  arcPoints,
  type Block,
  boxesOf,
  type Context2D,
  type Drawing,
  drawItem,
  drawSign,
  type Frame,
  fillShape,
  type Maze,
  type Paper,
  type Point,
  strokeLine,
} from 'mazebox';
import { INK } from './marks.js';

// The parts of a receipt that a rule adds: a small picture of the rule, and the boxes for an answer. Lengths are in cells.

const EXAMPLE_CELL = 38;
const BOX = 46;

type Example = (context: Context2D, frame: Frame, maze: Maze) => void;

const pen = (context: Context2D, frame: Frame, ...points: Point[]): void => strokeLine(context, frame, points, 3, INK);

function box(context: Context2D, frame: Frame, x: number, inset = 0): void {
  const left = x + inset;
  const right = x + 1 - inset;
  pen(
    context,
    frame,
    [left, 0.5 + inset],
    [right, 0.5 + inset],
    [right, 1.5 - inset],
    [left, 1.5 - inset],
    [left, 0.5 + inset],
  );
}

function arrowhead(context: Context2D, frame: Frame, x: number): void {
  // biome-ignore format: a line for each shape.
  fillShape(context, frame, [[x - 0.35, 0.78], [x, 1], [x - 0.35, 1.22]], INK);
}

/** A line from left to right, with a gap for a thing at each of some places. */
function through(context: Context2D, frame: Frame, places: number[], end: number): void {
  for (const [i, from] of [-0.45, ...places].entries())
    pen(context, frame, [from + 0.45, 1], [(places[i] ?? end + 0.2) - 0.45, 1]);
  arrowhead(context, frame, end);
}

const EXAMPLES: Record<string, Example> = {
  letters(context, frame): void {
    through(context, frame, [0.9, 2.3, 3.7], 4.9);
    for (const [i, letter] of [...'ABC'].entries()) {
      drawSign(context, frame, letter, [0.9 + 1.4 * i, 1], 0.72, INK);
      box(context, frame, 5.1 + i, 0.08);
      drawSign(context, frame, letter, [5.6 + i, 1], 0.66, INK);
    }
  },
  collect(context, frame, maze): void {
    through(context, frame, [0.9, 2.3], 3.5);
    for (const x of [0.9, 2.3]) drawItem(context, maze, frame, [x, 1], INK);
    pen(context, frame, [3.8, 1], [4.05, 1.3], [4.5, 0.6]);
    // A line that loops across itself, and a cross that forbids it.
    pen(context, frame, [5.4, 1.1], [6.3, 1.1], ...arcPoints([6.5, 0.7], 0.4, 0.5, -0.25), [6.1, 1.6]);
    pen(context, frame, [7.3, 0.65], [7.9, 1.3]);
    pen(context, frame, [7.9, 0.65], [7.3, 1.3]);
  },
  jump(context, frame): void {
    for (let x = 2; x < 6; x++) box(context, frame, x);
    drawSign(context, frame, '3', [2.5, 1], 0.72, INK);
    for (let hop = 0; hop < 3; hop++) pen(context, frame, ...arcPoints([3 + hop, 0.62], 0.5, -0.25, 0.25));
    for (const hop of [1, 2]) fillShape(context, frame, arcPoints([2.5 + hop, 1], 0.07), INK);
    // biome-ignore format: a line for each shape.
    fillShape(context, frame, [[5.25, 0.62], [5.75, 0.62], [5.5, 1.1]], INK);
  },
};

export function ruleExample(maze: Maze): Drawing | undefined {
  const example = maze.rule && EXAMPLES[maze.rule.name];
  const frame = { cell: EXAMPLE_CELL, x: 4, y: 0 };
  return (
    example && {
      type: 'drawing',
      width: 8 * EXAMPLE_CELL + 12,
      height: 64,
      angle: 1,
      draw: (context) => example(context, frame, maze),
    }
  );
}

/** A box for each letter of the answer. A key has them filled in. */
export function answerBoxes({ rule }: Maze, paper: Paper, isKey: boolean): Block | undefined {
  if (rule?.name !== 'letters') return undefined;
  const letters = boxesOf(rule);
  const cell = Math.min(BOX, 2 * Math.floor((paper.width - 12) / letters.length / 2));
  const frame = { cell, x: 2, y: 4 - cell / 2 };
  const draw = (context: Context2D): void => {
    for (const [i, letter] of letters.entries()) {
      if (letter !== ' ') box(context, frame, i, 0.06);
      if (isKey) drawSign(context, frame, letter, [i + 0.5, 1], 0.66, INK);
    }
  };
  return { type: 'drawing', width: letters.length * cell + 4, height: cell + 8, angle: 1, draw };
}
