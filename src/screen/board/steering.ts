import { middleOfSide } from '../../maze/drawing/marks.js';
import { type Grid, hasSquares, type Point } from '../../maze/grids/grid.js';

const UP: Point = [0, -1];
const DOWN: Point = [0, 1];
const LEFT: Point = [-1, 0];
const RIGHT: Point = [1, 0];
const KEYS: Record<string, Point> = {
  arrowup: UP,
  arrowdown: DOWN,
  arrowleft: LEFT,
  arrowright: RIGHT,
  w: UP,
  s: DOWN,
  a: LEFT,
  d: RIGHT,
  q: [-1, -1.5],
  e: [1, -1.5],
  z: [-1, 1.5],
  c: [1, 1.5],
};
/** Two sides count as equally near a direction when their cosines are this close. */
const CLOSE_CALL = 0.25;

export function directionOf(event: KeyboardEvent): Point | undefined {
  return event.ctrlKey || event.metaKey ? undefined : KEYS[event.key.toLowerCase()];
}

export function isUndo({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey ? key.toLowerCase() === 'z' : /^(u|backspace)$/i.test(key);
}

/**
 * Of a set of sides, the one that lies in a direction, or -1. Hexagons and rings can have two ways that are both "up":
 * the one whose cell has had fewer `visits` is taken, so that four keys reach everything.
 */
export function sideToward(
  grid: Grid,
  cell: number,
  sides: number,
  [x, y]: Point,
  visits: (cell: number) => number = () => 0,
): number {
  const [cx, cy] = grid.centre(cell);
  const ways = [...Array(grid.sides).keys()]
    .filter((side) => sides & (1 << side))
    .map((side) => {
      const [mx, my] = middleOfSide(grid, [cell, side]);
      return { side, cosine: ((mx - cx) * x + (my - cy) * y) / Math.hypot(mx - cx, my - cy) / Math.hypot(x, y) };
    });
  const best = Math.max(...ways.map(({ cosine }) => cosine));
  const least = hasSquares(grid) ? Math.SQRT1_2 : Math.max(0.4, best - CLOSE_CALL);
  const meant = ways.filter(({ cosine }) => cosine >= least);
  const trodden = (side: number): number => visits(grid.through(cell, side));
  return meant.sort((a, b) => trodden(a.side) - trodden(b.side) || b.cosine - a.cosine)[0]?.side ?? -1;
}
