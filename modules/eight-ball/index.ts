import { type Block, type Context, deal, InputError, type Module, type Paper, phrase, type Receipt } from 'mazebox';
import { ANSWERS } from './answers.js';
import { ball, fitsWindow, thinkingBall } from './ball.js';

interface Options {
  answers: string[];
}

const PICTURES = new Map(Object.values(ANSWERS).flatMap((each) => Object.entries(each)));
const OWN_ANSWERS = [...PICTURES.keys()];
const HEADING = 'THE 8-BALL SAYS';
const INVITATION = 'Think of a yes-or-no question!';
/** The most that stays legible in the window on 58 mm paper. */
const MAX_IN_WINDOW = 100;
const MAX_LENGTH = 500;
const MAX_LINES = 100;
/** A longer answer is set as plain text. */
const MAX_IN_HEADING = 60;

function signsOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Splits a long answer into the part for the ball's window and the rest, between words if it can. */
export function split(answer: string, paper: Paper): [window: string, rest?: string] {
  const signs = signsOf(answer);
  if (signs.length <= MAX_IN_WINDOW && fitsWindow(answer, paper)) return [answer];
  const start = (count: number): string => `${signs.slice(0, count).join('').trimEnd()}…`;
  let most = Math.min(signs.length - 1, MAX_IN_WINDOW / 2);
  while (most > 0 && !fitsWindow(start(most), paper)) most--;
  const space = signs.slice(0, most + 1).findLastIndex((sign) => sign.trim() === '');
  const cut = space > 0 ? space : most;
  return [start(cut), `…${signs.slice(cut).join('').trim()}`];
}

/** The picture of one of our answers, in any wording that the box has, or else the emoji at either end of the owner's. */
function withPicture(answer: string, words: Context<Options>['words']): [text: string, emoji?: string] {
  const ours = OWN_ANSWERS.find((each) => each === answer || words?.[each] === answer);
  if (ours) return [answer, PICTURES.get(ours)];
  const signs = signsOf(answer);
  const at = [0, signs.length - 1].find((i) => /^(?![©®™‼⁉])\p{Extended_Pictographic}/u.test(signs[i]));
  if (at === undefined) return [answer];
  return [signs.toSpliced(at, 1).join('').trim(), signs[at].replaceAll('\ufe0f', '')];
}

function answerBlocks(answer: string, { paper, words }: Context<Options>): Block[] {
  const [text, emoji] = withPicture(answer, words);
  if (emoji) {
    const caption: Block = text.length > MAX_IN_HEADING ? { type: 'text', text } : { type: 'heading', text, size: 32 };
    return [thinkingBall(emoji, paper), ...(text ? [caption] : [])];
  }
  const [window, rest] = split(answer, paper);
  return [ball(window, paper), ...(rest ? [{ type: 'text', text: rest } as const] : [])];
}

function compose(context: Context<Options>): Receipt {
  const { options, words } = context;
  const isTooTall = (each: string): boolean => each.split('\n').length > MAX_LINES;
  const warnings = options.answers.flatMap((each, i) =>
    isTooTall(each)
      ? phrase('Answer {number} cannot be printed: it has more than {limit} lines.', {
          number: i + 1,
          limit: MAX_LINES,
        })
      : [],
  );
  if (warnings.length === options.answers.length) throw new InputError(warnings[0]);
  const dealt = deal(
    context,
    options.answers.filter((each) => !isTooTall(each)),
  );
  const answer = (OWN_ANSWERS.includes(dealt) && words?.[dealt]) || dealt;
  const blocks: Receipt['blocks'] = [
    { type: 'text', text: words?.[INVITATION] ?? INVITATION, size: 22 },
    { type: 'heading', text: words?.[HEADING] ?? HEADING, size: 32 },
    ...answerBlocks(answer, context),
  ];
  return { blocks, warnings, facts: { answer } };
}

const eightBall: Module<Options> = {
  id: 'eight-ball',
  title: '8-Ball',
  presets: [{ title: 'Ask the 8-Ball', options: {} }],
  words: [HEADING, INVITATION],
  options: (z) =>
    z.strictObject({
      answers: z.array(z.string().trim().min(1).max(MAX_LENGTH)).min(1).default(OWN_ANSWERS).meta({
        title: 'Answers',
        description: 'An emoji at the start or the end of an answer becomes its picture.',
        plainText: true,
      }),
    }),
  compose,
};

export default eightBall;
