import { encode } from 'uqr';
import { blankDots, type Dots } from './dots.js';
import { dither, stamp } from './grey.js';
import { mostDots } from './heat.js';
import { sharpLibrary } from './libraries.js';
import type { Block, Drawing, Paper } from './module.js';
import { rasterise } from './rasterise.js';
import { heading, rule, table, text } from './text-blocks.js';
import { toGrey } from './tilt.js';

const MAX_PICTURE_HEIGHT = 1600;
const MAX_PICTURE_PIXELS = 25_000_000;
/** Half a millimetre, which a phone reads with ease. */
const QR_MODULE = 4;
const QR_QUIET_ZONE = 4;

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

async function picture(image: string | Uint8Array, width: number, { width: full, grain }: Paper): Promise<Dots> {
  const box = {
    width: Math.round(Math.min(width, full) / grain),
    height: MAX_PICTURE_HEIGHT / grain,
    fit: 'inside',
  } as const;
  const grey = await toGrey(
    sharpLibrary()(image, { limitInputPixels: MAX_PICTURE_PIXELS })
      .autoOrient()
      .flatten({ background: '#fff' })
      .resize(box),
  );
  const dots = blankDots(full / grain, grey.height, grain);
  dither(grey, mostDots(dots.width));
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
    default:
      throw new Error(`There is no block of type "${(block as Block).type}".`);
  }
}

/** `checkHeight` hears how tall the block will be, before the memory for it is taken. */
export async function renderBlock(block: Block, paper: Paper, checkHeight: (dots: number) => void): Promise<Dots> {
  if (block.type === 'picture') return picture(block.image, block.width ?? paper.width, paper);
  const sized = block.type === 'space' ? block : drawingOf(block, paper);
  checkHeight(sized.height);
  if (sized.type === 'drawing') return rasterise(sized, paper);
  return blankDots(paper.width / paper.grain, Math.round(sized.height / paper.grain), paper.grain);
}
