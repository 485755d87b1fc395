import type { Context2D, Point } from 'mazebox';
import { INK } from './marks.js';

/** Fills the path that has been traced with dots, so that it is not taken for a passage. */
export function stipple(context: Context2D, [across, down]: Point, top: number, bottom: number, width: number): void {
  context.save();
  context.clip();
  context.fillStyle = INK;
  context.beginPath();
  for (let row = Math.floor(top / down); row * down < bottom; row++)
    for (let x = ((row % 2) * across) / 2; x < width; x += across) context.rect(x, row * down, 2, 2);
  context.fill();
  context.restore();
}
