import { type Block, type Context, dateIn, InputError, type Module, phrase, type Receipt } from 'mazebox';
import { fitText } from 'mazebox/paper';
import { hasLayout, layOut } from './layout.js';

/** In dots. */
const SIZES = { small: 20, medium: 26, large: 36, huge: 56 };

interface Options {
  text?: string | number;
  size?: keyof typeof SIZES;
  date: boolean;
  rules: boolean;
}

/** A full stop or a bracket after an address is the sentence's. */
const ADDRESS = /\b(?:https?:\/\/|www\.)[^\s<>"]{1,300}[^\s<>".,;:!?)\]'’”](?=[^\p{L}\d]*(?:\s|$))/giu;
const MAX_QR_CODES = 3;
const MAX_LENGTH = 1000;
const TOO_LONG = `expected a text of up to ${MAX_LENGTH} characters`;
const MAX_LINES = 40;
/** A note is set as large as keeps it to about this height. In dots. */
const USUAL_HEIGHT = 260;
const MARGINS = 24;
/** A longer one is a letter or a list, and reads better from the left. */
const MOST_CENTRED_LINES = 4;

function compose({ paper, options, today, box, language }: Context<Options>): Receipt {
  const text = String(options.text ?? '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/^\s*\n/, '')
    .trimEnd();
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(text)) throw new InputError(phrase('The note has no text yet.'));
  if (text.split('\n').length > MAX_LINES)
    throw new InputError(phrase('A note can have {limit} lines, and this has more.', { limit: MAX_LINES }));
  const widthFor = (count: number, size: number): number => (count * size <= USUAL_HEIGHT ? paper.width - MARGINS : 0);
  const chosen = options.size && SIZES[options.size];
  const { size, lines, fits } = fitText(text, { largest: chosen ?? 44, smallest: chosen ?? SIZES.medium, widthFor });
  const body: Block[] = hasLayout(text)
    ? layOut(text, chosen ?? SIZES.medium, paper)
    : [{ type: 'text', text, size, align: fits && lines.length <= MOST_CENTRED_LINES ? 'center' : 'start' }];
  const addresses = [...new Set(text.match(ADDRESS))].slice(0, MAX_QR_CODES);
  const codes = addresses.flatMap((address): Block[] => [
    { type: 'qr', text: address.replace(/^www\./i, 'https://$&') },
    ...(addresses.length > 1 ? [{ type: 'text', text: address, size: 18 } as const] : []),
  ]);
  const rule: Block[] = options.rules ? [{ type: 'rule' }] : [];
  const date: Block[] =
    options.date && box.knowsDate ? [{ type: 'text', text: dateIn(language, today), size: 20, align: 'right' }] : [];
  return { blocks: [...rule, ...body, ...codes, ...rule, ...date] };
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
        .union([z.string().max(MAX_LENGTH), z.number()], TOO_LONG)
        .optional()
        .meta({ title: 'Text', description: 'It is never shown on the screen.', plainText: true }),
      size: z
        .enum(Object.keys(SIZES) as (keyof typeof SIZES)[])
        .optional()
        .meta({ title: 'Size of the text', choiceTitles: ['Small', 'Medium', 'Large', 'Huge'] }),
      date: z.boolean().default(true).meta({ title: 'The date at the foot' }),
      rules: z.boolean().default(true).meta({ title: 'A line above and below' }),
    }),
  compose,
};

/** Further texts that have translations. */
export const TRANSLATED = [TOO_LONG];

export default note;
