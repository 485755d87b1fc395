import { clueless } from './clueless.js';
import type { Briefing, Mouse, Strategy } from './mouse.js';

function seeing(range: number, briefing: Briefing): Strategy {
  const wander = clueless.begin(briefing);
  return (surroundings) => {
    const side = surroundings.look(range);
    return side >= 0 ? side : wander(surroundings);
  };
}

export const shortSighted: Mouse = {
  title: 'Short-sighted',
  habit: 'Clueless until it sees the cheese, two cells away at most.',
  begin: (briefing) => seeing(2, briefing),
};

export const longSighted: Mouse = {
  title: 'Long-sighted',
  habit: 'Clueless until it sees the cheese, however far away.',
  begin: (briefing) => seeing(Number.POSITIVE_INFINITY, briefing),
};
