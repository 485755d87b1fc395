import jsQR from 'jsqr';
import { isBlack } from '../../src/paper/dots.js';

const WINDOW_ROWS = 260;

/** What the QR codes on a receipt say, from the top down. A phone sees one at a time, and so does this. */
export function qrCodesOn(dots) {
  const found = new Set();
  for (let top = 0; top < dots.height; top += 40) {
    const rgba = new Uint8ClampedArray(4 * dots.width * WINDOW_ROWS).map((_, i) =>
      i % 4 < 3 && isBlack(dots, (i >> 2) % dots.width, top + Math.floor((i >> 2) / dots.width)) ? 0 : 255,
    );
    const code = jsQR(rgba, dots.width, WINDOW_ROWS, { inversionAttempts: 'dontInvert' });
    if (code?.data) found.add(code.data);
  }
  return [...found];
}
