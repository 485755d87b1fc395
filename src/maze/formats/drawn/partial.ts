import type { Point } from '../../grids/grid.js';
import { EAST, SOUTH } from '../../grids/square.js';
import type { Maze } from '../../maze.js';
import { cellsAlong, isInked, pointAt, SIDES, toPicture, type View } from './view.js';

/** In a maze of up to 6×6 cells, one cell is a large share of the evidence. */
export const SMALL_MAZE_CELLS = 36;

/** Whether walls stick out of it, as they would from a part of a maze. */
function continuesOutside(view: View): boolean {
  const { grid, wall } = view;
  const sides: [length: number, at: (along: number, out: number) => Point][] = [
    [grid.cols, (along, out) => [along, -out]],
    [grid.cols, (along, out) => [along, grid.rows + out]],
    [grid.rows, (along, out) => [-out, along]],
    [grid.rows, (along, out) => [grid.cols + out, along]],
  ];
  const NEAR = [-0.06, -0.03, 0, 0.03, 0.06];
  type Offset = (by: number, out: number) => Point;
  const lines = sides.flatMap(([length, at]) =>
    [...Array(length + 1).keys()].map(
      (line): Offset =>
        (by, out) =>
          at(line + by, out),
    ),
  );
  const isStub = (at: Offset, outs: number[], flanks: number[]): boolean =>
    outs.every((out) => NEAR.some((by) => isInked(view, at(by, wall / 2 + out)))) &&
    [-1, 1].every((side) => flanks.some((by) => !isInked(view, at(side * by, wall / 2 + 0.25))));
  if (lines.filter((at) => isStub(at, [0.08, 0.2, 0.32], [0.4])).length >= 2) return true;
  // One stub is enough if it joins a wall one cell further out. The outline of a figure beside a door joins none.
  const reachesWall = (at: Offset): boolean =>
    [-1, 1].some((side) =>
      [0.2, 0.4, 0.6, 0.8, 1, 1.2].every((by) => NEAR.some((out) => isInked(view, at(side * by, 1 + out)))),
    );
  // The margin of a card beside it may be narrow.
  const margins = [0.02, 0.04, 0.06, 0.1, 0.2].map((by) => wall / 2 + by);
  return lines.some((at) => isStub(at, [0.08, 0.2, 0.32, 0.45, 0.6, 0.75], margins) && reachesWall(at));
}

/** Whether most cells along a side have ink at all of these distances outside it, measured in cells. */
function isDarkOutside(view: View, side: number, outs: number[]): boolean {
  const cells = cellsAlong(view.grid, side);
  const dark = cells.filter((cell) => outs.every((out) => isInked(view, pointAt(view.grid, [cell, side], 0.5, out))));
  return dark.length > cells.length / 2;
}

/** Whether the sheet goes on beyond a side. */
export function hasMargin(view: View, side: number): boolean {
  return !isDarkOutside(view, side, [view.wall / 2 + 0.25]);
}

/** Whether no passage leads inwards from the row along one side, which then lies outside the maze. */
function includesSealedRow({ grid, open }: Maze): boolean {
  return SIDES.some((side) => cellsAlong(grid, side).every((cell) => !(open[cell] & (1 << ((side + 2) % 4)))));
}

/** Whether one side is the edge of the sheet: there is no paper beyond it, and no wall meets it. */
function includesMargin({ grid, open }: Maze, view: View): boolean {
  if (grid.size <= SMALL_MAZE_CELLS) return false;
  return SIDES.some((side) => {
    const walls = cellsAlong(grid, side).filter((cell) => !(open[cell] & (1 << (side % 2 ? SOUTH : EAST)))).length - 1;
    return walls === 0 && isDarkOutside(view, side, [view.wall / 2 + 0.1, view.wall / 2 + 0.25]);
  });
}

/** Whether only one side has paper outside it, one cell wide. That strip may be the maze's last row or column. */
function leavesOutRow(view: View): boolean {
  const withPaper = SIDES.filter((side) => hasMargin(view, side));
  return withPaper.length === 1 && !isDarkOutside(view, withPaper[0], [0.8]) && isDarkOutside(view, withPaper[0], [1]);
}

/** Whether the picture's edge cuts off one of its corners, so that walls there would be read as gaps. */
function isCutOff(view: View): boolean {
  const { grid, walls } = view;
  const corners = [0.2, grid.cols - 0.2].flatMap((x) => [0.2, grid.rows - 0.2].map((y) => toPicture(view, [x, y])));
  return corners.some(([x, y]) => x < 0 || y < 0 || x > walls.width || y > walls.height);
}

/** Whether the traced outline is not the maze's whole outer wall. */
export function isPartial(maze: Maze | undefined, view: View): boolean {
  return (
    isCutOff(view) ||
    continuesOutside(view) ||
    (maze !== undefined && (includesMargin(maze, view) || includesSealedRow(maze))) ||
    leavesOutRow(view)
  );
}
