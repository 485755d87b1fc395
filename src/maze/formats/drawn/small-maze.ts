import { hasEnds } from '../../ends.js';
import { distanceBetween, type Point } from '../../grids/grid.js';
import { EAST, SOUTH } from '../../grids/square.js';
import type { Door, Maze } from '../../maze.js';
import { median, type Plane, valueAt } from './plane.js';
import { cellsAlong, isInked, pointAt, SIDES, toPicture, type View } from './view.js';

// Further checks for a small maze, such as one on a card. Its few lines fix the lattice poorly, and its outer wall may
// merge with a dark table. These checks use the picture's lightness, in which the table stays dark far from the card.

/** Paper is at least this share as light as the cells' floors. */
const PAPER_SHARE = 0.55;
/** In cells: the step of a search outwards, where the search for a wall begins, and where any search ends. */
const SEARCH = { step: 0.01, from: -0.22, to: 1.6 };
/** A margin of about a cell may be a row of the maze, if another side has next to none. */
const MARGIN = { row: 0.6, none: 0.35 };
const PLACES_ALONG = [0.25, 0.375, 0.5, 0.625, 0.75];
/** A wall's inner edge is straight to within this share of its width, and a gap lies at least this much further out. */
const EDGE = { straight: 0.25, gap: 0.5, blurPixels: 1 };

/** A missed wall crosses a passage at all these places along its side, wider than any mark, within a third of a cell of it. */
const MISSED_WALL = { along: [0.22, 0.36, 0.5, 0.64, 0.78], outs: Array.from({ length: 35 }, (_, i) => (i - 17) / 50) };

/** Returns how far out of a side the paper ends, in cells, searching from some distance. */
type PaperEnd = (door: Door, along: number, from: number) => number;

function paperEnds(view: View, lightness: Plane): PaperEnd {
  const { grid } = view;
  const lightAt = (point: Point): number => valueAt(lightness, ...toPicture(view, point));
  const least = PAPER_SHARE * median(Array.from({ length: grid.size }, (_, cell) => lightAt(grid.centre(cell))));
  return (door, along, from) => {
    let out = from;
    while (out < SEARCH.to && lightAt(pointAt(grid, door, along, out)) >= least) out += SEARCH.step;
    return out;
  };
}

/** How far each point lies to one side of the straight line that the most of them are near, in pixels. */
function offsetsFromLine(points: readonly Point[], near: number): number[] {
  let best: number[] = [];
  let most = 0;
  for (const [i, first] of points.entries()) {
    for (const second of points.slice(i + PLACES_ALONG.length)) {
      const length = distanceBetween(first, second);
      const offsets = points.map(
        ([x, y]) => ((x - first[0]) * (second[1] - first[1]) - (y - first[1]) * (second[0] - first[0])) / length,
      );
      const count = offsets.filter((offset) => Math.abs(offset) <= near).length;
      if (count <= most) continue;
      best = offsets;
      most = count;
    }
  }
  return best;
}

/** Whether the edge of the paper along a side steps out at the maze's doors, and nowhere else. */
function agreesWithEdge(maze: Maze, view: View, side: number, endOf: PaperEnd): boolean {
  const cells = cellsAlong(maze.grid, side);
  const points = cells.flatMap((cell) =>
    PLACES_ALONG.map((along) =>
      toPicture(view, pointAt(maze.grid, [cell, side], along, endOf([cell, side], along, SEARCH.from))),
    ),
  );
  const wallPixels = view.wall * distanceBetween(toPicture(view, [0, 0]), toPicture(view, [1, 0]));
  const offsets = offsetsFromLine(points, EDGE.blurPixels);
  // The points run left to right or top to bottom, so outwards is positive on the first two sides.
  const outwards = side < 2 ? 1 : -1;
  return cells.every((cell, i) => {
    const offset = outwards * median(offsets.slice(i * PLACES_ALONG.length, (i + 1) * PLACES_ALONG.length));
    const isDoor = maze.doors.some((door) => door[0] === cell && door[1] === side);
    return isDoor ? offset >= EDGE.gap * wallPixels : offset <= EDGE.straight * wallPixels + EDGE.blurPixels;
  });
}

/** Whether the card's edges leave room for another reading: with one more row, or with other gaps in its outer wall. */
export function hasDoubtfulEdge(maze: Maze, view: View, lightness: Plane): boolean {
  const endOf = paperEnds(view, lightness);
  const margins = SIDES.map((side) =>
    median(cellsAlong(maze.grid, side).map((cell) => endOf([cell, side], 0.5, view.wall / 2 + 0.1))),
  );
  if (Math.min(...margins) >= MARGIN.none) return false;
  if (margins.some((margin) => margin > MARGIN.row && margin < SEARCH.to)) return true;
  // With both ends marked, no path depends on the gaps.
  if (hasEnds(maze)) return false;
  return SIDES.some((side) => margins[side] < MARGIN.none && !agreesWithEdge(maze, view, side, endOf));
}

/** Whether a line lies across a passage, a little way from where the lattice looked for it. */
export function hasMissedWall({ grid, open }: Maze, view: View): boolean {
  const isBlocked = (door: Door): boolean =>
    MISSED_WALL.along.every((along) => MISSED_WALL.outs.some((out) => isInked(view, pointAt(grid, door, along, out))));
  return [...open.keys()].some((cell) =>
    [EAST, SOUTH].some((side) => open[cell] & (1 << side) && isBlocked([cell, side])),
  );
}
