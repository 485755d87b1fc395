import { packagePath } from '../package-path.js';

/** The bundled font. A Pi may have no other. */
export const FONT = 'Nunito';

export const FONT_FILES: readonly string[] = ['700Bold', '800ExtraBold'].map((weight) =>
  packagePath(`dist/fonts/Nunito_${weight}.ttf`),
);
