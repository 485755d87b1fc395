import { type Frame, fillShape, strokeLine } from '../../maze/drawing/lines.js';
import type { Point } from '../../maze/grids/grid.js';
import type { Maze } from '../../maze/maze.js';
import type { Markings } from '../../maze/mms/markings.js';
import type { Camera } from '../board/camera.js';
import { INK, tintCell } from '../board/stage.js';

const WALL_COLOUR = '#f0641e';
/** In pixels. */
const SMALLEST_TEXT = 5;
const HUES: Record<string, number> = { r: 0, o: 30, y: 55, g: 125, c: 185, b: 220, v: 280 };
const GREYS: Record<string, number> = { k: 55, A: 68, a: 82, w: 100 };

/** mms draws on black. Here its colours are tints, so that dark walls and text show on them. */
function tintFor(letter: string): string {
  const hue = HUES[letter.toLowerCase()];
  return hue === undefined ? `hsl(0 0% ${GREYS[letter]}%)` : `hsl(${hue} ${letter in HUES ? '90% 80%' : '50% 62%'})`;
}

/** A program's walls lie under the true ones and are wider, so a right one glows and a wrong one stands alone. */
export function drawMarkings(context: CanvasRenderingContext2D, camera: Camera, maze: Maze, markings: Markings): void {
  const { grid } = maze;
  for (const [cell, letter] of markings.colours) tintCell(context, camera, maze, cell, tintFor(letter));
  for (const wall of markings.walls.keys())
    strokeLine(context, camera, grid.edge(wall >> 2, wall & 3), Math.max(3, camera.cell / 4), WALL_COLOUR);
  if (camera.cell * 0.45 < SMALLEST_TEXT) return;
  Object.assign(context, {
    font: `800 ${camera.cell * 0.45}px Nunito, sans-serif`,
    textAlign: 'center',
    textBaseline: 'middle',
    fillStyle: INK,
  });
  for (const [cell, text] of markings.texts) {
    const [x, y] = camera.toBoard(grid.centre(cell));
    const lines = text.match(/.{1,5}/gu) ?? [];
    for (const [i, line] of lines.entries())
      context.fillText(line, x, y + (i - (lines.length - 1) / 2) * camera.cell * 0.42, camera.cell * 0.78);
  }
}

/** An arrowhead before a mouse, which faces some eighths of a turn from north. */
export function drawHeading(context: CanvasRenderingContext2D, frame: Frame, eighths: number): void {
  const corner = (radius: number, aside: number): Point => {
    const angle = (eighths * Math.PI) / 4 + aside;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  };
  fillShape(context, frame, [corner(0.85, 0), corner(0.55, 0.45), corner(0.55, -0.45)], '#2f6fde');
}
