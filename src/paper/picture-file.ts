import { readFile } from 'node:fs/promises';
import type { Sharp } from 'sharp';
import { InputError } from '../errors.js';
import { checkElements } from '../svg-file.js';
import { canvasLibrary, sharpLibrary } from './libraries.js';

/** A JPEG shrinks as it is read, so a phone's largest photo takes little memory. The others are read whole. */
const MAX_MEGAPIXELS = { jpeg: 210, other: 50, bmp: 16 };

export interface PictureFile {
  /** The right way up. */
  image: Sharp;
  longerSide: number;
}

function checkPixels(width: number, height: number, most: number): void {
  if (Math.abs(width * height) > most * 1e6)
    throw new InputError(
      `The picture is ${width} by ${Math.abs(height)} pixels, and the limit for its kind is ${most} megapixels. Make it smaller.`,
    );
}

/** sharp has no reader for BMP, and canvas has. */
async function openBmp(bytes: Buffer): Promise<PictureFile> {
  const isOld = bytes.readUInt32LE(14) === 12;
  if (isOld) checkPixels(bytes.readUInt16LE(18), bytes.readUInt16LE(20), MAX_MEGAPIXELS.bmp);
  else checkPixels(bytes.readInt32LE(18), bytes.readInt32LE(22), MAX_MEGAPIXELS.bmp);
  const { createCanvas, loadImage } = canvasLibrary();
  const bitmap = await loadImage(bytes);
  const { width, height } = bitmap;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(bitmap, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  return { image: sharpLibrary()(data, { raw: { width, height, channels: 4 } }), longerSide: Math.max(width, height) };
}

async function open(bytes: Buffer): Promise<PictureFile> {
  if (bytes.toString('latin1', 0, 2) === 'BM') return openBmp(bytes);
  checkElements(bytes);
  // Cameras write small faults that every viewer passes over.
  const image = sharpLibrary()(bytes, { limitInputPixels: false, failOn: 'error' });
  const { width, height, format } = await image.metadata();
  checkPixels(width, height, MAX_MEGAPIXELS[format === 'jpeg' ? 'jpeg' : 'other']);
  return { image: image.autoOrient(), longerSide: Math.max(width, height) };
}

/** Hands a picture to `use`. What goes wrong with the file is said in our own words. */
export async function withPicture<Result>(
  source: string | Uint8Array,
  use: (file: PictureFile) => Promise<Result>,
): Promise<Result> {
  const bytes = typeof source === 'string' ? await readFile(source) : Buffer.from(source);
  // A missing library is no fault of the picture's.
  sharpLibrary();
  try {
    return await use(await open(bytes));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      /^ftyphe/.test(bytes.toString('latin1', 4, 12))
        ? 'The picture is a HEIC photo, which cannot be read. Save or share it as a JPEG.'
        : 'The file is damaged, or is not a picture. Use a PNG, JPEG, BMP, GIF, WebP, TIFF or SVG.',
    );
  }
}
