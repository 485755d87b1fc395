import type { Pixels } from '../image.js';
import type { Plane } from './plane.js';

export const PLAIN = 0;
export const GREEN = 1;
export const RED = 2;
export const BLUE = 3;
export const OTHER = 4;

/** What is drawn on a picture's paper. */
export interface Ink {
  /** How much darker than the paper round it each pixel is, from 0 to 255. */
  darkness: Plane;
  /** The same without what is coloured, such as marks and a path. It is `darkness` itself if next to nothing is. */
  plain: Plane;
  hues: Plane;
  /** The picture itself, turned so that its paper is light. */
  lightness: Plane;
}

/** The lighting is measured in blocks, of which this many span the shorter side. */
const BLOCKS = 20;
/** A pixel with this share of the light of its block's lightest is paper. */
const NEARLY = 0.8;
/** The share of the brightest paper's light that paper in a dark corner may have. */
const DIMMEST = 0.1;
/** Less darkness than this is the paper's grain. */
const FAINT = 28;
/** A block is at least this many pixels, so that it spans a wall, and there are at most this many, to bound the work. */
const BLOCK = { leastPixels: 8, mostAcross: 400 };
/** The paper's colour is measured at every so many pixels. A prime does not keep step with the walls. */
const BALANCE_STRIDE = 37;
/** No lamp tints paper by more than this factor. More would be the paper's own colour. */
const MOST_TINT = 1.6;
/** Less chroma than this is a JPEG's noise. */
const LEAST_CHROMA = 20;
/** The share of the chroma by which a channel must lead for the colour to be its own. Printed greens are the least pure. */
export const HUE_LEAD = { green: 0.35, red: 0.6, blue: 0.8 };
/** The least chroma for each unit of darkness. Navy and purple are common for walls, so they need more than red. */
const SATURATION = { mark: 0.5, other: 0.7 };
/** This many coloured pixels are only specks. */
const MOST_SPECKS = 8;

export function lightnessOf({ width, height, channels, data }: Pixels): Plane {
  const light = new Uint8Array(width * height);
  for (let i = 0, at = 0; i < light.length; i++, at += channels)
    light[i] = (77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2]) >> 8;
  return { width, height, data: light };
}

function spread({ width, height, data }: Plane, pick: (...values: number[]) => number): Plane {
  const at = (x: number, y: number): number =>
    data[Math.min(height - 1, Math.max(0, y)) * width + Math.min(width - 1, Math.max(0, x))];
  const around = (x: number, y: number): number[] =>
    [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((by) => at(x + by, y + down)));
  return { width, height, data: data.map((_, i) => pick(...around(i % width, Math.floor(i / width)))) };
}

/** The lightness of the bare paper in each block, with the lines closed over. Shadows and tints are part of it. */
function paperOf(light: Plane, block: number): Plane {
  const [width, height] = [light.width, light.height].map((side) => Math.ceil(side / block));
  const data = new Uint8Array(width * height);
  for (let y = 0; y < light.height; y++) {
    const row = Math.floor(y / block) * width;
    // Pairs of pixels, so that noise counts for less.
    for (let x = 1, i = y * light.width + 1; x < light.width; x++, i++) {
      const at = row + ((x / block) | 0);
      const pair = (light.data[i] + light.data[i - 1]) >> 1;
      if (pair > data[at]) data[at] = pair;
    }
  }
  const dimmest = DIMMEST * data.reduce((most, level) => Math.max(most, level), 4);
  const lightest = spread(
    spread({ width, height, data: data.map((level) => Math.max(level, dimmest)) }, Math.max),
    Math.min,
  );
  // Noise makes the lightest pixel lighter than the paper, so the mean of all that are nearly as light is taken.
  const [sums, counts] = [0, 1].map(() => new Int32Array(data.length));
  for (let y = 0; y < light.height; y += 2) {
    const row = Math.floor(y / block) * width;
    for (let x = 0, i = y * light.width; x < light.width; x++, i++) {
      const at = row + ((x / block) | 0);
      if (light.data[i] < NEARLY * lightest.data[at]) continue;
      sums[at] += light.data[i];
      counts[at]++;
    }
  }
  return {
    width,
    height,
    data: lightest.data.map((level, at) => (counts[at] > block ? sums[at] / counts[at] : level)),
  };
}

/** What each channel must be multiplied by for the paper to be grey. */
function balanceOf({ channels, data }: Pixels, darkness: Uint8Array): number[] {
  const sums = [1, 1, 1];
  for (let i = 0; i < darkness.length; i += BALANCE_STRIDE)
    if (darkness[i] === 0) for (let channel = 0; channel < 3; channel++) sums[channel] += data[i * channels + channel];
  return sums.map((sum) => Math.min(MOST_TINT, Math.max(...sums) / sum));
}

export function hueOf(red: number, green: number, blue: number, darkness: number): number {
  const chroma = Math.max(red, green, blue) - Math.min(red, green, blue);
  if (chroma < LEAST_CHROMA) return PLAIN;
  // The pale fringe of a mark has little colour, but much for its darkness. A green sticker can be very dark.
  if (green - Math.max(red, blue) > HUE_LEAD.green * chroma && chroma > SATURATION.mark * Math.min(darkness, green))
    return GREEN;
  // Dark brown ink is as good as black.
  if (chroma < SATURATION.mark * darkness) return PLAIN;
  if (red - Math.max(green, blue) > HUE_LEAD.red * chroma) return RED;
  if (chroma < SATURATION.other * darkness) return PLAIN;
  return blue - red > HUE_LEAD.blue * chroma ? BLUE : OTHER;
}

/** With `inverted`, the lines are lighter than their ground. */
export function inkOf(pixels: Pixels, lightness: Plane, inverted: boolean): Ink {
  const { width, height, channels, data } = pixels;
  const light = inverted ? lightness.data.map((level) => 255 - level) : lightness.data;
  const block = Math.max(
    BLOCK.leastPixels,
    Math.ceil(Math.min(width, height) / BLOCKS),
    Math.ceil(Math.max(width, height) / BLOCK.mostAcross),
  );
  const paper = paperOf({ width, height, data: light }, block);
  const darkness = new Uint8Array(light.length);
  const between = (at: number, count: number): number => Math.min(count - 1, Math.max(0, (at + 0.5) / block - 0.5));
  const across = Float32Array.from({ length: width }, (_, x) => between(x, paper.width));
  const levels = new Float32Array(paper.width + 1);
  for (let y = 0, i = 0; y < height; y++) {
    const down = between(y, paper.height);
    const [above, below] = [Math.floor(down), Math.ceil(down)].map((row) => row * paper.width);
    for (let col = 0; col < paper.width; col++)
      levels[col] = paper.data[above + col] + (paper.data[below + col] - paper.data[above + col]) * (down % 1);
    for (let x = 0; x < width; x++, i++) {
      const col = across[x] | 0;
      const dark = 255 - (255 * light[i]) / (levels[col] + (levels[col + 1] - levels[col]) * (across[x] - col));
      if (dark >= FAINT) darkness[i] = dark;
    }
  }
  const [forRed, forGreen, forBlue] = inverted ? [1, 1, 1] : balanceOf(pixels, darkness);
  const hues = new Uint8Array(light.length);
  const plain = darkness.slice();
  let coloured = 0;
  for (let i = 0, at = 0; i < hues.length; i++, at += channels) {
    if (darkness[i] === 0) continue;
    hues[i] = hueOf(data[at] * forRed, data[at + 1] * forGreen, data[at + 2] * forBlue, darkness[i]);
    if (hues[i] === PLAIN) continue;
    plain[i] = 0;
    coloured++;
  }
  const all = { width, height, data: darkness };
  return {
    darkness: all,
    plain: coloured > MOST_SPECKS ? { ...all, data: plain } : all,
    hues: { ...all, data: hues },
    lightness: { ...all, data: light },
  };
}
