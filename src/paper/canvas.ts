import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Canvas } from '@napi-rs/canvas';
import { FONT_FILES } from './font.js';
import { canvasLibrary } from './libraries.js';

let library: ReturnType<typeof canvasLibrary> | undefined;

/** @napi-rs/canvas, with the bundled font. */
export function canvasWithFont(): ReturnType<typeof canvasLibrary> {
  if (library) return library;
  const loaded = canvasLibrary();
  if (!FONT_FILES.every(([file, family]) => loaded.GlobalFonts.registerFromPath(file, family)))
    throw new Error('The bundled font is missing. Run "npm run build".');
  library = loaded;
  return library;
}

let hasSystemFonts = false;

/** Adds the fonts that are installed, when a text first needs them. */
export function useSystemFonts(): void {
  if (hasSystemFonts) return;
  hasSystemFonts = true;
  // Its type declarations leave this method out.
  const fonts = canvasWithFont().GlobalFonts as unknown as { enableSystemFonts(folders: string[]): void };
  fonts.enableSystemFonts(['/usr/local/share/fonts', join(homedir(), '.fonts')]);
}

let shared: Canvas | undefined;

/** One canvas serves every drawing. Its pixels lie outside the JavaScript heap, where new ones would pile up unseen. */
export function blankCanvas(width: number, height: number): Canvas {
  shared ??= canvasWithFont().createCanvas(1, 1);
  // Setting the size also clears whatever state the last painter left.
  return Object.assign(shared, { width, height });
}
