import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import type { Place, Point, ShapeKind, Tiling } from './grid.js';

// A row is a ring, from the middle outwards, and columns run clockwise from the top.
// Sides 0 and 1 face outwards. The middle cell has six sides, all outwards.
const CLOCKWISE = 2;
const INWARDS = 3;
const ANTICLOCKWISE = 4;
const MAX_RINGS = 1000;

/** The cells in each ring. They double when they would be more than about 1.5 wide. */
function ringCounts(rings: number): number[] {
  const counts = [1, 6];
  for (let ring = 2; ring < rings; ring++) counts.push(counts[ring - 1] * (ring * 4 >= counts[ring - 1] ? 2 : 1));
  return counts;
}

function tile(rows: number): Tiling {
  if (rows < 2 || rows > MAX_RINGS)
    throw new InputError(phrase('A circle maze has 2 to {limit} rings (rows).', { limit: MAX_RINGS }));
  const counts = ringCounts(rows);
  const firsts = [0];
  for (const count of counts) firsts.push(firsts[firsts.length - 1] + count);
  const ringOf = new Uint16Array(firsts[rows]);
  for (let ring = 0; ring < rows; ring++) ringOf.fill(ring, firsts[ring], firsts[ring + 1]);

  const place = (cell: number): Place => [ringOf[cell], cell - firsts[ringOf[cell]]];
  const rank = (ring: number, col: number): number =>
    ring >= 0 && ring < rows && col >= 0 && col < counts[ring] ? firsts[ring] + col : -1;
  const fan = (ring: number): number => (ring + 1 < rows ? counts[ring + 1] / counts[ring] : 1);
  // Rounded, so that differences between engines in the last digit of a sine cannot change which maze is chosen.
  const round = (value: number): number => Math.round(value * 4096) / 4096;
  const point = (radius: number, turns: number): Point => [
    round(rows + radius * Math.sin(2 * Math.PI * turns)),
    round(rows - radius * Math.cos(2 * Math.PI * turns)),
  ];
  const arc = (radius: number, from: number, to: number): Point[] => {
    const pieces = Math.ceil(Math.abs(to - from) * 72);
    return Array.from({ length: pieces + 1 }, (_, i) => point(radius, from + ((to - from) * i) / pieces));
  };

  return {
    shape: 'circle',
    rows,
    cols: counts[rows - 1],
    size: firsts[rows],
    sides: 6,
    width: 2 * rows,
    height: 2 * rows,
    rank,
    place,
    neighbour(cell: number, side: number): number {
      const [ring, col] = place(cell);
      const count = counts[ring];
      if (side < fan(ring)) return rank(ring + 1, col * fan(ring) + side);
      if (side === CLOCKWISE) return rank(ring, (col + 1) % count);
      if (side === ANTICLOCKWISE) return rank(ring, (col + count - 1) % count);
      return side === INWARDS ? rank(ring - 1, Math.floor(col / fan(ring - 1))) : -1;
    },
    edge(cell: number, side: number): Point[] {
      const [ring, col] = place(cell);
      const from = col / counts[ring];
      const to = (col + 1) / counts[ring];
      const part = (to - from) / fan(ring);
      if (side < fan(ring)) return arc(ring + 1, from + side * part, from + (side + 1) * part);
      if (side === CLOCKWISE) return [point(ring + 1, to), point(ring, to)];
      if (side === ANTICLOCKWISE) return [point(ring, from), point(ring + 1, from)];
      return side === INWARDS ? arc(ring, to, from) : [];
    },
    centre(cell: number): Point {
      const [ring, col] = place(cell);
      return point(ring === 0 ? 0 : ring + 0.5, (col + 0.5) / counts[ring]);
    },
    ahead(cell: number, side: number): number {
      const ring = ringOf[cell];
      if (side < fan(ring)) return fan(ring + 1) === 1 ? 0 : -1;
      return side === INWARDS && ring > 1 && fan(ring - 1) === 1 ? INWARDS : -1;
    },
    doorSide(cell: number, end: 'top' | 'bottom'): number {
      const [ring, col] = place(cell);
      const count = counts[ring];
      const reach = Math.ceil(count / 32);
      const turned = (col + reach + (end === 'top' ? 0 : count / 2)) % count;
      return ring === rows - 1 && turned < 2 * reach ? 0 : -1;
    },
    fewestMoves: (from, to) => Math.abs(ringOf[from] - ringOf[to]),
  };
}

export const circle: ShapeKind = {
  tile,
  fit: (width, height) => [Math.floor(Math.min(width, height) / 2), 1],
};
