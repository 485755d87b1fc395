import { type Context2D, type Drawing, drawEmoji, type Paper } from 'mazebox';
import { fitText, font } from 'mazebox/paper';

const LEADING = 1.12;
const FULL_TURN = 2 * Math.PI;

const WINDOW = 0.66;
const WHITE = '#ffffff';
/** From the highlight outwards. */
// biome-ignore format: a table.
const TONES = [[0, WHITE], [0.06, WHITE], [0.2, '#8c8c8c'], [0.5, '#484848'], [0.85, '#282828'], [1, '#606060']] as const;

function radiusOn(paper: Paper): number {
  return Math.round(Math.min(paper.width * 0.41, 200));
}

function inWindow(answer: string, radius: number): ReturnType<typeof fitText> {
  const inside = radius * WINDOW - 9;
  return fitText(answer, {
    largest: 2 * Math.round(radius * 0.13),
    smallest: 16,
    heavy: true,
    widthFor: (count, each) =>
      2 * Math.sqrt(Math.max(0, inside ** 2 - ((count * each * LEADING - each * 0.3) / 2) ** 2)),
  });
}

export function fitsWindow(answer: string, paper: Paper): boolean {
  return inWindow(answer, radiusOn(paper)).fits;
}

/** A ball's shading, with its shadow. */
function shadeBall(context: Context2D, x: number, y: number, radius: number): void {
  disc(context, x, y + radius + 2, radius * 0.72, radius * 0.076, '#d8d8d8');
  const light = context.createRadialGradient(
    x - radius * 0.55,
    y - radius * 0.55,
    0,
    x - radius * 0.2,
    y - radius * 0.2,
    radius * 1.3,
  );
  for (const [stop, tone] of TONES) light.addColorStop(stop, tone);
  disc(context, x, y, radius, radius, light);
}

function disc(
  context: Context2D,
  x: number,
  y: number,
  across: number,
  down: number,
  fill: Context2D['fillStyle'],
): void {
  context.fillStyle = fill;
  context.beginPath();
  context.ellipse(x, y, across, down, 0, 0, FULL_TURN);
  context.fill();
}

function ring(context: Context2D, x: number, y: number, radius: number): void {
  context.lineWidth = 3;
  context.beginPath();
  context.arc(x, y, radius, 0, FULL_TURN);
  context.stroke();
}

function drawEight(context: Context2D, x: number, y: number, radius: number): void {
  Object.assign(context, { textAlign: 'center', font: font(Math.round(radius * 1.6), true) });
  context.fillText('8', x, y + radius * 0.57);
}

/** A shaded ball with the answer in its window. */
export function ball(answer: string, paper: Paper): Drawing {
  const radius = radiusOn(paper);
  const x = radius + 4;
  const y = radius + 4;
  const window = { y: y + radius * 0.17, radius: radius * WINDOW };
  const badge = { y: y - radius * 0.74, radius: radius * 0.17 };
  const { lines, size } = inWindow(answer, radius);

  return {
    type: 'drawing',
    width: 2 * x,
    height: 2 * y + 12,
    angle: 0,
    shade(context): void {
      shadeBall(context, x, y, radius);
      disc(context, x, window.y, window.radius + 7, window.radius + 7, WHITE);
      disc(context, x, badge.y, badge.radius * 1.15, badge.radius, WHITE);
    },
    draw(context): void {
      ring(context, x, y, radius);
      ring(context, x, window.y, window.radius);
      drawEight(context, x, badge.y, badge.radius);
      context.font = font(size, true);
      for (const [i, line] of lines.entries())
        context.fillText(line, x, window.y + (i - (lines.length - 1) / 2) * size * LEADING + size * 0.34);
    },
  };
}

/** A small ball that thinks of a large picture. */
export function thinkingBall(emoji: string, paper: Paper): Drawing {
  const unit = radiusOn(paper) / 157;
  const radius = 50 * unit;
  const x = radius + 4;
  const y = 162 * unit;
  const picture = { cell: 204 * unit, x: 246 * unit, y: 110 * unit };
  return {
    type: 'drawing',
    width: 2 * Math.round(178 * unit),
    height: 2 * Math.round(111 * unit),
    angle: 0,
    shade(context): void {
      shadeBall(context, x, y, radius);
      disc(context, x, y, radius / 2, radius / 2, WHITE);
    },
    draw(context): void {
      ring(context, x, y, radius);
      ring(context, 76 * unit, 94 * unit, 7 * unit);
      ring(context, 106 * unit, 68 * unit, 12 * unit);
      drawEight(context, x, y, radius / 2);
      drawEmoji(context, emoji, picture, '#000000');
    },
  };
}
