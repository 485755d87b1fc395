import type { TextContext2D } from '../../base/context-2d.js';
import type { Frame } from '../drawing/lines.js';

/** In ems: how wide a Noto Emoji drawing is, and how far its middle lies above the baseline. */
const GLYPH = { width: 1.17, middle: 0.35 };

/** The line drawings of Noto Emoji, under its names on paper and on the screen. */
export function emojiFont(size: number): string {
  return `700 ${size}px MazeboxEmoji, "Noto Emoji"`;
}

/** Draws an emoji `cell` wide, with its middle at a point. */
export function drawEmoji(context: TextContext2D, emoji: string, { cell, x, y }: Frame, ink: string): void {
  const size = Math.round((10 * cell) / GLYPH.width) / 10;
  Object.assign(context, { font: emojiFont(size), textAlign: 'center', fillStyle: ink });
  context.fillText(emoji, x, y + GLYPH.middle * size);
}
