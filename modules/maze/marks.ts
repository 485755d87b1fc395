import { type Context2D, drawThemedEnds, type EndsStyle, type Frame, type Maze } from 'mazebox';
import { fitText, font } from 'mazebox/paper';

export const INK = '#000000';
const FIGURE = 50;
/** START or FINISH is left out if there are fewer dots than this beside its figure. */
const LEAST_ROOM = 75;

/** Returns the owner's translation of a fixed word. */
export type Say = (word: string) => string;

/** Draws the theme's two figures at the ends, with START and FINISH. The frame's `y` is the margin that they stand in. */
export function markEnds(
  context: Context2D,
  maze: Maze,
  frame: Frame & Pick<EndsStyle, 'shows'>,
  width: number,
  say: Say,
): void {
  const caption: EndsStyle['caption'] = (end, [x, y], way, room) => {
    if (room < LEAST_ROOM) return;
    const widthFor = (count: number): number => (count <= 2 ? Math.max(room, 84) : 0);
    const word = say(end === 'top' ? 'START' : 'FINISH');
    const { lines, size } = fitText(word, { largest: 22, smallest: 16, heavy: true, widthFor });
    Object.assign(context, { font: font(size, true), textAlign: way > 0 ? 'left' : 'right', fillStyle: INK });
    for (const [i, line] of lines.slice(0, 2).entries())
      context.fillText(line, x, y + 9 + (i - (lines.length > 1 ? 0.5 : 0)) * size);
  };
  const paper = { left: 0, right: width, ink: INK, fill: '#ffffff' };
  const margin = frame.y;
  drawThemedEnds(context, maze, { ...frame, ...paper, figure: FIGURE, large: margin - 8, margin, caption });
}
