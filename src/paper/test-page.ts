import type { Translator } from '../base/i18n.js';
import { HEAD_WIDTHS } from '../base/printer-guide.js';
import { blankDots, type Dots, rowOf } from './dots.js';
import type { Block, Drawing, Paper } from './module.js';
import { render } from './render.js';
import { font } from './text-layout.js';

/** The black square's side, in dots: about a centimetre. */
const SQUARE = 80;

/** An arrow to each edge, and a flag that ends at each head width that fits. */
function ruler({ width }: Paper): Drawing {
  const widths = [...HEAD_WIDTHS.filter((each) => each < width), width];
  return {
    type: 'drawing',
    width,
    height: widths.length * 30 + 4,
    draw(context): void {
      Object.assign(context, { font: font(26, true), textAlign: 'right' });
      const arrow = (tip: number, back: number, y: number): void => {
        context.beginPath();
        for (const [x, down] of [
          [tip, 0],
          [back, -12],
          [back, 12],
        ])
          context.lineTo(x, y + down);
        context.fill();
      };
      for (const [i, each] of widths.entries()) {
        arrow(0, 20, i * 30 + 16);
        arrow(each, each - 20, i * 30 + 16);
        context.fillText(String(each), each - 26, i * 30 + 25);
      }
      // The last two arrows are joined, so that they are seen to span the paper.
      context.fillRect(18, widths.length * 30 - 16, width - 98, 4);
    },
  };
}

/** Solid black, which needs enough heat, and fine lines, which too much heat runs together. */
function heatPatches({ grain }: Paper): Drawing {
  return {
    type: 'drawing',
    width: 280,
    height: SQUARE + 8,
    draw(context): void {
      context.fillRect(0, 4, SQUARE, SQUARE);
      for (let x = 120; x < 280; x += 3 * grain) context.fillRect(x, 4, grain, SQUARE);
    },
  };
}

function ring(): Drawing {
  return {
    type: 'drawing',
    width: 72,
    height: 72,
    draw(context): void {
      context.lineWidth = 8;
      context.beginPath();
      context.arc(36, 36, 28, 0, 2 * Math.PI);
      context.stroke();
    },
  };
}

/** Keeps to the left of the narrowest head, so that it can be read whatever the width is wrongly set to. */
async function atLeft(blocks: Block[], paper: Paper): Promise<Dots> {
  const narrow = await render(blocks, { ...paper, width: Math.min(paper.width, HEAD_WIDTHS[0]) });
  const dots = blankDots(paper.width / paper.grain, narrow.height, paper.grain);
  for (let y = 0; y < dots.height; y++) rowOf(dots, y).set(rowOf(narrow, y));
  return dots;
}

/** The printer guide's sample: a few centimetres that show the width, the heat and the end. */
export async function sample(paper: Paper, number: number, { t }: Translator): Promise<Dots[]> {
  const line = (text: string): Block => ({ type: 'heading', text, size: 28 });
  return [
    await atLeft([line(t('SAMPLE {number}', { number }))], paper),
    await render([ruler(paper)], paper),
    await atLeft([heatPatches(paper), line(t('THE END'))], paper),
  ];
}

/** Shows by eye whether the width, the heat and draft mode are right. One part is sent in draft. */
export async function testPage(paper: Paper, { t }: Translator): Promise<Dots[]> {
  const title = (number: number, text: string): Block[] => [
    { type: 'space', height: 14 },
    { type: 'heading', text: `${number} · ${text}`, size: 30 },
  ];
  const note = (text: string): Block => ({ type: 'text', text, size: 20 });
  const where = t(
    "If something is wrong, open the owner's page, then The printer, and tap Set up the printer. Or change it yourself, under More options.",
  );
  return [
    await atLeft([{ type: 'heading', text: t('TEST PAGE') }, note(where), ...title(1, t('Width in dots'))], paper),
    await render([ruler(paper)], paper),
    await atLeft(
      [
        note(
          t(
            'The last arrows should point at both edges of the paper. If one is missing, choose the last number that has one.',
          ),
        ),
        ...title(2, t('Darkness')),
        heatPatches(paper),
        note(
          t(
            'If the square is pale or streaky, check the power supply, then choose a darker one. If the lines run together, choose a lighter one.',
          ),
        ),
        ...title(3, t('Draft')),
        ring(),
      ],
      paper,
    ),
    await atLeft([ring()], { ...paper, grain: 2 }),
    await atLeft(
      [note(t('Draft works if the two rings are of one size. Otherwise leave it off.')), { type: 'space', height: 8 }],
      paper,
    ),
  ];
}
