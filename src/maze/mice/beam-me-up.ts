import { type Mouse, TELEPORT } from './mouse.js';

export const beamMeUp: Mouse = {
  title: 'Beam me up',
  habit: 'Teleports straight to the cheese.',
  teleports: true,
  begin: () => () => TELEPORT,
};
