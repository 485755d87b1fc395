import type { TextContext2D } from '../../base/context-2d.js';
import { drawEmoji } from '../art/emoji.js';
import { itemOf } from '../art/stories.js';
import type { Point } from '../grids/grid.js';
import type { Maze } from '../maze.js';
import { arcPoints, type Frame, fillShape, strokeLine } from './lines.js';

// Draws what a rule lays in the cells. Lengths are in cells.

const WHITE = '#ffffff';

export interface RuleStyle extends Frame {
  ink: string;
  /** The way, on a key. */
  path?: readonly number[];
  /** The cells whose items have been picked up. */
  gathered?: readonly number[];
}

/** Writes a letter or a number `size` tall, with its middle at a point. */
export function drawSign(
  context: TextContext2D,
  frame: Frame,
  text: string,
  [x, y]: Point,
  size: number,
  colour: string,
): void {
  const em = Math.round(10 * size * frame.cell) / 10;
  Object.assign(context, { font: `800 ${em}px Nunito, sans-serif`, textAlign: 'center', fillStyle: colour });
  context.fillText(text, frame.x + x * frame.cell, frame.y + y * frame.cell + 0.36 * em);
}

/** Draws a thing to collect, twice and a little apart: at this size, the font's lines are thinner than the walls. */
export function drawItem(
  context: TextContext2D,
  maze: Maze,
  { cell, x, y }: Frame,
  [across, down]: Point,
  ink: string,
): void {
  for (const shift of [-0.012, 0.012])
    drawEmoji(
      context,
      itemOf(maze),
      { cell: 0.84 * cell, x: x + (across + shift) * cell, y: y + (down + shift) * cell },
      ink,
    );
}

/** The font's I is a bare stroke, which looks like a bit of wall. This thickens it, and adds a bar at each end. */
function drawSerifs(context: TextContext2D, style: RuleStyle, [x, y]: Point): void {
  // biome-ignore format: a line for each shape.
  const outline: Point[] = [[-0.16, -0.2], [0.16, -0.2], [0, -0.2], [0, 0.21], [-0.16, 0.21], [0.16, 0.21]];
  const points = outline.map(([across, down]): Point => [x + across, y + down]);
  strokeLine(context, style, points, style.cell * 0.12, style.ink);
}

/** The lines of jumps would run over each other. So each cell of the way is ringed, and has its turn in a corner. */
function markJumps(context: TextContext2D, { grid }: Maze, style: RuleStyle, path: readonly number[]): void {
  for (const [i, cell] of path.slice(0, -1).entries()) {
    const [x, y] = grid.centre(cell);
    const [across, down] = grid.centre(path[i + 1]).map((to, axis) => Math.sign(to - [x, y][axis]));
    const turned = ([on, aside]: Point): Point => [x + on * across - aside * down, y + on * down + aside * across];
    // biome-ignore format: a line for each shape.
    const arrowhead: Point[] = [[0.3, -0.13], [0.48, 0], [0.3, 0.13]];
    strokeLine(context, style, arcPoints([x, y], 0.29), style.cell * 0.045, style.ink);
    fillShape(context, style, arrowhead.map(turned), style.ink);
    fillShape(context, style, arcPoints([x - 0.29, y - 0.29], 0.19), style.ink);
    drawSign(context, style, String(i + 1), [x - 0.29, y - 0.29], i < 9 ? 0.32 : 0.26, WHITE);
  }
}

export function drawRule(context: TextContext2D, maze: Maze, style: RuleStyle): void {
  const { grid, rule, goals } = maze;
  const { path, ink, gathered = [] } = style;
  const clear = (cell: number): unknown =>
    path?.includes(cell) && fillShape(context, style, arcPoints(grid.centre(cell), 0.42), WHITE);
  if (rule?.name === 'letters')
    for (const [rank, letter] of Object.entries(rule.letters)) {
      clear(Number(rank));
      drawSign(context, style, letter, grid.centre(Number(rank)), 0.72, ink);
      if (letter.normalize('NFD').startsWith('I')) drawSerifs(context, style, grid.centre(Number(rank)));
      // Without a ring, a hyphen or an apostrophe looks like a bit of wall.
      if (/\p{P}/u.test(letter))
        strokeLine(context, style, arcPoints(grid.centre(Number(rank)), 0.32), style.cell * 0.05, ink);
    }
  if (rule?.name === 'collect')
    for (const item of rule.items.filter((cell) => !gathered.includes(cell))) {
      clear(item);
      drawItem(context, maze, style, grid.centre(item), ink);
    }
  if (rule?.name !== 'jump') return;
  if (path) markJumps(context, maze, style, path);
  for (const [cell, number] of rule.numbers.entries())
    if (!goals.includes(cell)) drawSign(context, style, String(number), grid.centre(cell), path ? 0.44 : 0.58, ink);
}
