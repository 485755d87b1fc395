import type { Context2D } from '../../base/context-2d.js';
import { InputError, quote } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { wrapWords } from '../../base/wrap-words.js';
import { riddleLines, storyOf } from '../art/stories.js';
import type { Frame } from '../drawing/lines.js';
import { drawRule } from '../drawing/rule.js';
import { drawInColour } from '../drawing/sheet.js';
import { drawSilhouette } from '../drawing/silhouette.js';
import { drawThemedEnds, type EndsStyle } from '../drawing/themed-ends.js';
import { drawWalls } from '../drawing/walls.js';
import type { Maze } from '../maze.js';
import { MAX_ANSWER } from '../rules/riddles.js';
import { boxesOf, RULES } from '../rules/rule.js';
import { type Area, areasOf, INK, LAYOUTS, nameOf, type Sheets, SMALL_PRINT, write } from './page.js';

/** Above and below a maze, in figures. */
const END_MARGIN = 1.2;
/** A letter's usual width, as a share of its size. A line of wider ones shrinks a little. */
const LETTER_WIDTH = 0.47;
/** The size of a story's text, in figures, and the height of its lines, in that size. */
const STORY = { size: 0.38, leading: 1.4 };
/** 4 mm, in points. */
const LETTER_CELL = 11.34;
/** Walls and solid squares fall on multiples of this, in cells. */
const GRAIN = 0.001;

export type SheetLayout = Pick<Sheets, 'page' | 'perPage' | 'translator'>;

export function slotsOf({ page, perPage }: Pick<Sheets, 'page' | 'perPage'>): Area[] {
  const [across] = LAYOUTS[perPage];
  return areasOf(page, across, perPage / across);
}

/** The part of a slot that is for the maze itself. */
export function roomIn({ x, y, width, height }: Area, perPage: Sheets['perPage']): Area {
  const margin = LAYOUTS[perPage][1] * END_MARGIN;
  return { x, y: y + SMALL_PRINT + margin, width, height: height - SMALL_PRINT - 2 * margin };
}

/** Wraps the texts that stand above a maze, and returns their lines and the height that they take. */
function linesAbove(texts: string[], width: number, figure: number): { lines: string[]; height: number } {
  const size = figure * STORY.size;
  const lines = texts.flatMap((text) => wrapWords(text, Math.floor(width / (LETTER_WIDTH * size))));
  return { lines, height: lines.length * STORY.leading * size };
}

/** Returns the most rows and columns of letters that fit between a question and its boxes. */
export function roomForLetters(sheets: SheetLayout, question: string | undefined): { rows: number; cols: number } {
  const { perPage, translator } = sheets;
  const [, figure] = LAYOUTS[perPage];
  const { width, height } = roomIn(slotsOf(sheets)[0], perPage);
  const head = linesAbove(riddleLines(question, translator.t), width, figure).height;
  const rows = Math.floor((height - head - figure) / LETTER_CELL);
  if (rows < RULES.letters.sides[0])
    throw new InputError(
      phrase('The riddle {riddle} leaves no room for its maze. Put fewer mazes on a page.', {
        riddle: quote(question ?? ''),
      }),
    );
  return { rows, cols: Math.floor(width / LETTER_CELL) };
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
  drawInColour(context, maze, size, path);
  context.restore();
}

/** The small print over a maze: its number, its label and its code. */
export function drawCaption(context: Context2D, sheets: Sheets, maze: Maze, number: number, area: Area): void {
  const label = !sheets.hidesLabels && maze.label && sheets.translator.t(maze.label);
  const name = [nameOf(sheets, number), label].filter(Boolean).join(' · ');
  write(context, sheets, name, area.x, area.y + 10, { size: 11, heavy: true, room: area.width - 90 });
  write(context, sheets, maze.code ?? '', area.x + area.width, area.y + 10, { size: 9, align: 'right' });
}

/** A box for each letter of an answer, in a row whose middle is at a point. */
function drawBoxes(context: Context2D, boxes: string[], size: number, x: number, y: number): void {
  Object.assign(context, { strokeStyle: INK, lineWidth: 1 });
  for (const [i, letter] of boxes.entries())
    if (letter !== ' ') context.strokeRect(x + (i - boxes.length / 2 + 0.05) * size, y, 0.9 * size, 0.9 * size);
}

export function drawPuzzle(context: Context2D, sheets: Sheets, maze: Maze, slot: Area): void {
  const {
    perPage,
    translator: { t },
  } = sheets;
  const figure = LAYOUTS[perPage][1];
  const size = figure * STORY.size;
  const middle = slot.x + slot.width / 2;
  const room = roomIn(slot, perPage);
  if (maze.doors.length === 0 && !maze.rule) {
    drawPlain(context, maze, fitted(maze, room));
    write(context, sheets, t('Find the way from S to E.'), middle, fitted(maze, room).y - figure / 2, {
      size,
      align: 'center',
    });
    return;
  }
  // One short line fits beside the first figure. More, or a rule, stand above it.
  const letters = maze.rule?.name === 'letters' ? maze.rule : undefined;
  const story = letters ? riddleLines(letters.riddle, t) : storyOf(maze, t);
  const standsAbove = maze.rule || maze.silhouette || story.length > 1;
  const { lines: above, height: head } = linesAbove(standsAbove ? story : [], slot.width, figure);
  const foot = letters ? figure : 0;
  const frame = fitted(maze, { ...room, y: room.y + head, height: room.height - head - foot });
  const margin = figure * END_MARGIN;
  for (const [i, line] of above.entries())
    write(context, sheets, line, middle, frame.y - margin - head + (STORY.leading * i + 1) * size, {
      size,
      room: slot.width,
      align: 'center',
    });
  const box = Math.min(figure, slot.width / MAX_ANSWER);
  if (letters) drawBoxes(context, boxesOf(letters), box, middle, frame.y + maze.grid.height * frame.cell + margin);
  const wall = Math.min(3, Math.max(0.5, frame.cell / 11));
  drawSilhouette(context, maze, { ...frame, ink: INK, line: figure / 11 });
  drawWalls(context, maze, { ...frame, wall, ink: INK, grain: frame.cell * GRAIN });
  drawRule(context, maze, { ...frame, ink: INK });
  const words = { top: above.length > 0 ? t('START') : story[0], bottom: t('FINISH') };
  const caption: EndsStyle['caption'] = (end, [x, y], way, space) =>
    write(context, sheets, words[end], x, y + size * 0.4, { size, room: space, align: way > 0 ? 'left' : 'right' });
  const edges = { left: slot.x, right: slot.x + slot.width };
  drawThemedEnds(context, maze, { ...frame, ...edges, figure, margin, ink: INK, caption });
}
