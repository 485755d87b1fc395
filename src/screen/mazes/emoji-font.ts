import { emojiFont } from '../../maze/art/emoji.js';
import { itemOf } from '../../maze/art/stories.js';
import { themeOf } from '../../maze/art/themes.js';
import type { Maze } from '../../maze/maze.js';

/** Fetches the parts of the emoji font that some mazes' figures are in. Without them, the browser draws its own emoji. */
export async function loadEmoji(mazes: readonly Maze[]): Promise<void> {
  const emoji = mazes
    .map((maze) => (themeOf(maze).emoji ?? '') + (maze.rule?.name === 'collect' ? itemOf(maze) : ''))
    .join('');
  if (!emoji) return;
  await import('@fontsource/noto-emoji/700.css').then(() => document.fonts.load(emojiFont(16), emoji)).catch(() => {});
}
