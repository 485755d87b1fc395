import type { Pixels } from '../image.js';

/** A picture of one number a pixel. */
export interface Plane {
  width: number;
  height: number;
  data: Uint8Array;
}

export function median(values: ArrayLike<number>): number {
  return Float64Array.from(values).sort()[values.length >> 1];
}

/** Interpolates between the middles of pixels, and is 0 beyond the picture. Array destructuring would make it slow. */
export function valueAt({ width, height, data }: Plane, x: number, y: number): number {
  if (!(x >= 0 && y >= 0 && x < width && y < height)) return 0;
  const across = x < 0.5 || x >= width - 0.5 ? 0 : x - 0.5 - ((x - 0.5) | 0);
  const down = y < 0.5 || y >= height - 0.5 ? 0 : y - 0.5 - ((y - 0.5) | 0);
  const above = ((y - 0.5) | 0) * width + ((x - 0.5) | 0);
  const below = down > 0 ? above + width : above;
  const upper = across > 0 ? data[above] + (data[above + 1] - data[above]) * across : data[above];
  const lower = across > 0 ? data[below] + (data[below + 1] - data[below]) * across : data[below];
  return upper + (lower - upper) * down;
}

/** In a larger plane, every seventh pixel is enough for a histogram. */
const MOST_COUNTED = 2e6;

/** The level that some share of a plane's pixels lie below, among those from `least` up. */
export function levelAt({ data }: Pick<Plane, 'data'>, share: number, least = 0): number {
  const counts = new Int32Array(256);
  for (let i = 0, stride = data.length > MOST_COUNTED ? 7 : 1; i < data.length; i += stride) counts[data[i]]++;
  let left = share * counts.subarray(least).reduce((sum, count) => sum + count, 0);
  for (let level = least; level < 255; level++) {
    left -= counts[level];
    if (left < 0) return level;
  }
  return 255;
}

/** At half the size. It takes a picture of several channels too. */
export function halved<Picture extends Omit<Pixels, 'channels'>>(picture: Picture, channels = 1): Picture {
  const width = picture.width >> 1;
  const height = picture.height >> 1;
  const from = picture.data;
  const row = picture.width * channels;
  const data = new Uint8Array(width * height * channels);
  for (let y = 0, i = 0; y < height; y++)
    for (let x = 0, at = 2 * y * row; x < width; x++, at += channels)
      for (const end = at + channels; at < end; at++)
        data[i++] = (from[at] + from[at + channels] + from[at + row] + from[at + row + channels] + 2) >> 2;
  return { ...picture, width, height, data };
}

/** The plane, then at half the size, and so on down to `smallest` pixels. */
export function pyramidOf(plane: Plane, smallest: number): Plane[] {
  return Math.min(plane.width, plane.height) < 2 * smallest ? [plane] : [plane, ...pyramidOf(halved(plane), smallest)];
}
