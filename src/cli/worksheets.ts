import type { PDFDocument } from '@napi-rs/canvas';
import { drawSheet, sheetSize } from '../maze/drawing/sheet.js';
import type { Maze } from '../maze/maze.js';
import { solve } from '../maze/solvers/index.js';
import { canvasWithFont } from '../paper/canvas.js';
import { font } from '../paper/type.js';
import { counted } from '../words.js';

/** In points. */
export const PAGES = { a4: [595.28, 841.89], letter: [612, 792] } satisfies Record<string, [number, number]>;

type Page = ReturnType<PDFDocument['beginPage']>;
type Area = { x: number; y: number; width: number; height: number };

const MARGIN = 42;
const CELL = 20;
const KEYS_ACROSS = 3;
const KEYS_DOWN = 2;

function drawInArea(page: Page, maze: Maze, { x, y, width, height }: Area, path?: readonly number[]): void {
  const [across, down] = sheetSize(maze, CELL);
  const scale = Math.min(width / across, height / down);
  page.save();
  page.translate(x + (width - across * scale) / 2, y);
  page.scale(scale, scale);
  drawSheet(page, maze, CELL, path);
  page.restore();
}

function write(
  page: Page,
  text: string,
  x: number,
  y: number,
  size: number,
  align: 'left' | 'center' | 'right' = 'left',
): void {
  Object.assign(page, { font: font(size, size > 12), textAlign: align, fillStyle: '#000000' });
  page.fillText(text, x, y);
}

/** A page for each maze, then the answer keys, six to a page. */
export function worksheets(mazes: readonly Maze[], size: keyof typeof PAGES): Uint8Array {
  const [width, height] = PAGES[size];
  const document = new (canvasWithFont().PDFDocument)({ title: 'Mazes', creator: 'mazebox' });
  const body = { x: MARGIN, y: MARGIN + 40, width: width - 2 * MARGIN, height: height - 2 * MARGIN - 60 };
  const title = (index: number): string => [`Maze ${index + 1}`, mazes[index].label].filter(Boolean).join(' · ');

  for (const [index, maze] of mazes.entries()) {
    const page = document.beginPage(width, height);
    write(page, title(index), MARGIN, MARGIN + 18, 20);
    write(page, 'Name', width - MARGIN - 150, MARGIN + 18, 11, 'right');
    page.fillRect(width - MARGIN - 144, MARGIN + 19, 144, 0.7);
    drawInArea(page, maze, body);
    write(page, 'Find the way from S to E.', MARGIN, height - MARGIN, 11);
    write(page, maze.code ?? '', width - MARGIN, height - MARGIN, 11, 'right');
    document.endPage();
  }
  for (let first = 0; first < mazes.length; first += KEYS_ACROSS * KEYS_DOWN) {
    const page = document.beginPage(width, height);
    write(page, 'Answer keys', MARGIN, MARGIN + 18, 20);
    const few = mazes.length === 1;
    const [across, down] = few ? [body.width, body.height] : [body.width / KEYS_ACROSS, body.height / KEYS_DOWN];
    for (const [i, maze] of mazes.slice(first, first + KEYS_ACROSS * KEYS_DOWN).entries()) {
      const [x, y] = [body.x + (i % KEYS_ACROSS) * across, body.y + Math.floor(i / KEYS_ACROSS) * down];
      const { path } = solve(maze);
      write(page, title(first + i), x + across / 2, y + 8, 10, 'center');
      write(
        page,
        [maze.code, path ? counted(path.length - 1, 'move') : 'no path'].filter(Boolean).join(' · '),
        x + across / 2,
        y + 21,
        9,
        'center',
      );
      drawInArea(page, maze, { x: x + 4, y: y + 26, width: across - 8, height: down - 40 }, path ?? undefined);
    }
    document.endPage();
  }
  return document.close();
}
