import { anySide, firstSide } from '../sides.js';
import { Stack } from '../solvers/stack.js';
import { type Briefing, GIVE_UP, type Mouse, type Strategy } from './mouse.js';

function begin({ grid, random }: Briefing): Strategy {
  const been = new Uint8Array(grid.size);
  const wayBack = new Stack();
  return ({ cell, exits }) => {
    been[cell] = 1;
    let fresh = 0;
    for (let sides = exits; sides; sides &= sides - 1) {
      if (!been[grid.through(cell, firstSide(sides))]) fresh |= sides & -sides;
    }
    if (!fresh) return wayBack.size > 0 ? wayBack.take() : GIVE_UP;
    const side = anySide(fresh, random);
    wayBack.add(grid.back(cell, side));
    return side;
  };
}

export const systematic: Mouse = {
  title: 'Systematic',
  habit: 'Tries every branch once, backing out step by step.',
  begin,
};
