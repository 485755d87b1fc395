import { middleOfSide } from '../../maze/drawing/marks.js';
import { distanceBetween, type Point } from '../../maze/grids/grid.js';
import { isOpen, type Maze, solidMaze, toggleSide } from '../../maze/maze.js';

export type Tool = 'wall' | 'erase' | 'start' | 'end';

/** A pencil this near the middle of a thin wall means that wall. Near a corner it could mean any. */
const NEAR = 0.36;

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
  return next === maze ? maze : { ...next, code: null, label: null };
}
