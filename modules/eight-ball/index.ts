import type { Context, Module, Receipt } from 'mazebox';
import { ANSWERS } from './answers.js';
import { ball } from './ball.js';

interface Options {
  answers: string[];
}

/** The most that stays legible in the window on 58 mm paper. */
const MAX_IN_WINDOW = 100;
const MAX_LENGTH = 500;

function compose({ random, paper, options }: Context<Options>): Receipt {
  const answer = random.pick(options.answers);
  const blocks: Receipt['blocks'] = [
    { type: 'heading', text: 'THE 8-BALL SAYS', size: 36 },
    { type: 'space', height: 6 },
  ];
  if (answer.length <= MAX_IN_WINDOW) blocks.push(ball(answer, paper));
  else {
    // The answer begins in the window and goes on under the ball.
    const space = answer.lastIndexOf(' ', MAX_IN_WINDOW / 2);
    const cut = space > 0 ? space : MAX_IN_WINDOW / 2;
    blocks.push(ball(`${answer.slice(0, cut)}…`, paper), { type: 'text', text: `…${answer.slice(cut).trim()}` });
  }
  return { blocks, facts: { answer } };
}

const eightBall: Module<Options> = {
  id: 'eight-ball',
  title: '8-Ball',
  presets: [{ title: 'Ask the 8-Ball', options: {} }],
  options: (z) =>
    z.strictObject({
      answers: z.array(z.string().trim().min(1).max(MAX_LENGTH)).min(1).default(Object.values(ANSWERS).flat()),
    }),
  compose,
};

export default eightBall;
