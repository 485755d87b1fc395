import type { Context2D } from '../../base/context-2d.js';
import { storyOf } from '../art/stories.js';
import type { Frame } from '../drawing/lines.js';
import { drawSheet } from '../drawing/sheet.js';
import { drawSilhouette } from '../drawing/silhouette.js';
import { drawThemedEnds, type EndsStyle } from '../drawing/themed-ends.js';
import { drawWalls } from '../drawing/walls.js';
import type { Maze } from '../maze.js';
import { type Area, areasOf, INK, LAYOUTS, nameOf, type Sheets, SMALL_PRINT, write } from './page.js';

/** Above and below a maze, in figures. */
const END_MARGIN = 1.2;
/** Walls and solid squares fall on multiples of this, in cells. */
const GRAIN = 0.001;

export function slotsOf({ page, perPage }: Pick<Sheets, 'page' | 'perPage'>): Area[] {
  const [across] = LAYOUTS[perPage];
  return areasOf(page, across, perPage / across);
}

/** The part of a slot that is for the maze itself. */
export function roomIn({ x, y, width, height }: Area, perPage: Sheets['perPage']): Area {
  const margin = LAYOUTS[perPage][1] * END_MARGIN;
  return { x, y: y + SMALL_PRINT + margin, width, height: height - SMALL_PRINT - 2 * margin };
}

/** A maze as large as fits, in the middle of an area. */
export function fitted({ grid }: Maze, { x, y, width, height }: Area): Frame {
  const cell = Math.min(width / grid.width, height / grid.height);
  return { cell, x: x + (width - grid.width * cell) / 2, y: y + (height - grid.height * cell) / 2 };
}

/** The maze as a picture file has it, with S and E. */
export function drawPlain(context: Context2D, maze: Maze, { cell, x, y }: Frame, path?: readonly number[]): void {
  const size = 20;
  context.save();
  context.translate(x - cell / 2, y - cell / 2);
  context.scale(cell / size, cell / size);
  drawSheet(context, maze, size, path);
  context.restore();
}

/** The small print over a maze: its number, its label and its code. */
export function drawCaption(context: Context2D, sheets: Sheets, maze: Maze, number: number, area: Area): void {
  const label = !sheets.hidesLabels && maze.label && sheets.translator.t(maze.label);
  const name = [nameOf(sheets, number), label].filter(Boolean).join(' · ');
  write(context, sheets, name, area.x, area.y + 10, { size: 11, heavy: true, room: area.width - 90 });
  write(context, sheets, maze.code ?? '', area.x + area.width, area.y + 10, { size: 9, align: 'right' });
}

export function drawPuzzle(context: Context2D, sheets: Sheets, maze: Maze, slot: Area): void {
  const {
    perPage,
    translator: { t },
  } = sheets;
  const figure = LAYOUTS[perPage][1];
  const frame = fitted(maze, roomIn(slot, perPage));
  const size = figure * 0.38;
  if (maze.doors.length === 0) {
    drawPlain(context, maze, frame);
    write(context, sheets, t('Find the way from S to E.'), slot.x + slot.width / 2, frame.y - figure / 2, {
      size,
      align: 'center',
    });
    return;
  }
  const wall = Math.min(3, Math.max(0.5, frame.cell / 11));
  drawSilhouette(context, maze, { ...frame, ink: INK, line: figure / 11 });
  drawWalls(context, maze, { ...frame, wall, ink: INK, grain: frame.cell * GRAIN });
  const words = {
    top: storyOf(maze)
      .map((line) => t(line))
      .join(' '),
    bottom: t('FINISH'),
  };
  const caption: EndsStyle['caption'] = (end, [x, y], way, room) =>
    write(context, sheets, words[end], x, y + size * 0.4, { size, room, align: way > 0 ? 'left' : 'right' });
  const edges = { left: slot.x, right: slot.x + slot.width };
  drawThemedEnds(context, maze, { ...frame, ...edges, figure, margin: figure * END_MARGIN, ink: INK, caption });
}
