import type { PlainContext2D } from '../../base/context-2d.js';
import type { Point } from '../grids/grid.js';

/** Where a grid lies on the surface: the size of a cell, and the place of its top left corner. */
export interface Frame {
  cell: number;
  x: number;
  y: number;
}

export function traceLine(context: PlainContext2D, { cell, x, y }: Frame, points: readonly Point[]): void {
  for (const [i, [across, down]] of points.entries()) {
    if (i === 0) context.moveTo(x + across * cell, y + down * cell);
    else context.lineTo(x + across * cell, y + down * cell);
  }
}

export function strokeLine(
  context: PlainContext2D,
  frame: Frame,
  points: readonly Point[],
  width: number,
  colour: string,
): void {
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  context.beginPath();
  traceLine(context, frame, points);
  context.stroke();
}

export function fillShape(context: PlainContext2D, frame: Frame, points: readonly Point[], colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  traceLine(context, frame, points);
  context.fill();
}

/** Points along a circle, between two angles given in turns clockwise from the top. */
export function arcPoints([x, y]: Point, radius: number, from = 0, to = 1): Point[] {
  return Array.from({ length: 25 }, (_, i) => {
    const angle = 2 * Math.PI * (from + ((to - from) * i) / 24);
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
}
