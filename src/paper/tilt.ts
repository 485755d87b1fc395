import type { Sharp } from 'sharp';
import type { Grey } from './grey.js';
import { sharpLibrary } from './libraries.js';

const sharp = sharpLibrary();
// Each receipt is new, so a cache would only hold memory.
sharp.cache(false);
sharp.concurrency(1);

const WHITE = { background: '#ffffff' };

export function fromGrey({ width, height, data }: Grey): Sharp {
  return sharp(data, { raw: { width, height, channels: 1 } });
}

export async function toGrey(image: Sharp): Promise<Grey> {
  const { data, info } = await image.toColourspace('b-w').raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

/** Up to this many degrees, taking the nearest pixel keeps every line just as thick as it was drawn. */
const SLIGHT = 3;

/** Rotates counterclockwise, onto a canvas just large enough. */
export function turn(grey: Grey, degrees: number): Promise<Grey> {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  const interpolator = Math.abs(degrees) <= SLIGHT ? 'nearest' : 'bilinear';
  return toGrey(fromGrey(grey).affine([cos, sin, -sin, cos], { ...WHITE, interpolator }));
}

/** Raises each column by `slope` times its distance from the left. Upright lines stay upright. */
export function shear(grey: Grey, slope: number): Promise<Grey> {
  return toGrey(fromGrey(grey).affine([1, 0, -slope, 1], { ...WHITE, interpolator: 'nearest' }));
}
