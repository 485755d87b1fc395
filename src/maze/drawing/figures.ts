import type { PlainContext2D } from '../../base/context-2d.js';
import type { Point } from '../grids/grid.js';
import { arcPoints, type Frame, fillShape, strokeLine } from './lines.js';

/** A figure is about one `cell` across, centred on `x` and `y`. */
export interface FigureStyle extends Frame {
  ink: string;
  fill: string;
  /** The width of its outline. */
  line: number;
}

function outlined(context: PlainContext2D, style: FigureStyle, points: readonly Point[]): void {
  fillShape(context, style, points, style.fill);
  strokeLine(context, style, [...points, points[0]], style.line, style.ink);
}

/** A mouse's face, looking out. */
export function drawMouse(context: PlainContext2D, style: FigureStyle): void {
  for (const side of [-1, 1]) outlined(context, style, arcPoints([side * 0.28, -0.25], 0.21));
  outlined(context, style, [...arcPoints([0, 0.04], 0.31, -0.33, 0.33), [0.06, 0.43], [-0.06, 0.43]]);
  fillShape(context, style, arcPoints([0, 0.41], 0.075), style.ink);
  for (const side of [-1, 1]) {
    fillShape(context, style, arcPoints([side * 0.12, 0.06], 0.055), style.ink);
    for (const droop of [0.25, 0.42])
      strokeLine(
        context,
        style,
        [
          [side * 0.17, 0.33],
          [side * 0.45, droop],
        ],
        style.line * 0.7,
        style.ink,
      );
  }
}

/** A wedge of cheese. */
export function drawCheese(context: PlainContext2D, style: FigureStyle): void {
  outlined(context, style, [
    [-0.48, 0],
    [0.16, -0.36],
    [0.36, -0.27],
    [0.48, -0.08],
  ]);
  outlined(context, style, [
    [-0.48, 0],
    [0.48, -0.08],
    [0.48, 0.3],
    [-0.48, 0.38],
  ]);
  for (const [x, y, radius] of [
    [-0.25, 0.19, 0.07],
    [0.03, 0.12, 0.05],
    [0.27, 0.14, 0.08],
  ]) {
    fillShape(context, style, arcPoints([x, y], radius), style.ink);
  }
}
