import sharp from 'sharp';
import { isBlack } from '../../src/paper/dots.js';

/** An arch and two bars, in colours of one's choice, in the middle of a picture of any size. */
export function markSvg({ left = '#000', right = left, ground = '#fff', width = 440, height = 200, scale = 1 } = {}) {
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="${ground}"/>
    <g transform="translate(${width / 2} ${height / 2}) scale(${scale}) translate(-200 -80)">
      <path d="M15 160V80a65 65 0 0 1 130 0v80" fill="none" stroke="${left}" stroke-width="30"/>
      <path d="M190 10h210v40H190zM190 110h140v40H190z" fill="${right}"/>
    </g></svg>`);
}

export const markPng = (settings = {}) => sharp(markSvg(settings)).png().toBuffer();

/** As Paint saves one: 24 bits, blue first, from the bottom up, and rows padded to four bytes. */
export async function bmpOf(picture) {
  const { data, info } = await sharp(picture).flip().removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const stride = Math.ceil((info.width * 3) / 4) * 4;
  const file = Buffer.alloc(54 + stride * info.height);
  file.write('BM');
  for (const [at, value] of Object.entries({ 2: file.length, 10: 54, 14: 40, 18: info.width, 22: info.height }))
    file.writeUInt32LE(value, Number(at));
  file.writeUInt16LE(1, 26);
  file.writeUInt16LE(24, 28);
  for (let i = 0; i < data.length; i++)
    file[54 + Math.floor(i / 3 / info.width) * stride + (Math.floor(i / 3) % info.width) * 3 + 2 - (i % 3)] = data[i];
  return file;
}

/** The dots that are black in both, as a share of those that are black in either. */
export function likeness(a, b) {
  let both = 0;
  let either = 0;
  for (let y = 0; y < Math.max(a.height, b.height); y++) {
    for (let x = 0; x < a.width; x++) {
      both += isBlack(a, x, y) && isBlack(b, x, y);
      either += isBlack(a, x, y) || isBlack(b, x, y);
    }
  }
  return both / either;
}
