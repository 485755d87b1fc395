import { createRequire } from 'node:module';
import { messageOf } from '../base/errors.js';

export const INSTALL_LIBRARIES = 'npm install --include=optional';

/** The compiled part of each drawing library is an optional package, which npm may have been told to leave out. */
function load<Library>(name: string): Library {
  try {
    return createRequire(import.meta.url)(name);
  } catch (error) {
    throw new Error(
      `Printing and pictures need the compiled part of ${name}. Run "${INSTALL_LIBRARIES}" where mazebox is installed. (${messageOf(error).split('\n')[0]})`,
    );
  }
}

export function sharpLibrary(): typeof import('sharp').default {
  return load('sharp');
}

export function canvasLibrary(): typeof import('@napi-rs/canvas') {
  // With the Noto fonts installed, listing them takes 22 MB. See `useSystemFonts`.
  process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
  return load('@napi-rs/canvas');
}
