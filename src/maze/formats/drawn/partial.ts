import type { Point } from '../../grids/grid.js';
import { EAST, SOUTH } from '../../grids/square.js';
import type { Maze } from '../../maze.js';
import { cellsAlong, isInked, pointAt, SIDES, toPicture, type View } from './view.js';

/** In a maze of up to 6×6 cells, one cell is a large share of the evidence. */
export const SMALL_MAZE_CELLS = 36;

// The distances below are in cells. Those outwards count from the outer face of the wall.

/** A line is looked for this far to each side of where it should be. */
const NEAR = [-0.06, -0.03, 0, 0.03, 0.06];
/** Where the paper beside the maze is sampled: past the wall's blur, and just past the wall. */
const MARGIN = 0.25;
const NARROW_MARGIN = 0.1;
/** A short stub has ink at these distances, and paper at `flanks` to each side. Two of them show that the maze goes on. */
const SHORT_STUB = { outs: [0.08, 0.2, 0.32], flanks: [0.4] };
/** One long stub is enough. The margin of a card beside it may be narrow. */
const LONG_STUB = { outs: [0.08, 0.2, 0.32, 0.45, 0.6, 0.75], flanks: [0.02, 0.04, 0.06, 0.1, 0.2] };
/** A wall that a long stub joins runs for more than a cell. */
const ALONG_A_WALL = [0.2, 0.4, 0.6, 0.8, 1, 1.2];
/** A left-out row is still paper here, just short of its far wall. */
const INSIDE_NEXT_ROW = 0.8;
/** The picture may crop this much of the outer wall's corner. */
const CROPPED = 0.2;

/** Whether walls stick out of it, as they would from a part of a maze. */
function continuesOutside(view: View): boolean {
  const { grid, wall } = view;
  const sides: [length: number, at: (along: number, out: number) => Point][] = [
    [grid.cols, (along, out) => [along, -out]],
    [grid.cols, (along, out) => [along, grid.rows + out]],
    [grid.rows, (along, out) => [-out, along]],
    [grid.rows, (along, out) => [grid.cols + out, along]],
  ];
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
    [-1, 1].every((side) => flanks.some((by) => !isInked(view, at(side * by, wall / 2 + MARGIN))));
  if (lines.filter((at) => isStub(at, SHORT_STUB.outs, SHORT_STUB.flanks)).length >= 2) return true;
  // One stub is enough if it joins a wall one cell further out. The outline of a figure beside a door joins none.
  const reachesWall = (at: Offset): boolean =>
    [-1, 1].some((side) => ALONG_A_WALL.every((by) => NEAR.some((out) => isInked(view, at(side * by, 1 + out)))));
  const margins = LONG_STUB.flanks.map((by) => wall / 2 + by);
  return lines.some((at) => isStub(at, LONG_STUB.outs, margins) && reachesWall(at));
}

/** Whether most cells along a side have ink at all of these distances outside it, measured in cells. */
function isDarkOutside(view: View, side: number, outs: number[]): boolean {
  const cells = cellsAlong(view.grid, side);
  const dark = cells.filter((cell) => outs.every((out) => isInked(view, pointAt(view.grid, [cell, side], 0.5, out))));
  return dark.length > cells.length / 2;
}

/** Whether the sheet goes on beyond a side. */
export function hasMargin(view: View, side: number): boolean {
  return !isDarkOutside(view, side, [view.wall / 2 + MARGIN]);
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
    return walls === 0 && isDarkOutside(view, side, [view.wall / 2 + NARROW_MARGIN, view.wall / 2 + MARGIN]);
  });
}

/** Whether only one side has paper outside it, one cell wide. That strip may be the maze's last row or column. */
function leavesOutRow(view: View): boolean {
  const withPaper = SIDES.filter((side) => hasMargin(view, side));
  return (
    withPaper.length === 1 &&
    !isDarkOutside(view, withPaper[0], [INSIDE_NEXT_ROW]) &&
    isDarkOutside(view, withPaper[0], [1])
  );
}

/** Whether the picture's edge cuts off one of its corners, so that walls there would be read as gaps. */
function isCutOff(view: View): boolean {
  const { grid, walls } = view;
  const corners = [CROPPED, grid.cols - CROPPED].flatMap((x) =>
    [CROPPED, grid.rows - CROPPED].map((y) => toPicture(view, [x, y])),
  );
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
