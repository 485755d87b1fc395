import type { Mouse } from './mouse.js';

export const nosy: Mouse = {
  title: 'Nosy',
  habit: 'Follows the smell along the passages.',
  begin: () => (surroundings) => surroundings.sniff(),
};
