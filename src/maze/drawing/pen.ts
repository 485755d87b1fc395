import type { Point } from '../grids/grid.js';

/** The part of a Canvas 2D context that a maze is drawn with. A browser's and @napi-rs/canvas's both fit. */
export interface Pen {
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  beginPath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  fill(): void;
  stroke(): void;
}

/** Where a grid lies on the surface: the size of a cell, and the place of its top left corner. */
export interface Frame {
  cell: number;
  x: number;
  y: number;
}

export function traceLine(pen: Pen, { cell, x, y }: Frame, points: readonly Point[]): void {
  for (const [i, [across, down]] of points.entries()) {
    if (i === 0) pen.moveTo(x + across * cell, y + down * cell);
    else pen.lineTo(x + across * cell, y + down * cell);
  }
}

export function strokeLine(pen: Pen, frame: Frame, points: readonly Point[], width: number, colour: string): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  pen.beginPath();
  traceLine(pen, frame, points);
  pen.stroke();
}

export function fillShape(pen: Pen, frame: Frame, points: readonly Point[], colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  traceLine(pen, frame, points);
  pen.fill();
}

/** Points along a circle, between two angles given in turns clockwise from the top. */
export function arcPoints([x, y]: Point, radius: number, from = 0, to = 1): Point[] {
  return Array.from({ length: 25 }, (_, i) => {
    const angle = 2 * Math.PI * (from + ((to - from) * i) / 24);
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
}
