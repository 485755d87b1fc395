import { handOnWall } from '../solvers/hand-on-wall.js';
import type { Briefing, Mouse, Strategy } from './mouse.js';

function begin({ grid }: Briefing): Strategy {
  const turn = handOnWall(grid);
  return ({ cell, exits }) => turn(cell, exits);
}

export const wallFollower: Mouse = { title: 'Wall follower', habit: 'Keeps its left paw on the wall.', begin };
