import type { PlainContext2D } from '../../base/context-2d.js';
import { type ArtStyle, drawArt } from '../art/art.js';
import type { Point } from '../grids/grid.js';
import { frameOf, pictureOn } from '../masks/framed.js';
import type { Maze } from '../maze.js';
import { traceLine } from './lines.js';
import { outlineOf } from './marks.js';

/** In cells. */
const PORCH = 0.5;
/** It is see-through, as the screen draws the player's trail under it. */
const LETTER_TINT = '#3d8fe055';

export interface SilhouetteStyle extends ArtStyle {
  /** Shades the current path, which is the picture's body. For paper, which has no colour. */
  shade?(): void;
  /** Clears the current path, which is the cells. Without it, they are painted white. */
  blank?(): void;
}

function tintLetters(context: PlainContext2D, { grid }: Maze, letters: Uint8Array, style: SilhouetteStyle): void {
  context.fillStyle = LETTER_TINT;
  context.beginPath();
  for (const [cell, isLetter] of letters.entries()) if (isLetter) traceLine(context, style, outlineOf(grid, cell));
  if (style.shade) style.shade();
  else context.fill();
}

/** The picture round a silhouette's maze, or the tint of a word's letters. It goes before the walls. */
export function drawSilhouette(context: PlainContext2D, maze: Maze, style: SilhouetteStyle): void {
  if (maze.letters) tintLetters(context, maze, maze.letters, style);
  if (!maze.silhouette) return;
  const picture = pictureOn(maze.silhouette, maze.doorways, maze.grid);
  const { behind, body, front } = picture;
  const { cell, x, y } = frameOf(picture, maze.grid);
  const placed = { ...style, cell: cell * style.cell, x: style.x + x * style.cell, y: style.y + y * style.cell };
  drawArt(context, [...behind, body], placed);
  context.beginPath();
  traceLine(context, placed, body.points);
  style.shade?.();
  drawArt(context, front, { ...placed, line: style.line * 0.7 });
  context.fillStyle = '#ffffff';
  context.beginPath();
  for (const at of maze.open.keys()) traceLine(context, style, outlineOf(maze.grid, at));
  // The bold outline must not close a door that it passes just outside.
  for (const [at, side] of maze.doors) {
    const edge = maze.grid.edge(at, side);
    const out = at === maze.start ? -PORCH : PORCH;
    traceLine(context, style, [...edge.map(([across, down]): Point => [across, down + out]), ...edge.toReversed()]);
  }
  if (style.blank) style.blank();
  else context.fill();
}
