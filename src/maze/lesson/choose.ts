import { InputError } from '../../base/errors.js';
import { type Phrase, phrase } from '../../base/phrase.js';
import { Random } from '../../base/random.js';
import { CODE_SEEDS } from '../code.js';
import { generateFromSeed } from '../generate.js';
import { EAST, SOUTH } from '../grids/square.js';
import { isOpen, type Maze } from '../maze.js';
import { solve } from '../solvers/index.js';

/** A search takes some 25 seconds a cell by hand, so these make about ten minutes. */
const VISITS = { dfs: [17, 21], bfs: [22, 26] };
const MANY_VISITS = 100;
const LEAST_MORE_MOVES = 6;
/** In more rows or columns than this, a cell has no room for its number. */
const MAX_SIDE = 16;

const movesOf = (maze: Maze, algorithm: 'dfs' | 'bfs'): number => (solve(maze, algorithm).path?.length ?? 0) - 1;

/** Whether some four cells are open to each other, which looks like a room and not a loop. */
function hasRoom(maze: Maze): boolean {
  const { cols } = maze.grid;
  return maze.open.some(
    (_, cell) =>
      isOpen(maze, cell, EAST) &&
      isOpen(maze, cell, SOUTH) &&
      isOpen(maze, cell + 1, SOUTH) &&
      isOpen(maze, cell + cols, EAST),
  );
}

function suitsLesson(maze: Maze): boolean {
  const isShortEnough = (['dfs', 'bfs'] as const).every((algorithm) => {
    const { length } = solve(maze, algorithm).visited;
    return length >= VISITS[algorithm][0] && length <= VISITS[algorithm][1];
  });
  // Depth-first must back out of a dead end at least once, or the pupil never sees what the stack is for.
  const deep = movesOf(maze, 'dfs');
  return (
    isShortEnough && deep >= movesOf(maze, 'bfs') + LEAST_MORE_MOVES && solve(maze, 'dfs').visited.length > deep + 2
  );
}

/** A small maze with loops, on which depth-first search finds a clearly longer path. It has a code. */
export function lessonMaze(seed: number): Maze {
  const random = new Random(`lesson ${seed}`);
  for (;;) {
    const recipe = { shape: 'square', rows: 6, cols: 6, algorithm: 'kruskal', braid: 0.5 } as const;
    const maze = generateFromSeed(recipe, random.below(CODE_SEEDS));
    if (maze.code && !hasRoom(maze) && suitsLesson(maze)) return maze;
  }
}

/** Throws for a maze that the lesson cannot be done on. Returns a warning for each way in which it suits it badly. */
export function checkLessonMaze(maze: Maze): Phrase[] {
  const { shape, rows, cols } = maze.grid;
  if (shape !== 'square' || maze.rule || Math.max(rows, cols) > MAX_SIDE)
    throw new InputError(
      phrase('The lesson needs a maze of squares with no rule, of {limit} rows and columns at most.', {
        limit: MAX_SIDE,
      }),
    );
  if (!solve(maze).path) throw new InputError(phrase('This maze has no way through.'));
  const count = solve(maze, 'dfs').visited.length + solve(maze, 'bfs').visited.length;
  return [
    ...(movesOf(maze, 'dfs') > movesOf(maze, 'bfs')
      ? []
      : [phrase('On this maze, both searches find a path of the same length.')]),
    ...(count > MANY_VISITS
      ? [phrase('Each pupil must number {count} cells, where our own mazes have about 43.', { count })]
      : []),
  ];
}
