import { decodeText } from '../../base/decode-text.js';
import { InputError } from '../../base/errors.js';
import { checkFileSize } from '../../base/file-size.js';
import { phrase, together } from '../../base/phrase.js';
import { isSvg } from '../../base/svg-file.js';
import type { ReadOptions } from '../../maze/formats/format.js';
import { type Pixels, svgScale } from '../../maze/formats/image.js';
import { openMazeFile } from '../../maze/formats/open-file.js';
import { UnreadPicture } from '../../maze/formats/picture.js';
import { checkSize } from '../../maze/limits.js';
import { isRuns, type Recording, readRuns } from '../../maze/mms/recording.js';
import { straightened, type TracedMaze } from './original-picture.js';

// Loaded on demand, as the picture reader and the text decoder are large.

/** A phone's photo is made smaller, to this many pixels. */
const PHOTO_PIXELS = 13e6;
const LARGEST_PHOTO = 210e6;

/** A browser gives an image's size before it unpacks the pixels. An SVG in an image can load and run nothing. */
async function decodeImage(bytes: Uint8Array, { pixels }: ReadOptions, ground = '#fff'): Promise<Pixels> {
  const image = new Image();
  const url = URL.createObjectURL(new Blob([bytes.slice()], { type: isSvg(bytes) ? 'image/svg+xml' : '' }));
  try {
    await new Promise((resolve, reject) =>
      Object.assign(image, {
        onload: resolve,
        onerror: () => reject(new InputError(phrase('The image is damaged, or too large.'))),
        src: url,
      }),
    );
    const area = image.naturalWidth * image.naturalHeight;
    const isPhoto = bytes[0] === 0xff && !pixels && area > PHOTO_PIXELS && area < LARGEST_PHOTO;
    const scale = isSvg(bytes)
      ? svgScale(image.naturalWidth, image.naturalHeight)
      : isPhoto
        ? Math.sqrt(PHOTO_PIXELS / area)
        : 1;
    const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) =>
      Math.max(1, Math.round(side * scale)),
    );
    checkSize(height, width);
    const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.fillStyle = ground;
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
    return { width, height, channels: 4, data: context.getImageData(0, 0, width, height).data };
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** A drawing with walls in doubt opens too, since the editor can correct it. */
export async function readFile(
  file: Blob,
  name: string,
  options: ReadOptions = {},
): Promise<{ maze: TracedMaze; runs?: Recording[] }> {
  try {
    checkFileSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (isRuns(decodeText(bytes.subarray(0, 400)))) return readRuns(decodeText(bytes));
    const { maze, tracing, pixels } = await openMazeFile(
      bytes,
      (image, ground) => decodeImage(image, options, ground),
      {
        ...options,
        doubtful: true,
      },
    );
    return {
      maze: tracing && pixels ? { ...maze, original: straightened(pixels, tracing), doubts: tracing.doubts } : maze,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const offer =
      error instanceof UnreadPicture && phrase('If each pixel is meant as a square, choose that under Open.');
    throw new InputError(together(phrase('{name}: {text}', { name, text: error.phrase }), offer));
  }
}
