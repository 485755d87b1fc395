import { InputError } from '../../errors.js';
import { isSvg } from '../../svg-file.js';
import { MAX_SQUARES } from '../limits.js';
import { type Maze, solidMaze } from '../maze.js';
import { solidify, solidifyPath } from '../solidify.js';
import type { ReadOptions } from './format.js';

/** A decoded image on a white ground. */
export interface Pixels {
  width: number;
  height: number;
  /** 3 for RGB, 4 for RGBA. */
  channels: number;
  data: Uint8Array | Uint8ClampedArray;
}

// The colours that `mazeToPixels` gives to squares. All but the wall are light, so any reader takes them for floor.
export const WALL = 1;
const [FLOOR, START, END, PATH] = [0, 2, 3, 4];
const COLOURS = [0xffffff, 0x000000, 0x55dd77, 0xff8877, 0x99ccff];

/** Whether these bytes are a PNG, JPEG, GIF, WebP, TIFF or SVG file. */
export function isImage(bytes: Uint8Array): boolean {
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  return (
    ['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*'].some((magic) => head.startsWith(magic)) ||
    /^RIFF.{4}WEBP/s.test(head) ||
    isSvg(bytes)
  );
}

/** What to multiply an SVG's own size by, so that it is drawn large enough to trace and small enough to hold. */
export function svgScale(width: number, height: number): number {
  const area = width * height;
  return Math.sqrt(Math.min(0.9 * MAX_SQUARES, Math.max(area, 4e6)) / area);
}

/** A picture as squares of a whole number of pixels. */
export interface Squares {
  rows: number;
  cols: number;
  kinds: Uint8Array;
  scale: number;
  /** Some of its pixels are grey; most are, or they shade into each other. */
  isShaded: boolean;
  isPhoto: boolean;
  /** It has the very colours that we give to the ends. */
  hasEnds: boolean;
}

function kindsOf({ width, height, channels, data }: Pixels, invert: boolean): Omit<Squares, 'rows' | 'cols' | 'scale'> {
  const kinds = new Uint8Array(width * height);
  let [greys, blurs, previous] = [0, 0, 0];
  for (let i = 0, at = 0; i < kinds.length; i++, at += channels) {
    const colour = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    const light = (77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2]) >> 8;
    if (colour === COLOURS[START]) kinds[i] = START;
    else if (colour === COLOURS[END]) kinds[i] = END;
    else {
      kinds[i] = light < 128 !== invert ? WALL : FLOOR;
      if (light >= 48 && light < 208 && colour !== COLOURS[PATH]) {
        greys++;
        if (Math.abs(light - previous) < 64 && light !== previous) blurs++;
      }
    }
    previous = light;
  }
  const isPhoto = blurs > kinds.length / 100 || greys > kinds.length * 0.9;
  return {
    kinds,
    isPhoto,
    isShaded: blurs > kinds.length / 5000,
    hasEnds: !isPhoto && kinds.includes(START) && kinds.includes(END),
  };
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** The pixels a square: the largest step that every change of colour falls on. */
function scaleOf(kinds: Uint8Array, width: number, height: number): number {
  let scale = commonDivisor(width, height);
  for (let y = 0; y < height && scale > 1; y++) {
    for (let x = 0, i = y * width; x < width; x++, i++) {
      if (x > 0 && kinds[i] !== kinds[i - 1]) scale = commonDivisor(scale, x);
      if (y > 0 && kinds[i] !== kinds[i - width]) scale = commonDivisor(scale, y);
    }
  }
  return scale;
}

export function squaresOf(pixels: Pixels, invert: boolean): Squares {
  const { width, height } = pixels;
  const { kinds: all, ...looks } = kindsOf(pixels, invert);
  const scale = scaleOf(all, width, height);
  const [rows, cols] = [height / scale, width / scale];
  const kinds =
    scale === 1
      ? all
      : new Uint8Array(rows * cols).map((_, cell) => all[(Math.floor(cell / cols) * width + (cell % cols)) * scale]);
  return { ...looks, rows, cols, kinds, scale };
}

export function mazeOfSquares({ rows, cols, kinds }: Squares): Maze {
  if (!kinds.includes(WALL) && !kinds.includes(START))
    throw new InputError('This is no maze: the image has no dark walls.');
  if (kinds.every((kind) => kind === WALL)) throw new InputError('This is no maze: the image is all dark.');
  const solid = new Uint8Array(rows * cols);
  const [starts, goals]: number[][] = [[], []];
  for (let cell = 0; cell < solid.length; cell++) {
    if (kinds[cell] === WALL) solid[cell] = 1;
    else if (kinds[cell] === START) starts.push(cell);
    else if (kinds[cell] === END) goals.push(cell);
  }
  if (starts.length > 1) throw new InputError('The image has more than one green start square.');
  return { ...solidMaze(rows, cols, solid), start: starts[0] ?? null, goals };
}

/** A square for each pixel, or for each block of them. `openMaze` also reads drawings. */
export function mazeFromPixels(pixels: Pixels, { invert = false }: ReadOptions = {}): Maze {
  const squares = squaresOf(pixels, invert);
  if (squares.isPhoto)
    throw new InputError(
      'This is no maze: the image is shaded, like a photograph. A maze image has dark walls and a light floor.',
    );
  return mazeOfSquares(squares);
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
  const [width, height] = [cols * scale, rows * scale];
  const data = new Uint8ClampedArray(width * height * 4);
  const view = new DataView(data.buffer);
  for (let y = 0; y < height; y++) {
    const first = Math.floor(y / scale) * cols;
    for (let x = 0; x < width; x++)
      view.setInt32((y * width + x) * 4, (COLOURS[kinds[first + Math.floor(x / scale)]] << 8) | 0xff);
  }
  return { width, height, channels: 4, data };
}
