import type { Drawing, Paper } from 'mazebox';
import { fitText, font } from 'mazebox/paper';

const LEADING = 1.12;
const FULL_TURN = 2 * Math.PI;

const WINDOW = 0.66;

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
      const disc = (cy: number, across: number, down: number, fill: typeof context.fillStyle): void => {
        context.fillStyle = fill;
        context.beginPath();
        context.ellipse(x, cy, across, down, 0, 0, FULL_TURN);
        context.fill();
      };
      disc(2 * y - 2, radius * 0.72, 12, '#d8d8d8');
      const light = context.createRadialGradient(
        x - radius * 0.55,
        y - radius * 0.55,
        0,
        x - radius * 0.2,
        y - radius * 0.2,
        radius * 1.3,
      );
      for (const [stop, tone] of [
        [0, '#ffffff'],
        [0.06, '#ffffff'],
        [0.2, '#8c8c8c'],
        [0.5, '#484848'],
        [0.85, '#282828'],
        [1, '#606060'],
      ] as const) {
        light.addColorStop(stop, tone);
      }
      disc(y, radius, radius, light);
      disc(window.y, window.radius + 7, window.radius + 7, '#ffffff');
      disc(badge.y, badge.radius * 1.15, badge.radius, '#ffffff');
    },
    draw(context): void {
      context.lineWidth = 3;
      for (const circle of [{ y, radius }, window]) {
        context.beginPath();
        context.arc(x, circle.y, circle.radius, 0, FULL_TURN);
        context.stroke();
      }
      context.textAlign = 'center';
      context.font = font(Math.round(badge.radius * 1.6), true);
      context.fillText('8', x, badge.y + badge.radius * 0.57);
      context.font = font(size, true);
      for (const [i, line] of lines.entries())
        context.fillText(line, x, window.y + (i - (lines.length - 1) / 2) * size * LEADING + size * 0.34);
    },
  };
}
