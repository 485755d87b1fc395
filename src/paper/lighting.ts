import { type Colour, colourAt, type Rgba } from './colours.js';

/** A corner is judged by a patch of this share of each side. */
const PATCH = 0.02;
/** Paper in poor light is brighter than this. */
const DIMMEST = 90;

function cornerColour(picture: Rgba, right: boolean, bottom: boolean): Colour {
  const { width, height } = picture;
  const across = Math.ceil(PATCH * width);
  const down = Math.ceil(PATCH * height);
  const patch = Array.from({ length: across * down }, (_, i) => {
    const x = i % across;
    const y = Math.floor(i / across);
    return colourAt(picture, (bottom ? height - 1 - y : y) * width + (right ? width - 1 - x : x));
  });
  const mean = (channel: number): number => patch.reduce((sum, colour) => sum + colour[channel], 0) / patch.length;
  return [mean(0), mean(1), mean(2)];
}

/** Evens out the lighting in a photo of a page, so that the page is white. Returns undefined if a corner is dark. */
export function evenlyLit(picture: Rgba): Rgba | undefined {
  const { width, height } = picture;
  const corners = [false, true].flatMap((bottom) => [false, true].map((right) => cornerColour(picture, right, bottom)));
  if (corners.flat().some((level) => level < DIMMEST)) return undefined;
  const between = (from: number, to: number, share: number): number => from + (to - from) * share;
  const data = Uint8Array.from(picture.data);
  for (let y = 0; y < height; y++) {
    for (let channel = 0; channel < 3; channel++) {
      const [left, right] = [0, 1].map((side) =>
        between(corners[side][channel], corners[side + 2][channel], y / height),
      );
      for (let x = 0, at = 4 * y * width + channel; x < width; x++, at += 4)
        data[at] = Math.min(255, (255 * data[at]) / between(left, right, x / width));
    }
  }
  return { width, height, data };
}
