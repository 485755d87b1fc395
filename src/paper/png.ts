import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { blankDots, type Dots, fullSize, rowBytes } from './dots.js';

function chunk(type: string, data: Uint8Array): Buffer {
  const out = Buffer.alloc(data.length + 12);
  out.writeUInt32BE(data.length);
  out.write(type, 4);
  out.set(data, 8);
  out.writeUInt32BE(crc32(out.subarray(4, -4)), out.length - 4);
  return out;
}

/** A 1-bit PNG holds rows just as Dots does. Image libraries would have them unpacked to eight times the size first. */
export function dotsToPng(raster: Dots): Buffer {
  const dots = fullSize(raster);
  const stride = rowBytes(dots);
  const rows = Buffer.alloc((stride + 1) * dots.height);
  for (let y = 0; y < dots.height; y++) {
    for (let i = 0; i < stride; i++) rows[y * (stride + 1) + 1 + i] = ~dots.data[y * stride + i];
  }
  const header = Buffer.alloc(13);
  header.writeUInt32BE(dots.width);
  header.writeUInt32BE(dots.height, 4);
  header[8] = 1;
  const signature = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
  return Buffer.concat([
    signature,
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows, { level: 3 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** Reads back a file that `dotsToPng` wrote, and no other PNG. Throws if it is damaged. */
export function pngToDots(png: Uint8Array): Dots {
  const file = Buffer.from(png);
  const data = file.indexOf('IDAT') + 4;
  const rows = inflateSync(file.subarray(data, data + file.readUInt32BE(data - 8)));
  const dots = blankDots(file.readUInt32BE(16), file.readUInt32BE(20));
  const stride = rowBytes(dots);
  if (rows.length !== (stride + 1) * dots.height) throw new Error('its size and its rows disagree');
  for (let at = 0; at < dots.data.length; at++) dots.data[at] = ~rows[at + Math.floor(at / stride) + 1];
  return dots;
}
