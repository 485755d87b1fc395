import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { ART_WIDTH, crossingsOf, isInside, type Part } from '../art/art.js';
import { PICTURES, type Picture, type PictureName } from '../art/pictures.js';
import { SCENES } from '../art/scenes.js';
import type { Frame } from '../drawing/lines.js';
import { outlineOf } from '../drawing/marks.js';
import { distanceBetween, type Grid, type Point, type Tiling } from '../grids/grid.js';
import { createGrid, type Shape } from '../grids/index.js';

// A silhouette's maze is the cells that lie wholly inside its picture, with a lane in at the top and out at the bottom.

/** What a cell has in it. */
const NOTHING = 0;
const BODY = 1;
const OUTLINE = 2;
const FEATURE = 3;
/** In cells: the room between a wall and a line of the picture, and between the points at which a line is looked for. */
const CLEARANCE = 0.06;
const STEP = 0.2;
const LEAST_CELLS = 2;
const USUAL_LANE = { top: 0.3, bottom: 0.7 };

/** The most that a picture with doorways is drawn taller, to hold more cells. */
export const MAX_STRETCH = 1.35;

/** The drawing of a silhouette on a grid. One with doorways is stretched to the grid's height. */
export function pictureOn(
  name: PictureName,
  doorways: boolean | undefined,
  grid: Pick<Tiling, 'width' | 'height'>,
): Picture {
  if (!doorways) return PICTURES[name];
  const { height, behind, body, front } = SCENES[name].picture;
  const stretch = Math.max(1, Math.min(MAX_STRETCH, (grid.height * ART_WIDTH) / grid.width / height));
  const taller = ({ points, fill }: Part): Part => ({ fill, points: points.map(([x, y]) => [x, y * stretch]) });
  return { height: height * stretch, behind: behind.map(taller), body: taller(body), front: front.map(taller) };
}

/** Where a picture lies on a grid, in cells. */
export function frameOf({ height }: Picture, grid: Pick<Tiling, 'width' | 'height'>): Frame {
  const cell = Math.min(grid.width / ART_WIDTH, grid.height / height);
  return { cell, x: (grid.width - cell * ART_WIDTH) / 2, y: (grid.height - cell * height) / 2 };
}

function pointsAlong({ points }: Part): Point[] {
  return points.slice(1).flatMap(([x, y], i) => {
    const steps = Math.ceil(distanceBetween(points[i], [x, y]) / STEP);
    const across = x - points[i][0];
    const down = y - points[i][1];
    return Array.from({ length: steps }, (_, n): Point => [x - (across * n) / steps, y - (down * n) / steps]);
  });
}

function contentsOf(picture: Picture, tiling: Tiling): Uint8Array {
  const { cell: unit, x: left, y: top } = frameOf(picture, tiling);
  const parts = [...picture.behind, picture.body, ...picture.front].map((part) => ({
    ...part,
    points: part.points.map(([x, y]): Point => [left + x * unit, top + y * unit]),
  }));
  const lines = parts.map(pointsAlong);
  const body = picture.behind.length;
  const rows = new Map<number, { crossings: number[]; near: Point[] }[]>();
  return Uint8Array.from({ length: tiling.size }, (_, cell) => {
    const [x, y] = tiling.centre(cell);
    const row =
      rows.get(y) ??
      parts.map((part, i) => ({
        crossings: crossingsOf(part, y),
        near: lines[i].filter(([, down]) => Math.abs(down - y) < 1),
      }));
    rows.set(y, row);
    const corners = outlineOf(tiling, cell);
    const [[west, east], [north, south]] = [0, 1].map((axis) => {
      const along = corners.map((corner) => corner[axis]);
      return [Math.min(...along) - CLEARANCE, Math.max(...along) + CLEARANCE];
    });
    const crosses = (part: number): boolean =>
      row[part].near.some(([px, py]) => px > west && px < east && py > north && py < south);
    const isIn = (part: number): boolean => isInside(row[part].crossings, x);
    const meets = (from: number, to: number): boolean =>
      row.slice(from, to).some((_part, i) => crosses(from + i) || isIn(from + i));
    if (meets(body + 1, parts.length)) return FEATURE;
    if (isIn(body) && !crosses(body)) return BODY;
    if (meets(0, body)) return FEATURE;
    return crosses(body) ? OUTLINE : NOTHING;
  });
}

function largestPiece(tiling: Tiling, contents: Uint8Array): number[] {
  const seen = contents.map((content) => Number(content !== BODY));
  let largest: number[] = [];
  for (let first = seen.indexOf(0); first >= 0; first = seen.indexOf(0, first)) {
    const piece = [first];
    seen[first] = 1;
    for (const cell of piece) {
      for (let side = 0; side < tiling.sides; side++) {
        const next = tiling.neighbour(cell, side);
        if (seen[next] === 0 && ++seen[next]) piece.push(next);
      }
    }
    if (piece.length > largest.length) largest = piece;
  }
  return largest;
}

/**
 * The cells of the best lane, from the outside in. That is the one nearest the doorway, which is given in cells from the
 * left. With no doorway, it is a short one that spares the features.
 */
function laneAt(
  end: 'top' | 'bottom',
  tiling: Tiling,
  contents: Uint8Array,
  mask: Uint8Array,
  doorway?: number,
): number[] {
  const { rows, cols, shape } = tiling;
  const wide = shape === 'triangle' ? 2 : 1;
  let best = { cost: Number.POSITIVE_INFINITY, lane: [0] };
  for (let col = 0; col + wide <= cols; col++) {
    const lane: number[] = [];
    let cost = Math.abs((col + wide / 2) / cols - (doorway === undefined ? USUAL_LANE[end] : doorway / cols));
    for (let i = 0; i < rows && cost < best.cost; i++) {
      const row = end === 'top' ? i : rows - 1 - i;
      const cells = Array.from({ length: wide }, (_, n) => tiling.rank(row, col + n));
      if (lane.length === 0 && cells.every((cell) => contents[cell] === NOTHING)) continue;
      lane.push(...cells);
      if (doorway === undefined) cost += cells.some((cell) => contents[cell] === FEATURE) ? 10 : 1;
      if (!cells.some((cell) => mask[cell])) continue;
      if (cost < best.cost) best = { cost, lane };
      break;
    }
  }
  return best.lane;
}

/** The grid of a silhouette. Only the mouths of its lanes can have doors. */
export function framedGrid(shape: Shape, rows: number, cols: number, name: PictureName, doorways?: boolean): Grid {
  const mouths = { top: [0], bottom: [0] };
  const grid = createGrid(shape, rows, cols, (tiling) => {
    const picture = pictureOn(name, doorways, tiling);
    const { cell: unit, x } = frameOf(picture, tiling);
    const contents = contentsOf(picture, tiling);
    const piece = largestPiece(tiling, contents);
    if (piece.length < LEAST_CELLS)
      throw new InputError(phrase('The silhouette has room for too few cells. Use more rows and columns.'));
    const mask = new Uint8Array(tiling.size);
    for (const cell of piece) mask[cell] = 1;
    const [top, bottom] = (['top', 'bottom'] as const).map((end) =>
      laneAt(end, tiling, contents, mask, doorways ? x + unit * SCENES[name].doorways[end] : undefined),
    );
    for (const cell of [...top, ...bottom]) mask[cell] = 1;
    Object.assign(mouths, { top, bottom });
    return mask;
  });
  const doorSide = (cell: number, end: 'top' | 'bottom'): number => {
    const [row, col] = grid.place(cell);
    return mouths[end].includes(row * cols + col) ? grid.doorSide(cell, end) : -1;
  };
  return { ...grid, doorSide };
}
