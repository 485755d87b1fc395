import { createRequire } from 'node:module';
import type { Context2D } from './context.js';
import { FONT, FONT_FILES } from './font.js';

/** Something to draw on. It lasts until the next is asked for. */
export interface Surface {
  context: Context2D;
  /** Red, green, blue and alpha for each pixel. */
  pixels(): Uint8Array | Uint8ClampedArray;
}

export interface Canvases {
  surface(width: number, height: number): Surface;
  /** A context for measuring text. */
  ruler: Context2D;
}

type Native = typeof import('@napi-rs/canvas');

class NotCompiled extends Error {}

let native: Native | undefined;
let inUse: Canvases | undefined;

/** @napi-rs/canvas, with the bundled font. Its compiled part is an optional package, which npm may have left out. */
export function nativeCanvas(): Native {
  if (native) return native;
  let library: Native;
  try {
    library = createRequire(import.meta.url)('@napi-rs/canvas');
  } catch {
    throw new NotCompiled(
      'This needs the compiled part of @napi-rs/canvas. Install mazebox again without --omit=optional.',
    );
  }
  if (!Object.values(FONT_FILES).every((file) => library.GlobalFonts.registerFromPath(file, FONT)))
    throw new Error('The bundled font is missing. Run "npm run build".');
  native = library;
  return native;
}

function nativeCanvases(): Canvases {
  const { createCanvas } = nativeCanvas();
  // One canvas serves every drawing. Its pixels lie outside the JavaScript heap, where new ones would pile up unseen.
  const canvas = createCanvas(1, 1);
  return {
    ruler: createCanvas(1, 1).getContext('2d'),
    surface(width: number, height: number): Surface {
      // Setting the size also clears whatever state the last painter left.
      canvas.width = width;
      canvas.height = height;
      return { context: canvas.getContext('2d'), pixels: () => canvas.data() };
    },
  };
}

export function canvases(): Canvases {
  inUse ??= nativeCanvases();
  return inUse;
}

/** Makes `canvases` work where the compiled canvas is missing too. */
export async function loadCanvases(): Promise<void> {
  try {
    canvases();
  } catch (error) {
    if (!(error instanceof NotCompiled)) throw error;
    inUse = await (await import('./wasm-canvas.js')).wasmCanvases();
  }
}
