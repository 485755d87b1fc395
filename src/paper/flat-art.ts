import { apart, type Colour, colourAt, commonest, DISTINCT, NOISE, type Rgba } from './colours.js';

// Distinguishes flat art from a photograph, and decides which of its colours are ink.

const MAX_INKS = 8;
const SAMPLES = 60_000;
/** As shares of the non-background pixels: the least for one ink, and the least for all the inks together. */
const LEAST_INK = 0.004;
const ALL_INKS = 0.75;
/** A picture has two tones if Otsu's threshold explains this much of its variance. For a photograph it is about 0.75. */
const TWO_TONES = 0.9;

/** A sample of the pixels that lie on no edge. */
function calmPixels(picture: Rgba): number[] {
  const { width, height } = picture;
  const pixels: number[] = [];
  const step = Math.max(1, (width * height) / SAMPLES);
  // The golden ratio keeps the samples from falling into columns.
  for (let at = width, n = 0; at < width * (height - 1); at += step, n++) {
    const pixel = Math.min(Math.floor(at + ((n * 0.618) % 1) * step), width * (height - 1) - 1);
    const colour = colourAt(picture, pixel);
    if ([-1, 1, -width, width].every((by) => apart(colour, colourAt(picture, pixel + by)) <= 2 * NOISE))
      pixels.push(pixel);
  }
  return pixels;
}

/** The art's few colours, the strongest first. Returns undefined if it has many. */
function paletteOf(picture: Rgba, calm: readonly number[], ground: Colour): Colour[] | undefined {
  let left = calm.filter((pixel) => apart(colourAt(picture, pixel), ground) > 2 * NOISE);
  const inks = [] as Colour[];
  const all = left.length;
  let covered = 0;
  while (inks.length < MAX_INKS && left.length > LEAST_INK * all) {
    const ink = commonest(picture, left);
    const count = left.filter((pixel) => apart(colourAt(picture, pixel), ink) <= NOISE).length;
    if (count < LEAST_INK * all) break;
    inks.push(ink);
    covered += count;
    left = left.filter((pixel) => apart(colourAt(picture, pixel), ink) > DISTINCT);
  }
  return covered > ALL_INKS * all ? inks.sort((a, b) => apart(b, ground) - apart(a, ground)) : undefined;
}

function nearest(palette: readonly Colour[], [red, green, blue]: Colour): number {
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let i = 0; i < palette.length; i++) {
    const distance = (palette[i][0] - red) ** 2 + (palette[i][1] - green) ** 2 + (palette[i][2] - blue) ** 2;
    if (distance < least) {
      best = i;
      least = distance;
    }
  }
  return best;
}

/**
 * The length of the border between each two colours, sampled along some rows and columns. Anti-aliased pixels are
 * skipped.
 */
function bordersOf(picture: Rgba, palette: readonly Colour[]): number[][] {
  const { width, height } = picture;
  const borders = palette.map(() => palette.map(() => 0));
  const walk = (first: number, step: number, count: number): void => {
    let last = 0;
    for (let i = 0, before = 0; i < count; i++) {
      const colour = colourAt(picture, first + i * step);
      const near = palette.findIndex((each) => apart(each, colour) <= NOISE);
      if (near >= 0 && near === before && near !== last) {
        borders[last][near]++;
        borders[near][last]++;
        last = near;
      }
      before = near;
    }
  };
  for (let y = 0; y < height; y += 4) walk(y * width, 1, width);
  for (let x = 0; x < width; x += 4) walk(x, width, height);
  return borders;
}

/** A colour that mostly borders a stronger one is left white, so that letters on a badge can be read. */
function byPalette(picture: Rgba, ground: Colour, inks: readonly Colour[]): (colour: Colour) => boolean {
  const palette = [ground, ...inks];
  const borders = bordersOf(picture, palette);
  const lengths = borders.map((row) => row.reduce((sum, each) => sum + each));
  const isInk = [false];
  for (let i = 1; i < palette.length; i++) {
    const shared = isInk.map((ink, j) => (ink ? borders[i][j] : 0));
    const lost = shared.reduce((sum, each) => sum + each) > lengths[i] / 2;
    isInk.push(!lost && shared.every((each, j) => each <= lengths[j] / 2));
  }
  return (colour) => isInk[nearest(palette, colour)];
}

/** Otsu's threshold, and the share of the spread that it explains. */
function split(values: readonly number[]): { threshold: number; explains: number } {
  const counts = new Uint32Array(256);
  for (const value of values) counts[value]++;
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const spread = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  let best = { threshold: 127, explains: 0 };
  for (let level = 0, below = 0, sum = 0; level < 255; level++) {
    below += counts[level];
    sum += level * counts[level];
    const low = sum / below;
    const high = (mean * values.length - sum) / (values.length - below);
    const explains = (below * (values.length - below) * (high - low) ** 2) / values.length / spread;
    if (explains > best.explains) best = { threshold: (low + high) / 2, explains };
  }
  return best;
}

/** Says of each colour whether it is ink, and whether the picture is flat enough to print that way. */
export function inkTest(picture: Rgba, ground: Colour): { isInk(colour: Colour): boolean; flat: boolean } {
  const calm = calmPixels(picture);
  const inks = paletteOf(picture, calm, ground);
  if (inks) return { isInk: byPalette(picture, ground, inks), flat: true };
  // Thin lines, and a print that was photographed, have two tones and no even colours.
  const distances = calm.map((pixel) => apart(colourAt(picture, pixel), ground));
  const isLineArt = distances.filter((distance) => distance > 2 * NOISE).length < calm.length / 100;
  const { threshold, explains } = isLineArt ? { threshold: 2 * DISTINCT, explains: 1 } : split(distances);
  return { isInk: (colour) => apart(colour, ground) > threshold, flat: explains >= TWO_TONES };
}
