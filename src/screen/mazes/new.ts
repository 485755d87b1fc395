import { chooseMaze, type Wish } from '../../maze/difficulty/choose.js';
import { cellSize } from '../../maze/difficulty/labels.js';
import { freshSeed, Random } from '../../random.js';
import { fromMaze, type Opened } from './open.js';

const [MIN_CELL, MAX_CELL] = [12, 48];

/** A maze as the button would make it: for wide paper on a wide screen, and for narrow paper on an upright one. */
export function newMaze(wanted: Pick<Wish, 'difficulty' | 'shape' | 'mask'>): Opened {
  const width = innerWidth > innerHeight ? 560 : 370;
  const wish = {
    ...wanted,
    cell: cellSize(wanted.difficulty, MIN_CELL, MAX_CELL),
    minCell: MIN_CELL,
    maxHeight: 1100,
    widthAt: (): number => width,
  };
  return fromMaze(chooseMaze(wish, new Random(freshSeed())).maze);
}
