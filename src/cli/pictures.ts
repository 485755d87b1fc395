import { InputError, messageOf, UsageError } from '../base/errors.js';
import { isSvg } from '../base/svg-file.js';
import { strokeLine } from '../maze/drawing/lines.js';
import { pathLine } from '../maze/drawing/marks.js';
import { drawSheet, PATH_COLOUR, sheetSize } from '../maze/drawing/sheet.js';
import type { Tracing } from '../maze/formats/drawn/trace.js';
import { mazeToPixels, type Pixels, svgScale } from '../maze/formats/image.js';
import { distanceBetween, isRectangle } from '../maze/grids/grid.js';
import { checkSize, MAX_SQUARES } from '../maze/limits.js';
import { type Outline, pictureOutline } from '../maze/masks/outline.js';
import type { Maze } from '../maze/maze.js';
import { readArtwork } from '../paper/artwork.js';
import { blankCanvas } from '../paper/canvas.js';
import { sharpLibrary } from '../paper/libraries.js';
import { bmpSize, openBmp } from '../paper/picture-file.js';

const sharp = sharpLibrary();
/** A small SVG can ask for endless drawing. */
const MAX_SECONDS = 10;

export async function decodeImage(bytes: Uint8Array, ground = '#fff'): Promise<Pixels> {
  try {
    // The header alone is read first, so a claimed size is refused before the memory is taken.
    // From a buffer an SVG has no folder, so the library loads nothing that it names. It runs no scripts.
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const bmp = bmpSize(file);
    if (bmp) checkSize(bmp.height, bmp.width);
    const image = bmp ? (await openBmp(file)).image : sharp(bytes, { limitInputPixels: false });
    const { width, height } = await image.metadata();
    // An SVG is drawn at the size that is asked for. A density would count twice in one measured in points or mm.
    const scale = isSvg(bytes) ? svgScale(width, height) : 1;
    const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
    checkSize(down, across);
    if (scale !== 1) image.resize(across, down, { fit: 'inside' });
    const { data, info } = await image
      .timeout({ seconds: MAX_SECONDS })
      .autoOrient()
      .flatten({ background: ground })
      .toColourspace('srgb')
      .raw({ depth: 'uchar' })
      .toBuffer({ resolveWithObject: true });
    return { ...info, data };
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new UsageError(`The image is damaged, or too large: ${messageOf(error).split('\n')[0]}.`);
  }
}

export async function imageOutline(bytes: Uint8Array): Promise<Outline> {
  const ink = (await readArtwork(bytes))?.ink;
  if (!ink) throw new UsageError('The picture is blank. Choose one with a bold shape in it.');
  return pictureOutline(ink.width, ink.height, ink.data);
}

function encode({ width, height, data }: Pixels): Promise<Uint8Array> {
  return sharp(data, { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .png()
    .toBuffer();
}

/** A path over the picture that its maze was traced from. */
export function tracedPng(
  { width, height, channels, data }: Pixels,
  tracing: Tracing,
  path: readonly number[],
): Promise<Uint8Array> {
  const canvas = blankCanvas(width, height);
  const cell = distanceBetween(tracing.toPicture([0, 0]), tracing.toPicture([1, 0]));
  const line = pathLine(tracing.maze.grid, path).map(tracing.toPicture);
  strokeLine(canvas.getContext('2d'), { cell: 1, x: 0, y: 0 }, line, Math.max(1, 0.28 * cell), PATH_COLOUR);
  return sharp(data, { raw: { width, height, channels: channels as 3 | 4 } })
    .composite([{ input: canvas.data(), raw: { width, height, channels: 4, premultiplied: true } }])
    .removeAlpha()
    .png()
    .toBuffer();
}

/** A rectangle comes out in solid squares, which read back the same. Other shapes are drawn. */
export async function mazePng(maze: Maze, path?: readonly number[]): Promise<Uint8Array> {
  if (isRectangle(maze.grid) && !maze.rule) return encode(mazeToPixels(maze, path));
  const cell = Math.min(40, Math.floor(Math.sqrt(MAX_SQUARES / ((maze.grid.width + 1) * (maze.grid.height + 1)))));
  if (cell < 5) throw new UsageError('The maze is too large to draw as a PNG. Use svg or json.');
  const [width, height] = sheetSize(maze, cell);
  const canvas = blankCanvas(width, height);
  drawSheet(canvas.getContext('2d'), maze, cell, path);
  return encode({ width, height, channels: 4, data: canvas.data() });
}
