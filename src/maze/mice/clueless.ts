import { anySide } from '../sides.js';
import { GIVE_UP, type Mouse } from './mouse.js';

export const clueless: Mouse = {
  title: 'Clueless',
  habit: 'Takes any open way, with equal chance.',
  begin:
    ({ random }) =>
    ({ exits }) =>
      exits ? anySide(exits, random) : GIVE_UP,
};
