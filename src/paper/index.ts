// `mazebox/paper`: what a module may want while it draws. This loads canvas, which the engine does not.
export { FONT, fitText, font } from './type.js';
export { wordOutline } from './word-outline.js';
