// `mazebox/paper`: what a module may want while it draws. These need Node, which the engine does not.
import { type Outline, pictureOutline } from './maze/masks/outline.js';
import { wordPicture } from './paper/word-picture.js';

export { FONT } from './paper/font.js';
export { capitals, isRightToLeft } from './paper/scripts.js';
export { fitText, font, widthOf, wrap } from './paper/text-layout.js';

/** The outline of a word in fat capitals, to shape a maze with. An error names the `purpose`. */
export function wordOutline(word: string, purpose = 'a mask'): Outline {
  const { width, height, data } = wordPicture(word, purpose);
  return { ...pictureOutline(width, height, data), word };
}
