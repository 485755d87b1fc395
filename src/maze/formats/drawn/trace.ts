import { UnionFind } from '../../generators/union-find.js';
import { distanceBetween, type Point } from '../../grids/grid.js';
import { createGrid } from '../../grids/index.js';
import { EAST, SOUTH } from '../../grids/square.js';
import type { Door, Maze } from '../../maze.js';
import { endsByArrows } from './arrows.js';
import type { Box } from './corners.js';
import type { Ink } from './ink.js';
import type { Lattice } from './lattice.js';
import { withMarks } from './marks.js';
import { hasMargin, isPartial, SMALL_MAZE_CELLS } from './partial.js';
import type { Plane } from './plane.js';
import { hasDoubtfulEdge, hasMissedWall } from './small-maze.js';
import { FINE_SHARES, inkedPoints, isInked, toPicture, type View } from './view.js';
import { wallsOf } from './walls.js';

// Reads the maze inside one outline on a lattice, and checks that it is a maze and all of one.

/** A maze that was found in a picture. */
export interface Tracing {
  maze: Maze;
  /** The sides that may be a wall or a passage. */
  doubts: Door[];
  /** Its walls are as wide as its passages. */
  isBlocks: boolean;
  /** Where a point of the maze is in the picture. */
  toPicture(point: Point): Point;
}

/** A table, a floor plan or a lattice of twice the true pitch has a grid too, but more doubts or more filled cells than this. */
const MOST_DOUBTS = { share: 1 / 8, inAnyMaze: 4 };
const MOST_DRAWN_IN = { share: 1 / 5, inAnyMaze: 2 };
/** A cell has something drawn in it if two of these points have ink. */
const MIDDLE_SHARES = [0.3, 0.4, 0.5, 0.6, 0.7];
/** A whole page can pass for a small maze, with the true one inside its cells. Then this share of them has this many inked points. */
const BUSY = { share: 1 / 3, points: 6 };
/** A stray line is looked for at so many offsets, within this many cells of a cell's middle, and at so many points along each. */
const STRAY = { offsets: 12, reach: 0.32, points: 16 };
/** A weave's tunnels split it into more parts than this, or wall in more of its cells. */
const CONNECTED = { parts: 2, walledInShare: 1 / 4 };
/** Once the ends are known, no path depends on this many outer sides that are hidden, as by a thumb. */
const MOST_HIDDEN_OUTER_SIDES = 3;
/** Walls of this much solid black, in cells, are as wide as the passages. */
const BLOCK_WEIGHT = 0.42;

function isConnected({ grid, open }: Maze, doubts: number): boolean {
  const sets = new UnionFind(grid.size);
  const alone = open.filter((sides) => sides === 0).length;
  let parts = grid.size - alone;
  for (let cell = 0; cell < grid.size; cell++)
    for (const side of [EAST, SOUTH])
      if (open[cell] & (1 << side) && sets.join(cell, grid.through(cell, side))) parts--;
  return parts <= CONNECTED.parts + doubts && alone < CONNECTED.walledInShare * grid.size;
}

const spread = (count: number): number[] => Array.from({ length: count }, (_, i) => (i + 0.5) / count - 0.5);
const STRAY_OFFSETS = spread(STRAY.offsets);
const STRAY_POINTS = spread(STRAY.points);

/** Whether a line crosses a cell between its sides, which would mean that the lattice is wrong, or a path is drawn. */
function hasStray(view: View, cell: number): boolean {
  const [x, y] = view.grid.centre(cell);
  return STRAY_OFFSETS.some(
    (aside) =>
      Math.abs(aside) < STRAY.reach - view.wall / 2 &&
      (STRAY_POINTS.every((along) => isInked(view, [x + aside, y + along])) ||
        STRAY_POINTS.every((along) => isInked(view, [x + along, y + aside]))),
  );
}

/** The cells that have something drawn in them. Returns undefined if they show that this is no maze. */
function cellsDrawnIn(view: View): number[] | undefined {
  const { size } = view.grid;
  const isSmall = size <= SMALL_MAZE_CELLS;
  const cells: number[] = [];
  let strays = 0;
  let busy = 0;
  for (let cell = 0; cell < size; cell++) {
    if (isSmall && inkedPoints(view, cell, FINE_SHARES) >= BUSY.points && ++busy > BUSY.share * size) return undefined;
    if (inkedPoints(view, cell, MIDDLE_SHARES) < 2) continue;
    if (cells.push(cell) > Math.max(MOST_DRAWN_IN.inAnyMaze, MOST_DRAWN_IN.share * size)) return undefined;
    if (hasStray(view, cell) && ++strays > (isSmall ? 0 : 1)) return undefined;
  }
  return cells;
}

/** Returns 'partial' for a part of a maze, and undefined for what is no maze. */
export function traceOutline(lattice: Lattice, box: Box, ink: Ink, walls: Plane): Tracing | 'partial' | undefined {
  const grid = createGrid('square', box[3] - box[1], box[2] - box[0]);
  const wall = lattice.refit(box);
  const view = {
    grid,
    wall,
    walls,
    plain: ink.plain,
    all: ink.darkness,
    least: lattice.least,
    map: lattice.mapOf(box),
  };
  const mostDoubts = Math.max(MOST_DOUBTS.inAnyMaze, MOST_DOUBTS.share * grid.size);
  const { maze: unmarked, doubts = [], weight = 0 } = wallsOf(view, mostDoubts) ?? {};
  if (isPartial(unmarked, view)) return 'partial';
  const drawnIn = unmarked && doubts.length <= mostDoubts && cellsDrawnIn(view);
  if (!unmarked || !drawnIn || !isConnected(unmarked, doubts.length)) return undefined;
  if (new Map(unmarked.doors).size > Math.max(2, Math.min(grid.rows, grid.cols) / 2)) return 'partial';

  const maze = withMarks(unmarked, view, ink.hues, drawnIn);
  if (grid.size <= SMALL_MAZE_CELLS && hasDoubtfulEdge(maze, view, ink.lightness)) return 'partial';
  if (grid.size <= SMALL_MAZE_CELLS && weight <= BLOCK_WEIGHT && hasMissedWall(maze, view)) return undefined;
  const pitch = distanceBetween(toPicture(view, [0, 0]), toPicture(view, [1, 0]));
  const isUnmarked = maze.start === null && maze.goals.length === 0;
  const mayHaveArrows = isUnmarked && maze.doors.every(([, side]) => hasMargin(view, side));
  const hasEnds = maze.doors.length === 2 || (maze.start !== null && maze.goals.length > 0);
  const ignoresOuter = hasEnds && doubts.length <= MOST_HIDDEN_OUTER_SIDES;
  return {
    maze: { ...maze, ...(mayHaveArrows && endsByArrows(maze, (point) => isInked(view, point, view.all), pitch)) },
    doubts: doubts.filter((door) => !ignoresOuter || grid.neighbour(...door) >= 0),
    toPicture: (point) => toPicture(view, point),
    isBlocks: weight > BLOCK_WEIGHT,
  };
}
