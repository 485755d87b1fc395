import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Canvases, Surface } from './canvas.js';
import type { Context2D } from './context.js';
import { FONT, FONT_FILES } from './font.js';

// The stand-in for @napi-rs/canvas after `npm install --omit=optional`: the same Skia, as WebAssembly.

/** The part of canvaskit-wasm that is used. Its own types need a browser's. */
interface CanvasKit {
  MakeCanvas(width: number, height: number): Emulated;
}

interface Emulated {
  getContext(kind: '2d'): Context2D & { getImageData(...area: number[]): { data: Uint8ClampedArray } };
  loadFont(bytes: Uint8Array, face: Record<string, string>): void;
  dispose(): void;
}

const SHIFTS: Record<string, number> = { center: 0.5, right: 1, end: 1 };

/** CanvasKit's context knows neither `textAlign` nor a text's greatest width. */
function addTextLayout(context: Context2D): void {
  Object.defineProperty(context, 'textAlign', { value: 'start', writable: true });
  for (const name of ['fillText', 'strokeText'] as const) {
    const write = context[name].bind(context);
    context[name] = (text: string, x: number, y: number, most: number = Number.POSITIVE_INFINITY): void => {
      const { width } = context.measureText(text);
      context.save();
      context.translate(x, y);
      context.scale(Math.min(1, most / width), 1);
      write(text, -width * (SHIFTS[context.textAlign] ?? 0), 0);
      context.restore();
    };
  }
}

export async function wasmCanvases(): Promise<Canvases> {
  const kit: CanvasKit = await createRequire(import.meta.url)('canvaskit-wasm')();
  // A font serves every canvas for as long as the one that loaded it lasts.
  const first = kit.MakeCanvas(1, 1);
  for (const [weight, file] of Object.entries(FONT_FILES))
    first.loadFont(readFileSync(file), { family: FONT, style: 'normal', weight });
  let last: Emulated | undefined;
  return {
    ruler: first.getContext('2d'),
    surface(width: number, height: number): Surface {
      last?.dispose();
      last = kit.MakeCanvas(width, height);
      const context = last.getContext('2d');
      addTextLayout(context);
      return { context, pixels: () => context.getImageData(0, 0, width, height).data };
    },
  };
}
