import { blankDots, type Dots, rowOf } from './dots.js';
import type { Block, Drawing, Paper } from './module.js';
import { render } from './render.js';
import { font } from './text-layout.js';

const HEAD_WIDTHS = [384, 416, 432, 512, 576, 640];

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
    },
  };
}

/** Solid black, which needs enough heat, and fine lines, which too much heat runs together. */
function heatPatches(): Drawing {
  return {
    type: 'drawing',
    width: 280,
    height: 64,
    draw(context): void {
      context.fillRect(0, 4, 110, 56);
      for (let x = 170; x < 280; x += 3) context.fillRect(x, 4, 1, 56);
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

/** Shows by eye whether the width, the heat and draft mode are right. One part is sent in draft. */
export async function testPage(paper: Paper): Promise<Dots[]> {
  const title = (text: string): Block[] => [
    { type: 'space', height: 14 },
    { type: 'heading', text, size: 30 },
  ];
  const note = (...lines: string[]): Block => ({ type: 'text', text: lines.join('\n'), size: 20 });
  const wider = paper.width < 512 ? 'A wide gap at the right? Set\npaper = 80' : 'A gap at the right? Raise dots';
  return [
    await atLeft(
      [
        { type: 'heading', text: 'TEST PAGE' },
        note('Settings go under [printer] in the configuration.'),
        ...title('1 · Width'),
      ],
      paper,
    ),
    await render([ruler(paper)], paper),
    await atLeft(
      [
        note(
          'The last arrows should point at both edges of the paper.',
          'Right arrow missing? Set dots to the last number that has one.',
          wider,
        ),
        ...title('2 · Heat'),
        heatPatches(),
        note(
          'Block pale or streaky? Check the power supply, then set',
          'heat = [7, 160, 40]',
          'Lines run together? Set',
          'heat = [11, 80, 40]',
        ),
        ...title('3 · Draft mode'),
        ring(),
      ],
      paper,
    ),
    await atLeft([ring()], { ...paper, grain: 2 }),
    await atLeft(
      [
        note('Two rings of one size? You may set', 'draft = true', 'Otherwise keep draft = false'),
        { type: 'space', height: 8 },
      ],
      paper,
    ),
  ];
}
