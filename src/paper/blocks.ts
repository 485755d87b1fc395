import { encode } from 'uqr';
import { blankDots, type Dots } from './dots.js';
import { dither, stamp } from './grey.js';
import { mostDots } from './heat.js';
import { sharpLibrary } from './libraries.js';
import type { Block, Drawing, Paper } from './module.js';
import { rasterise } from './rasterise.js';
import { toGrey } from './tilt.js';
import { fitText, font, wrap } from './type.js';

const MARGIN = 12;
const LEADING = 1.25;
const MAX_PICTURE_HEIGHT = 1600;
const MAX_PICTURE_PIXELS = 25_000_000;
/** Half a millimetre, which a phone reads with ease. */
const QR_MODULE = 4;
const QR_QUIET_ZONE = 4;

function centredLines(lines: readonly string[], size: number, heavy: boolean, paper: Paper): Drawing {
  const pitch = Math.round((size * LEADING) / 2) * 2;
  return {
    type: 'drawing',
    width: paper.width,
    height: lines.length * pitch + 4,
    angle: 0,
    draw(context): void {
      context.font = font(size, heavy);
      context.textAlign = 'center';
      for (const [i, line] of lines.entries()) context.fillText(line, paper.width / 2, i * pitch + size);
    },
  };
}

/** A heading shrinks by up to a third to stay on one line. */
function heading(text: string, largest: number, paper: Paper): Drawing {
  const widthFor = (count: number): number => (count === 1 ? paper.width - 2 * MARGIN : 0);
  const { lines, size } = fitText(text, { largest, smallest: Math.round((largest * 2) / 3), heavy: true, widthFor });
  return centredLines(lines, size, true, paper);
}

function qrCode(text: string): Drawing {
  const { data, size } = encode(text, { ecc: 'M', border: QR_QUIET_ZONE });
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

export async function renderBlock(block: Block, paper: Paper): Promise<Dots> {
  switch (block.type) {
    case 'heading':
      return rasterise(heading(block.text, block.size ?? 44, paper), paper);
    case 'text': {
      const size = block.size ?? 24;
      return rasterise(centredLines(wrap(block.text, font(size), paper.width - 2 * MARGIN), size, false, paper), paper);
    }
    case 'space':
      return blankDots(paper.width / paper.grain, Math.round(block.height / paper.grain), paper.grain);
    case 'picture':
      return picture(block.image, block.width ?? paper.width, paper);
    case 'qr':
      return rasterise(qrCode(block.text), paper);
    case 'drawing':
      return rasterise(block, paper);
    default:
      throw new Error(`There is no block of type "${(block as Block).type}".`);
  }
}
