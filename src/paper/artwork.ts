import type { Region, Sharp } from 'sharp';
import { apart, BLACK, type Colour, colourAt, commonest, DISTINCT, NOISE, type Rgba, WHITE } from './colours.js';
import { inkTest } from './flat-art.js';
import type { Grey } from './grey.js';
import { sharpLibrary } from './libraries.js';
import { evenlyLit } from './lighting.js';
import { withPicture } from './picture-file.js';
import { fromGrey, toGrey } from './tilt.js';

// Converts a logo of any colours into black on white.

/** The longer side that a picture is scaled to for analysis, and the most that a small one is enlarged. */
const WORKING_SIDE = 1600;
const MAX_ENLARGEMENT = 3;
/** The border's colour is the background if this share of the border has it. */
const EVEN_BORDER = 0.9;

/** A picture without its margins. */
export interface Artwork {
  /** Black where there is ink, and white elsewhere. */
  ink: Grey;
  /** For a photograph, its greys, which are to be dithered. */
  tones?: Grey;
}

async function toRgba(image: Sharp): Promise<Rgba> {
  const pixels = image.toColourspace('srgb').ensureAlpha().raw({ depth: 'uchar' });
  const { data, info } = await pixels.toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

function sharpOf({ width, height, data }: Rgba): Sharp {
  return sharpLibrary()(data, { raw: { width, height, channels: 4 } });
}

/**
 * The colour to put behind transparent parts: black if the outline would be lost on white, unless that is a card with a
 * mark on it.
 */
function backingOf(picture: Rgba): Colour {
  const { width, data } = picture;
  const isSolid = (pixel: number): boolean => !(data[4 * pixel + 3] < 128);
  const [outline, inside] = [0, 1].map(() => ({ all: 0, light: 0, dark: 0 }));
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (!isSolid(pixel)) continue;
    const part = isSolid(pixel - 1) && isSolid(pixel + 1) && isSolid(pixel - width) ? inside : outline;
    const colour = colourAt(picture, pixel);
    part.all++;
    part.light += Number(apart(colour, WHITE) < DISTINCT);
    part.dark += Number(apart(colour, BLACK) < 2 * DISTINCT);
  }
  const isCard = outline.light > 0.98 * outline.all && inside.light < 0.98 * inside.all;
  return outline.light > Math.max(outline.dark, outline.all / 10) && !isCard ? BLACK : WHITE;
}

function borderColour(picture: Rgba): Colour | undefined {
  const { width, height } = picture;
  const across = Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]);
  const down = Array.from({ length: height }, (_, y) => [y * width, (y + 1) * width - 1]);
  const border = [...across, ...down].flat();
  const colour = commonest(picture, border);
  const even = border.filter((pixel) => apart(colourAt(picture, pixel), colour) <= 2 * NOISE);
  return even.length >= EVEN_BORDER * border.length ? colour : undefined;
}

function boundsOf({ width, height }: Rgba | Grey, counts: (pixel: number) => boolean): Region | undefined {
  let left = width;
  let right = -1;
  let top = height;
  let bottom = -1;
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (!counts(pixel)) continue;
    left = Math.min(left, pixel % width);
    right = Math.max(right, pixel % width);
    bottom = Math.floor(pixel / width);
    top = Math.min(top, bottom);
  }
  return right < 0 ? undefined : { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** Returns undefined if the picture is all background. */
async function artworkOn(picture: Rgba, ground: Colour): Promise<Artwork | undefined> {
  const bounds = boundsOf(picture, (pixel) => apart(colourAt(picture, pixel), ground) > 2 * NOISE);
  if (!bounds) return undefined;
  const cropped = await toRgba(sharpOf(picture).extract(bounds));
  const { isInk, flat } = inkTest(cropped, ground);
  const { width, height } = cropped;
  const data = new Uint8Array(width * height).map((_, pixel) => (isInk(colourAt(cropped, pixel)) ? 0 : 255));
  const whole = { width, height, data };
  const inked = boundsOf(whole, (pixel) => data[pixel] === 0);
  if (flat && inked) return { ink: await toGrey(fromGrey(whole).extract(inked)) };
  return { ink: whole, tones: await toGrey(sharpOf(cropped).removeAlpha().normalise()) };
}

/**
 * Converts flat art on any background to black on white. A photograph keeps its greys. Returns undefined for a blank
 * picture.
 */
export async function readArtwork(source: string | Uint8Array): Promise<Artwork | undefined> {
  const clear = await withPicture(source, ({ image, longerSide }) => {
    const side = Math.min(WORKING_SIDE, MAX_ENLARGEMENT * longerSide);
    return toRgba(image.resize(side, side, { fit: 'inside', kernel: 'linear' }));
  });
  const backing = backingOf(clear);
  const [r, g, b] = backing;
  const picture = await toRgba(sharpOf(clear).flatten({ background: { r, g, b } }));
  const border = borderColour(picture);
  const page = border ? undefined : evenlyLit(picture);
  const print = page && borderColour(page) && (await artworkOn(page, WHITE));
  if (print && !print.tones) return print;
  // A picture that is all one colour is a block of that colour on white.
  return (await artworkOn(picture, border ?? backing)) ?? artworkOn(picture, WHITE);
}
