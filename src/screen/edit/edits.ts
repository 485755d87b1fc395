import { middleOfSide } from '../../maze/drawing/marks.js';
import { distanceBetween, type Point } from '../../maze/grids/grid.js';
import { createGrid } from '../../maze/grids/index.js';
import { isOpen, type Maze, solidMaze, toggleSide, walledMaze } from '../../maze/maze.js';
import { drawing, type Opened } from '../mazes/open.js';

export type Tool = 'wall' | 'erase' | 'start' | 'end';

/** A pencil this near the middle of a thin wall means that wall. Near a corner it could mean any. */
const NEAR = 0.36;
const BLANK = { rows: 7, cols: 8 };

/** The side of a cell that a point is on, or -1. */
export function sideAt({ grid }: Maze, cell: number, spot: Point): number {
  const away = (side: number): number => distanceBetween(middleOfSide(grid, [cell, side]), spot);
  return (
    [...Array(grid.sides).keys()]
      .filter((side) => grid.edge(cell, side).length > 0 && away(side) < NEAR)
      .sort((a, b) => away(a) - away(b))[0] ?? -1
  );
}

function withSquare(maze: Maze, solid: Uint8Array, cell: number, wall: boolean): Maze {
  if (solid[cell] === Number(wall)) return maze;
  return {
    ...solidMaze(maze.grid.rows, maze.grid.cols, solid.with(cell, Number(wall))),
    start: maze.start,
    goals: maze.goals,
  };
}

function withSide(maze: Maze, cell: number, side: number, wall: boolean): Maze {
  const { grid, doors } = maze;
  if (grid.neighbour(cell, side) < 0) {
    const others = doors.filter((door) => door[0] !== cell || door[1] !== side);
    return others.length < doors.length === wall ? { ...maze, doors: wall ? others : [...doors, [cell, side]] } : maze;
  }
  if (isOpen(maze, cell, side) !== wall) return maze;
  const open = maze.open.slice();
  toggleSide(grid, open, cell, side);
  return { ...maze, open };
}

/** The maze after a tool is used on a cell, or on a side of it if its walls are thin. The same maze if nothing changes. */
export function edited(maze: Maze, tool: Tool, cell: number, side: number): Maze {
  const isEnd = cell === maze.start || maze.goals.includes(cell);
  let next = maze;
  if (tool === 'start' || tool === 'end') {
    if (isEnd || maze.solid?.[cell]) return maze;
    const old = tool === 'start' ? [maze.start] : maze.goals;
    next = {
      ...maze,
      ...(tool === 'start' ? { start: cell } : { goals: [cell] }),
      doors: maze.doors.filter(([at]) => !old.includes(at)),
    };
  } else if (maze.solid) next = isEnd ? maze : withSquare(maze, maze.solid, cell, tool === 'wall');
  else if (side >= 0) next = withSide(maze, cell, side, tool === 'wall');
  return next === maze ? maze : { ...next, code: null, label: null, picture: undefined };
}

/** The maze with no walls but its outer one. */
export function cleared({ grid, solid, start, goals, doors, theme, silhouette, letters }: Maze): Maze {
  if (solid) return { ...solidMaze(grid.rows, grid.cols, new Uint8Array(grid.size)), start, goals };
  const open = Uint8Array.from({ length: grid.size }, (_, cell) => grid.inner(cell));
  return { ...walledMaze(grid, open), start, goals, doors, theme, silhouette, letters };
}

/** An empty maze to draw on, of another's size and shape if one is given. */
export function blankPage(like?: Maze): Opened {
  const grid = createGrid('square', BLANK.rows, BLANK.cols);
  return drawing(cleared(like ?? { ...walledMaze(grid), start: 0, goals: [grid.size - 1] }));
}
