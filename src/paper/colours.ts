/** Four bytes a pixel: red, green, blue and alpha. */
export interface Rgba {
  width: number;
  height: number;
  data: Uint8Array;
}

export type Colour = readonly [red: number, green: number, blue: number];

export const WHITE: Colour = [255, 255, 255];
export const BLACK: Colour = [0, 0, 0];
/** Colours this close are one colour, with a JPEG's noise on it. */
export const NOISE = 10;
/** Colours this far apart are two. */
export const DISTINCT = 40;

export function colourAt({ data }: Rgba, pixel: number): Colour {
  return [data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]];
}

/** The largest difference in any channel. By brightness alone, yellow would be nearly white. */
export function apart(a: Colour, b: Colour): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

/** The commonest colour among some pixels. */
export function commonest(picture: Rgba, pixels: readonly number[]): Colour {
  const binOf = ([red, green, blue]: Colour): number => ((red >> 3) << 10) | ((green >> 3) << 5) | (blue >> 3);
  const counts = new Uint32Array(1 << 15);
  let best = WHITE;
  let most = 0;
  for (const pixel of pixels) {
    const colour = colourAt(picture, pixel);
    if (++counts[binOf(colour)] > most) {
      best = colour;
      most = counts[binOf(colour)];
    }
  }
  return best;
}
