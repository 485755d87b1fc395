import type { Context2D, Drawing, Paper, Point } from 'mazebox';
import { font } from 'mazebox/paper';
import type { LetterGrid } from './letter-grid.js';

// In dots.
const LINE = 2;
const PADDING = 8;
const CORNER = 14;
const LARGEST_CELL = 46;
/** The sine of the tilt, which keeps the frame and a row of letters within the heat limits. */
const DEGREES = 1;
const SINE = 0.0175;

/** A loop round a word, as a pencil would draw it. */
function loop(context: Context2D, [fromX, fromY]: Point, [toX, toY]: Point, radius: number): void {
  const aside = Math.atan2(toY - fromY, toX - fromX) + Math.PI / 2;
  context.beginPath();
  context.arc(fromX, fromY, radius, aside, aside + Math.PI);
  context.arc(toX, toY, radius, aside + Math.PI, aside);
  context.closePath();
  context.stroke();
}

function frame(context: Context2D, width: number, height: number): void {
  const near = LINE / 2;
  const right = width - LINE / 2;
  const bottom = height - LINE / 2;
  context.beginPath();
  context.moveTo(width / 2, near);
  context.arcTo(right, near, right, bottom, CORNER);
  context.arcTo(right, bottom, near, bottom, CORNER);
  context.arcTo(near, bottom, near, near, CORNER);
  context.arcTo(near, near, right, near, CORNER);
  context.closePath();
  context.stroke();
}

/** `found` are the words to draw loops round. */
export function gridPicture(sheet: LetterGrid, paper: Paper, found: readonly string[]): Drawing {
  const { rows, cols, letters } = sheet;
  const cell = Math.min(LARGEST_CELL, Math.floor((paper.width - 2 * PADDING - 2) / (cols + SINE * rows)));
  const [width, height] = [cols, rows].map((cells) => 2 * Math.ceil((cells * cell) / 2) + 2 * PADDING);
  const centreOf = (at: number): Point => [
    PADDING + ((at % cols) + 0.5) * cell,
    PADDING + (Math.floor(at / cols) + 0.5) * cell,
  ];
  // In draft a tilt would tear the letters, so they stand level and larger, with no frame.
  const isDraft = paper.grain > 1;
  const size = Math.round(cell * (found.length > 0 ? 0.62 : 0.76) * (isDraft ? 1.12 : 1));
  return {
    type: 'drawing',
    width,
    height,
    angle: isDraft ? undefined : DEGREES,
    draw(context): void {
      Object.assign(context, { lineWidth: LINE, font: font(size), textAlign: 'center' });
      if (!isDraft) frame(context, width, height);
      for (const [at, letter] of letters.entries())
        context.fillText(letter, centreOf(at)[0], centreOf(at)[1] + size * 0.36, cell - 3);
      for (const place of sheet.findAll(found))
        loop(context, centreOf(place[0]), centreOf(place[place.length - 1]), cell * 0.44);
    },
  };
}
