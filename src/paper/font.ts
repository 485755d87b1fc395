import { packagePath } from '../package-path.js';

/** The bundled font. A Pi may have no other. */
export const FONT = 'Nunito';

/** By weight. */
export const FONT_FILES: Record<number, string> = {
  700: packagePath('dist/fonts/Nunito_700Bold.ttf'),
  800: packagePath('dist/fonts/Nunito_800ExtraBold.ttf'),
};
