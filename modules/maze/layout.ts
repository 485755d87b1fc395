import { InputError, type Maze, type Paper, phrase, type Tiling } from 'mazebox';

// Sizes a maze for the paper. Lengths are in dots.

/** Beside the maze: half a wall, and a little paper. */
export const EDGE = 3;
/** The margin above and below the maze, for the theme's figures. They shrink only to keep a tall maze's receipt short. */
const MARK_ROOM = { least: 58, most: 108, crayon: 150 };
/** On wide paper, the hardest maze keeps its cells large enough for a pencil by being this much taller. */
const TALLER_ON_WIDE = 200;
/** The tallest maze that keeps a receipt under 20 cm, with its heading, story, code, QR code, captions and feed. */
const MAX_MM = 198;
const MAX_SCROLL_MM = 3050;
const DOTS_BESIDES = 576;
/** Turned further than this, a maze shrinks rather than losing columns. */
const SLIGHT = 2;
const SMALLEST_TURNED_CELL = 8;

export interface Placing {
  cell: number;
  angle: number;
  shear: boolean;
  /** The margin for the theme's figures. */
  room: number;
}

function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function isWide(paper: Paper): boolean {
  return paper.width >= 512;
}

function tallestOn(paper: Paper): number {
  return MAX_MM * paper.dotsPerMm - DOTS_BESIDES;
}

/** The margin for the figures of a maze of some height. A scroll is long anyway. */
function markRoom(paper: Paper, height: number, crayon?: boolean): number {
  if (crayon) return MARK_ROOM.crayon;
  const spare = tallestOn(paper) - height;
  if (spare < 0) return MARK_ROOM.most;
  return Math.min(MARK_ROOM.most, MARK_ROOM.least + 2 * Math.floor(spare / 4));
}

/** The width left for a maze of some height when it is slightly turned. */
export function widthAt(paper: Paper, angle: number, height: number): number {
  // Uses a constant and not Math.sin, whose last digit differs between JavaScript engines.
  return paper.width - 2 * EDGE - 1 - Math.min(angle, SLIGHT) * 0.0175 * (height + 2 * markRoom(paper, height));
}

/** How much a maze of this size must shrink to fit when turned. */
function turnedScale(paper: Paper, angle: number, width: number, height: number, room = MARK_ROOM.most): number {
  const cos = Math.cos(radians(angle));
  const sin = Math.sin(radians(angle));
  return (paper.width - 1 - 2 * EDGE * cos - 2 * room * sin) / (width * cos + height * sin);
}

export function maxHeight(paper: Paper, angle: number, cell: number, mayGrow = false): number {
  const tallest = tallestOn(paper);
  if (angle <= SLIGHT) return tallest + (mayGrow && isWide(paper) ? TALLER_ON_WIDE : 0);
  let height = tallest;
  while (height > 4 * cell && cell * turnedScale(paper, angle, paper.width, height) < SMALLEST_TURNED_CELL)
    height -= cell;
  return Math.min(height, tallest - paper.width * Math.sin(radians(angle)));
}

function smallestCell(solid: boolean, paper: Paper): number {
  return (solid ? 3 : 5) + paper.grain - 1;
}

/**
 * Throws if no cell size can fit a maze on the paper. It needs only the dimensions, so call it before building the
 * maze.
 */
export function checkRoom({ shape, rows, cols, width, height }: Tiling, solid: boolean, paper: Paper): void {
  const smallest = smallestCell(solid, paper);
  const share = widthAt(paper, 0, 0) / smallest / width;
  const count = shape === 'circle' ? rows : cols;
  const size = shape === 'circle' ? phrase('{count} rings', { count }) : phrase('{count} columns', { count });
  if (share < 1) {
    const values = { size, room: Math.floor(share * count) };
    throw new InputError(
      phrase('The maze has {size}, and this paper has room for {room}. Use wider paper, or convert it to pdf.', values),
    );
  }
  if (height * smallest > MAX_SCROLL_MM * paper.dotsPerMm)
    throw new InputError(phrase('The maze has {rows} rows, which need more than 3 m of paper.', { rows }));
}

/** The largest cell up to `wanted` at which a maze fits, and how it is tilted. A long maze is sheared. */
export function place(maze: Maze, paper: Paper, angle: number, wanted: number, long: boolean): Placing {
  const { grid } = maze;
  checkRoom(grid, maze.solid !== null, paper);
  const largest = Math.min(wanted, (MAX_SCROLL_MM * paper.dotsPerMm) / grid.height);
  const upright = Math.floor(Math.min(largest, widthAt(paper, 0, 0) / grid.width));
  const scaleWith = (room: number): number =>
    Math.min(largest, turnedScale(paper, angle, grid.width, grid.height, room));
  const room = markRoom(paper, scaleWith(MARK_ROOM.least) * grid.height, maze.crayon);
  const fitting = scaleWith(room);
  const turned = angle > SLIGHT ? Math.floor(fitting * 10) / 10 : Math.floor(fitting);
  const shear =
    long || upright * grid.height > MAX_MM * paper.dotsPerMm || turned < smallestCell(maze.solid !== null, paper);
  return { cell: shear ? upright : turned, angle, shear, room };
}
