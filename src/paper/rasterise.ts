import { blankDots, type Dots } from './dots.js';
import { dither, type Grey, stamp } from './grey.js';
import { mostDots } from './heat.js';
import { withBlackLines } from './level-lines.js';
import type { Drawing, Paper } from './module.js';
import { paint } from './paint.js';
import { shear, turn } from './tilt.js';

/** A drawing up to this tall is painted in one go, and a taller one in strips. */
const WHOLE_ROWS = 2000;
const STRIP_ROWS = 512;

/** A drawing as dots across the whole head. */
export async function rasterise(drawing: Drawing, paper: Paper): Promise<Dots> {
  const { draw, shade, angle = 0 } = drawing;
  const head = paper.width / paper.grain;
  const radians = (angle * Math.PI) / 180;
  const turned = angle !== 0 && !drawing.shear;
  const span = turned
    ? drawing.width * Math.abs(Math.cos(radians)) + drawing.height * Math.abs(Math.sin(radians))
    : drawing.width;
  const scale = Math.min(1, paper.width / span) / paper.grain;
  const [width, height] = [drawing.width, drawing.height].map((length) => Math.max(1, Math.round(length * scale)));

  const painted = (top: number, rows: number): Grey => {
    const lines = paint(draw ?? ((): void => {}), width, top, rows, scale);
    if (!shade) return lines;
    const tones = paint(shade, width, top, rows, scale);
    dither(tones, mostDots(head));
    for (let i = 0; i < tones.data.length; i++) lines.data[i] &= tones.data[i];
    return lines;
  };

  if (turned) {
    const grey = await turn(painted(0, height), angle);
    const dots = blankDots(head, grey.height, paper.grain);
    stamp(grey, dots, 0);
    return dots;
  }

  // A sheared row takes its dots from up to `rise` rows above it, so each strip is painted with those as well.
  const slope = Math.tan(radians);
  const rise = angle === 0 ? 0 : Math.ceil(Math.abs(slope) * width) + 1;
  const dots = blankDots(head, height + rise, paper.grain);
  const step = dots.height > WHOLE_ROWS ? STRIP_ROWS : WHOLE_ROWS;
  for (let top = 0; top < dots.height; top += step) {
    const rows = Math.min(step, dots.height - top);
    const strip = rise ? await shear(painted(top - rise, rows + rise + 2), slope) : painted(top, rows);
    stamp({ width: strip.width, height: rows, data: strip.data.subarray(rise * strip.width) }, dots, top);
  }
  return drawing.angle === undefined ? withBlackLines(dots) : dots;
}
