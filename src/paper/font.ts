import { packagePath } from '../base/paths.js';

/** The bundled font. A Pi may have no other. */
export const FONT = 'Nunito';

/** Black and white. Under a name of our own, it is not mistaken for a coloured font on the system. */
export const EMOJI_FONT = 'MazeboxEmoji';

export const FONT_FILES: readonly [file: string, family: string][] = [
  [packagePath('dist/fonts/Nunito_700Bold.ttf'), FONT],
  [packagePath('dist/fonts/Nunito_800ExtraBold.ttf'), FONT],
  [packagePath('dist/fonts/NotoEmoji.ttf'), EMOJI_FONT],
];
