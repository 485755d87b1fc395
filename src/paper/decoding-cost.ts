import type { Metadata } from 'sharp';
import { InputError } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import { sharpLibrary } from './libraries.js';
import { bmpSize } from './picture-file.js';

/** With the daemon's own memory and the analysis of the shrunk picture, this keeps the box under 300 MB. */
const MAX_DECODING_MB = 64;
/** The rows that libvips holds while it shrinks a picture as a stream. */
const STREAMED_ROWS = 900;
/** Bytes a pixel, measured, for the formats that are decoded whole. */
const WHOLE: Partial<Record<string, number>> = { bmp: 12, gif: 5, webp: 4, heif: 15 };

/** A picture that is well formed, but would take more memory than the box has. */
export class PictureTooCostly extends InputError {}

type Header = Pick<Metadata, 'width' | 'height'> & Partial<Omit<Metadata, 'format'>> & { format: string };

function decoderBytes({
  format,
  width,
  height,
  channels = 4,
  depth,
  isProgressive,
  chromaSubsampling,
}: Header): number {
  // A progressive JPEG keeps every coefficient, of two bytes each. A plain one is shrunk as it is decoded.
  if (format === 'jpeg') return isProgressive ? 2 * width * height * (chromaSubsampling === '4:2:0' ? 2 : channels) : 0;
  const bytes = WHOLE[format] ?? channels * (depth === 'uchar' ? 1 : depth === 'ushort' ? 2 : 8);
  const isStreamed = format === 'png' && !isProgressive;
  return width * bytes * (STREAMED_ROWS + (isStreamed ? 0 : height));
}

/** Throws if decoding and shrinking a raster picture would take too much memory. It reads only the header. */
export async function checkDecodingCost(bytes: Buffer): Promise<void> {
  const bmp = bmpSize(bytes);
  const header: Header = bmp
    ? { ...bmp, format: 'bmp' }
    : await sharpLibrary()(bytes, { limitInputPixels: false }).metadata();
  // The file itself is in memory twice: where it arrived, and in the renderer.
  const mb = Math.ceil((2 * bytes.length + decoderBytes(header)) / 2 ** 20);
  if (mb > MAX_DECODING_MB)
    throw new PictureTooCostly(
      phrase(
        'This picture of {width} by {height} pixels would take {mb} MB to read, and the box can spare {limit}. Make it smaller: 2,000 pixels across is plenty.',
        { width: header.width, height: header.height, mb, limit: MAX_DECODING_MB },
      ),
    );
}
