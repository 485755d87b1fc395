// `mazebox/paper`: what a module may want while it draws. These need Node, which the engine does not.
export { FONT } from './paper/font.js';
export { fitText, font } from './paper/type.js';
export { wordOutline } from './word-outline.js';
