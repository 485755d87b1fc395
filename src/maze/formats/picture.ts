import { InputError } from '../../base/errors.js';
import { type Phrase, phrase, pluralPhrase } from '../../base/phrase.js';
import { type Maze, placeName } from '../maze.js';
import { solidify } from '../solidify.js';
import type { Cause } from './drawn/directions.js';
import { traceMaze } from './drawn/index.js';
import { usualWidths } from './drawn/runs.js';
import type { Tracing } from './drawn/trace.js';
import type { ReadOptions } from './format.js';
import type { Pixels } from './image.js';
import { isWall, mazeOfSquares, type Squares, squaresOf } from './squares.js';
import { mazeOfTiles } from './tiles.js';

// Decides whether a picture is made of squares, or is a drawing of lines.

const CAUSES: Record<Cause, Phrase> = {
  noLines: phrase('This is no maze: the picture has too few lines. If there is one in it, take it from closer.'),
  hexagonal: phrase('Its cells are hexagons or triangles. Only a maze of square cells can be read from a picture.'),
  round: phrase('Its lines are curved, as in a round or a freehand maze. Only a maze of square cells can be read.'),
  uneven: phrase('Its walls keep to no even grid, as when drawn freehand. Use a clean, printed maze of square cells.'),
  partial: phrase('Only part of the maze can be made out: its outer wall is not whole. Show all four sides of it.'),
  detailed: phrase('The picture has too much fine detail to search. Crop it to the maze, or make it smaller.'),
  coarse: phrase('Its cells are too small to make out. Take it from closer, or scan it more finely.'),
};
const COLOURED = phrase(
  'The picture has many coloured squares among its dark ones, which may be walls or a path. Use one without them.',
);
/** A clean picture with fewer squares across than this is too small to be a drawing of anything else. */
const LEAST_DRAWING = 64;
/** Shapes that are all drawn in blocks of this many pixels are so on purpose. */
const LEAST_BLOCK = 3;

export interface PictureMaze {
  maze: Maze;
  tracing?: Tracing;
}

/**
 * The picture was refused, but can be read with the option `pixels`, which the command line and the screen both offer.
 */
export class UnreadPicture extends InputError {}

function inDoubt({ maze: { grid }, doubts }: Tracing): UnreadPicture {
  return new UnreadPicture(
    phrase(
      'The picture shows a maze of {rows} × {cols} cells, with {walls} in doubt, the first at {place}. Use a clearer picture, or open it on the screen and mend it there.',
      {
        rows: grid.rows,
        cols: grid.cols,
        walls: pluralPhrase(doubts.length, '{count} wall', '{count} walls'),
        place: placeName(grid, doubts[0][0]),
      },
    ),
  );
}

/** How sure it is that each square of a picture is a square of a maze. */
function likelihood({ rows, cols, kinds, scale, isShaded, isPhoto, hasOurEnds }: Squares): 'surely' | 'perhaps' | 'no' {
  if (isPhoto) return 'no';
  if (hasOurEnds) return 'surely';
  if (isShaded && scale === 1) return 'no';
  const { wall, gap } = usualWidths({ width: cols, height: rows, data: kinds }, isWall);
  const isEven = gap < 2 * wall && wall < 2 * gap;
  if (isEven && (wall === 1 || scale >= LEAST_BLOCK)) return 'surely';
  if (Math.max(rows, cols) < LEAST_DRAWING) return 'perhaps';
  // In a logo or a screenshot the shapes are many pixels wide, and in line art the gaps are.
  return scale > LEAST_BLOCK || gap === 1 || (scale === LEAST_BLOCK && gap < 2 * wall) ? 'perhaps' : 'no';
}

/** The maze in a picture. A drawing comes with its tracing. */
export function readPicture(
  pixels: Pixels,
  { invert = false, pixels: asPixels, doubtful }: ReadOptions = {},
): PictureMaze {
  const squares = squaresOf(pixels, invert);
  if (asPixels) return { maze: mazeOfSquares(squares) };
  const asSquares = likelihood(squares);
  const traced = asSquares === 'surely' ? undefined : traceMaze(pixels, invert, squares.isPhoto);
  const tracing = typeof traced === 'object' ? traced : undefined;
  const tiled = !invert && (tracing ? tracing.isBlocks : asSquares === 'no') && mazeOfTiles(pixels);
  if (tiled) return { maze: tiled };
  if (tracing?.doubts.length === 0)
    return tracing.isBlocks ? { maze: solidify(tracing.maze) } : { maze: tracing.maze, tracing };
  if (tracing && (asSquares === 'no' || squares.scale === 1)) {
    if (doubtful) return { maze: tracing.maze, tracing };
    throw inDoubt(tracing);
  }
  if (asSquares === 'no') throw new UnreadPicture(CAUSES[traced as Cause]);
  if (squares.hasDoubtfulColour) throw new UnreadPicture(COLOURED);
  return { maze: mazeOfSquares(squares) };
}
