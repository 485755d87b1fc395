import type { TextContext2D } from '../../base/context-2d.js';
import { t } from '../../base/i18n.js';
import { wrapWords } from '../../base/wrap-words.js';
import { storyOf } from '../art/stories.js';
import type { Point } from '../grids/grid.js';
import type { Maze } from '../maze.js';
import { strokeLine } from './lines.js';
import { drawEnds, strokePath } from './marks.js';
import { drawRule, drawSign } from './rule.js';
import { drawSilhouette } from './silhouette.js';
import { drawWalls } from './walls.js';

export const PATH_COLOUR = '#2f6fde';

/** A rule's words have this many characters in a line, and a line is this share of the maze's width tall. */
const CAPTION = { length: 44, pitch: 0.055 };

/** The lines under a maze that state its rule. */
function captionOf(maze: Maze): string[] {
  const { rule } = maze;
  if (!rule) return [];
  const ends = t('Go from green to red.');
  return [rule.name === 'letters' ? (rule.riddle ?? '') : '', ...storyOf(maze, t), ends].flatMap((text) =>
    wrapWords(text, CAPTION.length),
  );
}

/** The width and height of a maze with half a cell of margin all round, and any caption. */
export function sheetSize(maze: Maze, cell: number): [number, number] {
  const { width, height } = maze.grid;
  return [
    Math.ceil((width + 1) * cell),
    Math.ceil((height + 1 + captionOf(maze).length * CAPTION.pitch * width) * cell),
  ];
}

/** A maze in colour on white, as a picture file has it. */
export function drawSheet(context: TextContext2D, maze: Maze, cell: number, path?: readonly number[]): void {
  const { width, height } = maze.grid;
  const pitch = CAPTION.pitch * width;
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, ...sheetSize(maze, cell));
  drawInColour(context, maze, cell, path);
  for (const [i, line] of captionOf(maze).entries())
    drawSign(
      context,
      { cell, x: cell / 2, y: cell / 2 },
      line,
      [width / 2, height + 0.25 + (i + 0.5) * pitch],
      0.76 * pitch,
      '#000000',
    );
}

/** The maze alone, half a cell from the corner. */
export function drawInColour(context: TextContext2D, maze: Maze, cell: number, path?: readonly number[]): void {
  const frame = { cell, x: cell / 2, y: cell / 2 };
  if (maze.solid) {
    // A map need not have walls along its edge, and a pencil must not go round the outside.
    const { width, height } = maze.grid;
    const corners: Point[] = [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
      [0, 0],
    ];
    strokeLine(context, frame, corners, cell / 10, '#000000');
  }
  drawSilhouette(context, maze, { ...frame, ink: '#000000', line: maze.grid.width * cell * 0.012 });
  if (path && maze.rule?.name !== 'jump') strokePath(context, maze, frame, path, PATH_COLOUR);
  drawEnds(context, maze, frame);
  drawRule(context, maze, { ...frame, ink: '#000000', path });
  drawWalls(context, maze, { ...frame, wall: cell / 10, ink: '#000000', grain: cell / 20 });
}
