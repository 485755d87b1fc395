import { type Context, InputError, type Module, type Receipt } from 'mazebox';
import { fitText } from 'mazebox/paper';

interface Options {
  text?: string | number;
}

const MAX_LENGTH = 1000;
const MAX_LINES = 40;
/** A note is set as large as keeps it to about this height. In dots. */
const [USUAL_HEIGHT, MARGINS] = [260, 24];
/** A longer one is a letter or a list, and reads better from the left. */
const MOST_CENTRED_LINES = 4;

function compose({ paper, options, today, box }: Context<Options>): Receipt {
  const text = String(options.text ?? '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .trim();
  if (!text) throw new InputError('The note has no text yet.');
  if (text.split('\n').length > MAX_LINES)
    throw new InputError(`A note can have ${MAX_LINES} lines, and this has more.`);
  const widthFor = (count: number, size: number): number => (count * size <= USUAL_HEIGHT ? paper.width - MARGINS : 0);
  const { size, lines, fits } = fitText(text, { largest: 44, smallest: 26, widthFor });
  return {
    blocks: [
      { type: 'rule' },
      { type: 'text', text, size, align: fits && lines.length <= MOST_CENTRED_LINES ? 'center' : 'left' },
      { type: 'rule' },
      ...(box.knowsDate ? [{ type: 'text', text: today, size: 20, align: 'right' } as const] : []),
    ],
  };
}

const note: Module<Options> = {
  id: 'note',
  title: 'Note',
  weight: 0,
  private: true,
  options: (z) =>
    z.strictObject({
      // The command line reads 1234 as a number.
      text: z
        .union([z.string().max(MAX_LENGTH), z.number()], `expected a text of up to ${MAX_LENGTH} characters`)
        .optional()
        .meta({ title: 'Text', description: 'It is never shown on the screen.', plainText: true }),
    }),
  compose,
};

export default note;
