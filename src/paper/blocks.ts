import { encode } from 'uqr';
import { blankDots, type Dots } from './dots.js';
import { dither, stamp } from './grey.js';
import { mostDots } from './heat.js';
import { type Logo, prepareLogo } from './logo.js';
import type { Block, Drawing, Paper } from './module.js';
import { withPicture } from './picture-file.js';
import { rasterise } from './rasterise.js';
import { heading, rule, table, text } from './text-blocks.js';
import { toGrey } from './tilt.js';

const MAX_PICTURE_HEIGHT = 1600;
/** Half a millimetre, which a phone reads with ease. */
const QR_MODULE = 4;
const QR_QUIET_ZONE = 4;

/** A module's block, or the owner's logo. */
export type Part = Block | { type: 'prepared'; logo: Logo; width: number };

function qrCode(content: string): Drawing {
  const { data, size } = encode(content, { ecc: 'M', border: QR_QUIET_ZONE });
  return {
    type: 'drawing',
    width: size * QR_MODULE,
    height: size * QR_MODULE,
    angle: 0,
    draw(context): void {
      for (const [y, row] of data.entries()) {
        for (const [x, dark] of row.entries())
          if (dark) context.fillRect(x * QR_MODULE, y * QR_MODULE, QR_MODULE, QR_MODULE);
      }
    },
  };
}

async function picture(source: string | Uint8Array, flat: boolean, width: number, paper: Paper): Promise<Dots> {
  const { width: full, grain } = paper;
  const box = {
    width: Math.round(Math.min(width, full) / grain),
    height: MAX_PICTURE_HEIGHT / grain,
    fit: 'inside',
  } as const;
  const grey = await withPicture(source, ({ image }) => toGrey(image.flatten({ background: '#fff' }).resize(box)));
  const dots = blankDots(full / grain, grey.height, grain);
  if (!flat) dither(grey, mostDots(dots.width));
  stamp(grey, dots, 0);
  return dots;
}

function drawingOf(block: Exclude<Block, { type: 'space' | 'picture' }>, paper: Paper): Drawing {
  switch (block.type) {
    case 'heading':
      return heading(block, paper);
    case 'text':
      return text(block, paper);
    case 'rule':
      return rule(paper);
    case 'table':
      return table(block, paper);
    case 'qr':
      return qrCode(block.text);
    case 'drawing':
      return block;
  }
}

/** `checkHeight` is called with the block's height before its memory is allocated, and may throw. */
export async function renderBlock(block: Part, paper: Paper, checkHeight: (dots: number) => void): Promise<Dots> {
  if (block.type === 'prepared') return picture(block.logo.png, block.logo.flat, block.width, paper);
  if (block.type === 'picture') {
    const logo = block.logo ? await prepareLogo(block.image) : undefined;
    return picture(logo?.png ?? block.image, logo?.flat === true, block.width ?? paper.width, paper);
  }
  const sized = block.type === 'space' ? block : drawingOf(block, paper);
  checkHeight(sized.height);
  if (sized.type === 'drawing') return rasterise(sized, paper);
  return blankDots(paper.width / paper.grain, Math.round(sized.height / paper.grain), paper.grain);
}
