import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { ART_WIDTH, crossingsOf, isInside, line, type Part } from '../art/art.js';
import { INITIALS, type Initial } from '../art/initials.js';
import { PICTURES, type Picture, type PictureName } from '../art/pictures.js';
import { isSprite, spriteRows } from '../art/sprites.js';
import { distanceBetween, type Point } from '../grids/grid.js';
import { SquareGrid } from '../grids/square.js';
import { joinPieces, type Outline } from './outline.js';

/** The hidden pictures that a maze code can name. */
export type RevealName = PictureName | Initial;

const INITIAL_HEIGHT = 110;
const PEN = 12;
const EYE = 11;
const BOLDER = 1.7;
/** A cell is looked at in this many places each way. */
const SAMPLES = 3;
const LEAST_PICTURE_SIDE = 6;

/** A solid feature as small as an eye would be lost among the cells. */
function emboldened(part: Part): Part {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const along = part.points.map((point) => point[axis]);
    return [Math.min(...along), Math.max(...along)];
  });
  if (part.fill !== 'ink' || right - left > EYE) return part;
  const midX = (left + right) / 2;
  const midY = (top + bottom) / 2;
  return { ...part, points: part.points.map(([x, y]) => [midX + (x - midX) * BOLDER, midY + (y - midY) * BOLDER]) };
}

/** A picture's shadow. The features of its body are holes in it. */
function shadowOf({ height, behind, body, front }: Picture): Outline {
  const layers = [behind, [body], front.map(emboldened)];
  const rows = new Map<number, number[][][]>();
  return {
    aspect: height / ART_WIDTH,
    covers(across: number, down: number): boolean {
      const row = rows.get(down) ?? layers.map((parts) => parts.map((part) => crossingsOf(part, down * height)));
      rows.set(down, row);
      const [isBehind, inBody, inFront] = row.map((parts) => parts.some((each) => isInside(each, across * ART_WIDTH)));
      return inBody ? !inFront : isBehind || inFront;
    },
  };
}

function isNear([x, y]: Point, { points }: Part): boolean {
  return points.slice(1).some(([bx, by], i) => {
    const across = points[i][0] - bx;
    const down = points[i][1] - by;
    const along = Math.max(0, Math.min(1, ((x - bx) * across + (y - by) * down) / (across * across + down * down)));
    return distanceBetween([x, y], [bx + along * across, by + along * down]) <= PEN;
  });
}

export function revealOutline(name: RevealName): Outline {
  if (Object.hasOwn(PICTURES, name)) return shadowOf(PICTURES[name as PictureName]);
  const strokes = line(INITIALS[name as Initial]);
  return {
    aspect: INITIAL_HEIGHT / ART_WIDTH,
    covers: (x, y) => strokes.some((stroke) => isNear([x * ART_WIDTH, y * INITIAL_HEIGHT], stroke)),
  };
}

/** Whether a grid has room for a picture's sprite, with a cell to spare all round. */
export function fitsSprite(name: RevealName | undefined, rows: number, cols: number): boolean {
  return isSprite(name) && cols - 2 >= spriteRows(name)[0].length && rows - 2 >= spriteRows(name).length;
}

/** A sprite as dark cells, as large as fits in the middle of a grid. It is never shrunk, which would break its limbs. */
export function spriteCells(name: RevealName | undefined, rows: number, cols: number): Uint8Array {
  if (!isSprite(name) || !fitsSprite(name, rows, cols))
    throw new InputError(phrase('There is no sprite of that picture for {rows} × {cols} cells.', { rows, cols }));
  const sprite = spriteRows(name);
  const across = sprite[0].length;
  const width = Math.min(cols - 2, Math.floor(((rows - 2) * across) / sprite.length));
  const height = Math.floor((width * sprite.length) / across);
  const first = ((rows - height) >> 1) * cols + ((cols - width) >> 1);
  const dark = new Uint8Array(rows * cols);
  for (let y = 0; y < height; y++) {
    const row = sprite[Math.floor(((y + 0.5) * sprite.length) / height)];
    for (let x = 0; x < width; x++)
      dark[first + y * cols + x] = Number(row[Math.floor(((x + 0.5) * across) / width)] === '#');
  }
  return dark;
}

/** For each cell, how many of its samples the outline covers, when that is as large as fits inside a margin. */
function darknessOf({ aspect, covers }: Outline, rows: number, cols: number, margin: number): Uint8Array {
  const width = Math.min(cols - 2 * margin, Math.floor((rows - 2 * margin) / aspect));
  const height = Math.round(width * aspect);
  if (Math.min(width, height) < LEAST_PICTURE_SIDE)
    throw new InputError(
      phrase('{rows} × {cols} is too small for this picture, which needs {limit} cells or more each way.', {
        rows,
        cols,
        limit: LEAST_PICTURE_SIDE,
      }),
    );
  const first = ((rows - height) >> 1) * cols + ((cols - width) >> 1);
  const darkness = new Uint8Array(rows * cols);
  for (let y = 0; y < height * SAMPLES; y++) {
    for (let x = 0; x < width * SAMPLES; x++) {
      if (covers((x + 0.5) / (width * SAMPLES), (y + 0.5) / (height * SAMPLES)))
        darkness[first + Math.floor(y / SAMPLES) * cols + Math.floor(x / SAMPLES)]++;
    }
  }
  return darkness;
}

/**
 * An outline as dark cells that one path can fill: a single piece, two cells wide or more, so that there is always a
 * way in and a way out. It is made of blocks of four cells, which are the darkest of those round them. None is on
 * the grid's edge.
 */
export function darkCells(outline: Outline, rows: number, cols: number, margin = 1): Uint8Array {
  const darkness = darknessOf(outline, rows, cols, Math.max(1, margin));
  const blocks = new SquareGrid(rows - 3, cols - 3);
  const cellsOf = (block: number): number[] =>
    [0, 1, cols, cols + 1].map((step) => cols + 1 + block + 3 * Math.floor(block / blocks.cols) + step);
  const shades = Uint8Array.from({ length: blocks.size }, (_, block) =>
    cellsOf(block).reduce((sum, cell) => sum + darkness[cell], 0),
  );
  const chosen = shades.map((shade, block) => {
    const around = [0, 1, 2, 3].map((side) => shades[blocks.neighbour(block, side)] ?? 0);
    return Number(shade >= SAMPLES * SAMPLES && shade >= 0.8 * Math.max(...around));
  });
  if (!chosen.includes(1)) throw new InputError(phrase('The picture is too fine to hide in a maze. Use a bolder one.'));
  joinPieces(blocks, chosen);
  const dark = new Uint8Array(rows * cols);
  for (const [block, isDark] of chosen.entries()) if (isDark) for (const cell of cellsOf(block)) dark[cell] = 1;
  return dark;
}
