import { crc32, deflateSync } from 'node:zlib';
import { type Dots, fullSize, rowBytes } from './dots.js';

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
