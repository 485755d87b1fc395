import { blankCanvas } from './canvas.js';
import type { Grey } from './grey.js';
import type { Painter } from './module.js';
import { withScripts } from './scripts.js';

const textDrawn = new Set<string>();

/** Returns all the text that has been painted since the last call, so that it can be checked against the fonts. */
export function takeTextDrawn(): string {
  const text = [...textDrawn].join('');
  textDrawn.clear();
  return text;
}

/** Paints rows `top` to `top + height` of a drawing that is scaled by `scale`, and returns their grey levels. */
export function paint(painter: Painter, width: number, top: number, height: number, scale: number): Grey {
  const canvas = blankCanvas(width, height);
  const context = withScripts(canvas.getContext('2d'), (text) => textDrawn.add(text));
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.fillStyle = '#000';
  context.translate(0, -top);
  context.scale(scale, scale);
  painter(context, { top: top / scale, bottom: (top + height) / scale });

  const rgba = canvas.data();
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, width * height);
  const data = new Uint8Array(width * height);
  for (let i = 0; i < data.length; i++) {
    const pixel = pixels[i];
    // The colours are premultiplied by alpha, so adding the missing alpha composites them onto white.
    data[i] = (((pixel & 0xff) + ((pixel >> 7) & 0x1fe) + ((pixel >> 16) & 0xff)) >> 2) + (~pixel >>> 24);
  }
  return { width, height, data };
}
