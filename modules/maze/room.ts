import { type Grid, InputError, type Paper } from 'mazebox';

// How much room a maze has on paper. Lengths are in dots.

/** Beside the maze: half a wall, and a little paper. */
export const EDGE = 3;
/** Above and below the maze, for the mouse and the cheese. */
export const MARK_ROOM = 58;
/** The tallest maze that keeps a receipt under 20 cm, with its heading, code, QR code and feed. */
const MAX_MM = 198;
const DOTS_BESIDES = 480;
/** Turned further than this, a maze shrinks rather than losing columns. */
const SLIGHT = 2;
const SMALLEST_TURNED_CELL = 8;

export interface Placing {
  cell: number;
  angle: number;
  shear: boolean;
}

function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** The width left for a maze of some height when it is slightly turned. */
export function widthAt(paper: Paper, angle: number, height: number): number {
  // A plain factor and not a sine, so that every engine chooses the same size.
  return paper.width - 2 * EDGE - 1 - Math.min(angle, SLIGHT) * 0.0175 * (height + 2 * MARK_ROOM);
}

/** How much a maze of this size must shrink to fit when turned. */
function turnedScale(paper: Paper, angle: number, width: number, height: number): number {
  const [cos, sin] = [Math.cos(radians(angle)), Math.sin(radians(angle))];
  return (paper.width - 1 - 2 * EDGE * cos - 2 * MARK_ROOM * sin) / (width * cos + height * sin);
}

export function maxHeight(paper: Paper, angle: number, cell: number): number {
  const tallest = MAX_MM * paper.dotsPerMm - DOTS_BESIDES;
  if (angle <= SLIGHT) return tallest;
  let height = tallest;
  while (height > 4 * cell && cell * turnedScale(paper, angle, paper.width, height) < SMALLEST_TURNED_CELL)
    height -= cell;
  return Math.min(height, tallest - paper.width * Math.sin(radians(angle)));
}

/** The largest cell up to `largest` at which a grid fits, and how it is tilted. A long maze is sheared. */
export function place(
  grid: Grid,
  paper: Paper,
  angle: number,
  largest: number,
  smallest: number,
  long = false,
): Placing {
  const upright = Math.min(largest, widthAt(paper, 0, 0) / grid.width);
  const shear = long || Math.floor(upright) * grid.height > MAX_MM * paper.dotsPerMm;
  const fitting = shear ? upright : Math.min(largest, turnedScale(paper, angle, grid.width, grid.height));
  const cell = angle > SLIGHT && !shear ? Math.floor(fitting * 10) / 10 : Math.floor(fitting);
  if (cell >= smallest) return { cell, angle, shear };
  if (!shear) return place(grid, paper, angle, largest, smallest, true);
  const most = Math.floor((widthAt(paper, 0, 0) / smallest / grid.width) * grid.cols);
  throw new InputError(
    `The maze has ${grid.cols} columns, and this paper has room for ${most}. Use wider paper, or convert it to pdf.`,
  );
}
