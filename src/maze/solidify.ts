import { InputError } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import { checkSize } from './limits.js';
import { isOpen, type Maze, solidMaze } from './maze.js';

function squareOf(maze: Maze, cell: number): number {
  const [row, col] = maze.grid.place(cell);
  return (2 * row + 1) * (2 * maze.grid.cols + 1) + 2 * col + 1;
}

/** The same maze in solid squares: each thin wall and each post becomes a square, so moves double. */
export function solidify(maze: Maze): Maze & { solid: Uint8Array } {
  const { grid } = maze;
  if (maze.solid) return { ...maze, solid: maze.solid };
  if (grid.shape !== 'square') {
    throw new InputError(
      phrase('This format holds only squares, and the maze is a {shape} maze. Use json, svg, png or pdf.', {
        shape: grid.shape,
      }),
    );
  }
  const rows = 2 * grid.rows + 1;
  const cols = 2 * grid.cols + 1;
  checkSize(rows, cols);
  const steps = [-cols, 1, cols, -1];
  const solid = new Uint8Array(rows * cols).fill(1);
  for (let cell = 0; cell < grid.size; cell++) {
    const square = squareOf(maze, cell);
    solid[square] = 0;
    for (let side = 0; side < 4; side++) if (isOpen(maze, cell, side)) solid[square + steps[side]] = 0;
  }
  for (const [cell, side] of maze.doors) solid[squareOf(maze, cell) + steps[side]] = 0;
  return {
    ...solidMaze(rows, cols, solid),
    solid,
    start: maze.start === null ? null : squareOf(maze, maze.start),
    goals: maze.goals.map((goal) => squareOf(maze, goal)),
  };
}

/** A path through `maze`, as the squares of `solidify(maze)`. */
export function solidifyPath(maze: Maze, path: ArrayLike<number>): number[] {
  if (maze.solid) return Array.from(path);
  const squares = Array.from(path, (cell) => squareOf(maze, cell));
  return squares.flatMap((square, i) => (i === 0 ? [square] : [(squares[i - 1] + square) / 2, square]));
}
