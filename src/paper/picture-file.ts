import { readFile } from 'node:fs/promises';
import type { Sharp } from 'sharp';
import { InputError } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import { checkElements } from '../base/svg-file.js';
import { canvasLibrary, sharpLibrary } from './libraries.js';

/** A JPEG shrinks as it is read, so a phone's largest photo takes little memory. The others are read whole. */
const MAX_MEGAPIXELS = { jpeg: 210, other: 50, bmp: 16 };

export interface PictureFile {
  /** The right way up. */
  image: Sharp;
  longerSide: number;
}

function checkPixels(width: number, height: number, most: number): void {
  if (width * height > most * 1e6)
    throw new InputError(
      phrase(
        'The picture is {width} by {height} pixels, and the limit for its kind is {limit} megapixels. Make it smaller.',
        { width, height, limit: most },
      ),
    );
}

/** Undefined unless the file is a BMP. */
export function bmpSize(bytes: Buffer): { width: number; height: number } | undefined {
  if (bytes.toString('latin1', 0, 2) !== 'BM') return undefined;
  const hasShortHeader = bytes.readUInt32LE(14) === 12;
  return hasShortHeader
    ? { width: bytes.readUInt16LE(18), height: bytes.readUInt16LE(20) }
    : { width: Math.abs(bytes.readInt32LE(18)), height: Math.abs(bytes.readInt32LE(22)) };
}

/** sharp has no reader for BMP, and canvas has. */
export async function openBmp(bytes: Buffer): Promise<PictureFile> {
  const { createCanvas, loadImage } = canvasLibrary();
  const bitmap = await loadImage(bytes);
  const { width, height } = bitmap;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(bitmap, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  return { image: sharpLibrary()(data, { raw: { width, height, channels: 4 } }), longerSide: Math.max(width, height) };
}

async function open(bytes: Buffer): Promise<PictureFile> {
  const bmp = bmpSize(bytes);
  if (bmp) {
    checkPixels(bmp.width, bmp.height, MAX_MEGAPIXELS.bmp);
    return openBmp(bytes);
  }
  checkElements(bytes);
  // Cameras write small format errors that every viewer ignores.
  const image = sharpLibrary()(bytes, { limitInputPixels: false, failOn: 'error' });
  const { width, height, format } = await image.metadata();
  checkPixels(width, height, MAX_MEGAPIXELS[format === 'jpeg' ? 'jpeg' : 'other']);
  return { image: image.autoOrient(), longerSide: Math.max(width, height) };
}

export function notAPicture(bytes: Buffer): InputError {
  return new InputError(
    /^ftyphe/.test(bytes.toString('latin1', 4, 12))
      ? phrase('The picture is a HEIC photo, which cannot be read. Save or share it as a JPEG.')
      : phrase('The file is damaged, or is not a picture. Use a PNG, JPEG, BMP, GIF, WebP, TIFF or SVG.'),
  );
}

/** Opens a picture and calls `use` with it. The library's errors are replaced by sentences for the user. */
export async function withPicture<Result>(
  source: string | Uint8Array,
  use: (file: PictureFile) => Promise<Result>,
): Promise<Result> {
  const bytes =
    typeof source === 'string' ? await readFile(source) : Buffer.from(source.buffer, source.byteOffset, source.length);
  // A missing library is no fault of the picture's.
  sharpLibrary();
  try {
    return await use(await open(bytes));
  } catch (error) {
    throw error instanceof InputError ? error : notAPicture(bytes);
  }
}
