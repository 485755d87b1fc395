import { drawSheet, sheetSize } from '../../maze/drawing/sheet.js';
import { mazeToPixels } from '../../maze/formats/image.js';
import { FORMATS, type FormatName, writeMaze } from '../../maze/formats/index.js';
import { isRectangle } from '../../maze/grids/grid.js';
import type { Maze } from '../../maze/maze.js';
import type { Opened } from './open.js';

const DRAWN_CELL = 24;

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type: 'application/octet-stream' }),
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A canvas with a rectangle's solid squares on it. A `clear` floor shows what is drawn under it. */
export function pixelCanvas(maze: Maze, floor: 'white' | 'clear' = 'white'): OffscreenCanvas {
  const { width, height, data } = mazeToPixels(maze);
  for (let at = 0; floor === 'clear' && at < data.length; at += 4)
    if ((data[at] & data[at + 1] & data[at + 2]) === 255) data[at + 3] = 0;
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.putImageData(new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width, height), 0, 0);
  return canvas;
}

function png(maze: Maze): Promise<Blob> {
  if (isRectangle(maze.grid) && !maze.rule) return pixelCanvas(maze).convertToBlob();
  const canvas = new OffscreenCanvas(...sheetSize(maze, DRAWN_CELL));
  drawSheet(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D, maze, DRAWN_CELL);
  return canvas.convertToBlob();
}

/** The start of a file's name. */
export function stemOf({ maze, name }: Opened): string {
  return (
    (maze.code ?? name)
      .replace(/\.\w{2,4}$/, '')
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '') || 'maze'
  );
}

export async function saveMaze(opened: Opened, format: FormatName | 'png'): Promise<void> {
  const { maze } = opened;
  const stem = stemOf(opened);
  if (format === 'png') download(`${stem}.png`, await png(maze));
  else download(`${stem}.${FORMATS[format].extension}`, writeMaze(maze, format));
}
