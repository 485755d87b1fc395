import { isSvg } from '../../base/svg-file.js';
import { MAX_SQUARES } from '../limits.js';
import type { Maze } from '../maze.js';
import { solidify, solidifyPath } from '../solidify.js';

/** A decoded image on a white ground. */
export interface Pixels {
  width: number;
  height: number;
  /** 3 for RGB, 4 for RGBA. */
  channels: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** The colours that `mazeToPixels` gives to squares. All but the wall are light, so any reader takes them for floor. */
export const OUR_COLOURS = { floor: 0xffffff, wall: 0x000000, start: 0x55dd77, end: 0xff8877, path: 0x99ccff };
const COLOURS = Object.values(OUR_COLOURS);
const START = 2;
const END = 3;
const PATH = 4;

/** Whether these bytes are a PNG, JPEG, GIF, WebP, TIFF, BMP or SVG file. */
export function isImage(bytes: Uint8Array): boolean {
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  return (
    ['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*'].some((magic) => head.startsWith(magic)) ||
    /^RIFF.{4}WEBP|^BM.{4}\0{4}/s.test(head) ||
    isSvg(bytes)
  );
}

/** What to multiply an SVG's own size by, so that it is drawn large enough to trace and small enough to hold. */
export function svgScale(width: number, height: number): number {
  const area = width * height;
  return Math.sqrt(Math.min(0.9 * MAX_SQUARES, Math.max(area, 4e6)) / area);
}

/** A maze of squares as an image that reads back the same. */
export function mazeToPixels(original: Maze, path: readonly number[] = []): Pixels {
  const maze = solidify(original);
  const { rows, cols, size } = maze.grid;
  const kinds = maze.solid.slice();
  for (const square of solidifyPath(original, path)) kinds[square] = PATH;
  for (const goal of maze.goals) kinds[goal] = END;
  if (maze.start !== null) kinds[maze.start] = START;
  const scale = Math.max(1, Math.min(20, Math.floor(Math.sqrt(MAX_SQUARES / 6 / size))));
  const width = cols * scale;
  const height = rows * scale;
  const data = new Uint8ClampedArray(width * height * 4);
  const view = new DataView(data.buffer);
  for (let y = 0; y < height; y++) {
    const first = Math.floor(y / scale) * cols;
    for (let x = 0; x < width; x++)
      view.setInt32((y * width + x) * 4, (COLOURS[kinds[first + Math.floor(x / scale)]] << 8) | 0xff);
  }
  return { width, height, channels: 4, data };
}
