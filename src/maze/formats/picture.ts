import { InputError } from '../../errors.js';
import { counted } from '../../words.js';
import { type Maze, placeName } from '../maze.js';
import { solidify } from '../solidify.js';
import { type Tracing, traceMaze } from './drawn/index.js';
import { usualWidths } from './drawn/runs.js';
import type { ReadOptions } from './format.js';
import { mazeOfSquares, type Pixels, type Squares, squaresOf, WALL } from './image.js';
import { mazeOfTiles } from './tiles.js';

// Decides whether a picture is made of squares, or is a drawing of lines.

const OFFER = 'If each pixel is meant as a square, give --pixels.';
const NO_GRID = `This is no maze that mazebox can trace: it finds no grid of square cells with a wall all round. Round, hexagonal and woven mazes cannot be read. Show the whole maze, flat, sharp and evenly lit. ${OFFER}`;
/** A picture with fewer squares across than this is too small to be a drawing of anything else. */
const LEAST_DRAWING = 64;

export interface PictureMaze {
  maze: Maze;
  tracing?: Tracing;
}

function inDoubt({ maze: { grid }, doubts }: Tracing): InputError {
  return new InputError(
    `The picture shows a maze of ${grid.rows} × ${grid.cols} cells, with ${counted(doubts.length, 'wall')} in doubt, the first at ${placeName(grid, doubts[0][0])}. Use a clearer picture, or open it on the screen and mend it there. ${OFFER}`,
  );
}

/** How sure it is that each square of a picture is a square of a maze. */
function standing({ rows, cols, kinds, scale, isShaded, hasEnds }: Squares): 'surely' | 'perhaps' | 'no' {
  if (hasEnds) return 'surely';
  const walls = kinds.map((kind) => Number(kind === WALL));
  const { wall, gap } = usualWidths({ width: cols, height: rows, data: walls }, 1);
  const isClean = scale > 1 || !isShaded;
  if (gap < 2 * wall && wall < 2 * gap && (wall === 1 || scale > 1) && isClean) return 'surely';
  const isLineArt = gap >= 2 * wall && scale < 4;
  return Math.max(rows, cols) < LEAST_DRAWING || (isClean && !isLineArt) ? 'perhaps' : 'no';
}

/** The maze in a picture. A drawing comes with its tracing. */
export function readPicture(
  pixels: Pixels,
  { invert = false, pixels: asPixels, doubtful }: ReadOptions = {},
): PictureMaze {
  const squares = squaresOf(pixels, invert);
  if (asPixels) return { maze: mazeOfSquares(squares) };
  const asSquares = squares.isPhoto ? 'no' : standing(squares);
  const tracing = asSquares === 'surely' ? undefined : traceMaze(pixels, invert);
  const tiled = !invert && (tracing ? tracing.isBlocks : asSquares === 'no') && mazeOfTiles(pixels);
  if (tiled) return { maze: tiled };
  if (tracing?.doubts.length === 0)
    return tracing.isBlocks ? { maze: solidify(tracing.maze) } : { maze: tracing.maze, tracing };
  if (tracing && (asSquares === 'no' || squares.scale === 1)) {
    if (doubtful) return { maze: tracing.maze, tracing };
    throw inDoubt(tracing);
  }
  if (asSquares === 'no') throw new InputError(NO_GRID);
  return { maze: mazeOfSquares(squares) };
}
