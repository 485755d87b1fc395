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

/** What the readers have to go by. */
interface Evidence {
  pixels: Pixels;
  options: ReadOptions;
  squares: Squares;
  asSquares: ReturnType<typeof likelihood>;
  /** The drawing's walls, or why there are none. The search is slow, so it runs only if a reader asks. */
  traced(): Tracing | Cause;
}

/** A reader returns the maze, returns undefined to pass, or throws to refuse. */
type Reader = (evidence: Evidence) => PictureMaze | undefined;

const readSureSquares: Reader = ({ squares, asSquares }) => {
  if (asSquares !== 'surely') return undefined;
  if (squares.hasDoubtfulColour) throw new UnreadPicture(COLOURED);
  return { maze: mazeOfSquares(squares) };
};

/** Tiles are tried where the walls are traced as blocks, or where nothing else is to be seen. */
const readTiles: Reader = ({ pixels, options, asSquares, traced }) => {
  const tracing = traced();
  const mayBeTiles = typeof tracing === 'object' ? tracing.isBlocks : asSquares === 'no';
  const maze = mayBeTiles && !options.invert ? mazeOfTiles(pixels) : undefined;
  return maze && { maze };
};

const readClearDrawing: Reader = ({ traced }) => {
  const tracing = traced();
  if (typeof tracing !== 'object' || tracing.doubts.length > 0) return undefined;
  return tracing.isBlocks ? { maze: solidify(tracing.maze) } : { maze: tracing.maze, tracing };
};

/** It passes if the picture could be enlarged squares, which need no guess. */
const readDoubtfulDrawing: Reader = ({ options, squares, asSquares, traced }) => {
  const tracing = traced();
  if (typeof tracing !== 'object' || (asSquares === 'perhaps' && squares.scale > 1)) return undefined;
  if (options.doubtful) return { maze: tracing.maze, tracing };
  throw inDoubt(tracing);
};

const readLikelySquares: Reader = (evidence) =>
  evidence.asSquares === 'perhaps' ? readSureSquares({ ...evidence, asSquares: 'surely' }) : undefined;

const READERS = [readSureSquares, readTiles, readClearDrawing, readDoubtfulDrawing, readLikelySquares];

/** Returns the maze in a picture. A drawing comes with its tracing. */
export function readPicture(pixels: Pixels, options: ReadOptions = {}): PictureMaze {
  const { invert = false } = options;
  const squares = squaresOf(pixels, invert);
  if (options.pixels) return { maze: mazeOfSquares(squares) };
  let result: Tracing | Cause | undefined;
  const traced = (): Tracing | Cause => {
    result ??= traceMaze(pixels, invert, squares.isPhoto);
    return result;
  };
  const evidence = { pixels, options, squares, asSquares: likelihood(squares), traced };
  for (const read of READERS) {
    const found = read(evidence);
    if (found) return found;
  }
  throw new UnreadPicture(CAUSES[traced() as Cause]);
}
