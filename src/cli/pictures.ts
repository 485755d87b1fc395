import { InputError, messageOf } from '../errors.js';
import { drawSheet, sheetSize } from '../maze/drawing/sheet.js';
import { mazeToPixels, type Pixels } from '../maze/formats/image.js';
import { isRectangle } from '../maze/grids/grid.js';
import { checkSize, MAX_SQUARES } from '../maze/limits.js';
import { type Outline, pictureOutline } from '../maze/masks/outline.js';
import type { Maze } from '../maze/maze.js';
import { readArtwork } from '../paper/artwork.js';
import { blankCanvas } from '../paper/canvas.js';
import { sharpLibrary } from '../paper/libraries.js';

const sharp = sharpLibrary();

export async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  try {
    // The header alone is read first, so a claimed size is refused before the memory is taken.
    const { width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
    checkSize(height, width);
    const { data, info } = await sharp(bytes)
      .autoOrient()
      .flatten({ background: '#ffffff' })
      .toColourspace('srgb')
      .raw({ depth: 'uchar' })
      .toBuffer({ resolveWithObject: true });
    return { ...info, data };
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`The image is damaged, or too large: ${messageOf(error).split('\n')[0]}.`);
  }
}

export async function imageOutline(bytes: Uint8Array): Promise<Outline> {
  const ink = (await readArtwork(bytes))?.ink;
  if (!ink) throw new InputError('The picture is blank. Choose one with a bold shape in it.');
  return pictureOutline(ink.width, ink.height, ink.data);
}

function encode({ width, height, data }: Pixels): Promise<Uint8Array> {
  return sharp(data, { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .png()
    .toBuffer();
}

/** A rectangle comes out in solid squares, which read back the same. Other shapes are drawn. */
export async function mazePng(maze: Maze, path?: readonly number[]): Promise<Uint8Array> {
  if (isRectangle(maze.grid)) return encode(mazeToPixels(maze, path));
  const cell = Math.min(40, Math.floor(Math.sqrt(MAX_SQUARES / ((maze.grid.width + 1) * (maze.grid.height + 1)))));
  if (cell < 5) throw new InputError('The maze is too large to draw as a PNG. Use svg.');
  const [width, height] = sheetSize(maze, cell);
  const canvas = blankCanvas(width, height);
  drawSheet(canvas.getContext('2d'), maze, cell, path);
  return encode({ width, height, channels: 4, data: canvas.data() });
}
