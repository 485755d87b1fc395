import type { PlainContext2D } from '../../base/context-2d.js';
import { isRectangle } from '../grids/grid.js';
import { EAST, NORTH, SOUTH, WEST } from '../grids/square.js';
import { isOpen, type Maze } from '../maze.js';
import { traceCrayon } from './crayon.js';
import { type Frame, traceLine } from './lines.js';
import { traceWeaveGround, traceWeaveWalls } from './weave.js';

/** Between the passages of a weave, and of a crayon maze. */
const GROUND = '#b9c6ce';
const LAWN = '#a9d98e';

export interface WallStyle extends Frame {
  /** The thickness of a thin wall. */
  wall: number;
  ink: string;
  /** Horizontal and vertical edges are snapped to multiples of this, which keeps them sharp. */
  grain?: number;
  /** Shades the current path, which is the background between a weave's passages. Without it, that is filled grey. */
  shade?(): void;
  /** The part of the surface that shows. What lies outside may be left out. */
  window?: { left: number; top: number; right: number; bottom: number };
}

interface Span {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** Calls `draw` for each unbroken run, from its first place to the one after its last. */
function eachRun(
  from: number,
  to: number,
  has: (at: number) => boolean,
  draw: (first: number, after: number) => void,
): void {
  for (let at = from; at < to; at++) {
    const first = at;
    while (at < to && has(at)) at++;
    if (at > first) draw(first, at);
  }
}

/** The rows and columns of a rectangle that show. */
function spanOf({ grid }: Maze, { window, cell, x, y }: WallStyle): Span {
  if (!window) return { top: 0, bottom: grid.rows, left: 0, right: grid.cols };
  return {
    top: Math.max(0, Math.floor((window.top - y) / cell) - 1),
    bottom: Math.min(grid.rows, Math.ceil((window.bottom - y) / cell) + 1),
    left: Math.max(0, Math.floor((window.left - x) / cell) - 1),
    right: Math.min(grid.cols, Math.ceil((window.right - x) / cell) + 1),
  };
}

function drawRectangle(context: PlainContext2D, maze: Maze, style: WallStyle, doors: ReadonlySet<number>): void {
  const {
    grid: { rows, cols },
    solid,
    open,
  } = maze;
  const { cell, x, y, grain = 1 } = style;
  const { top, bottom, left, right } = spanOf(maze, style);
  const wall = solid ? 0 : style.wall;
  const snap = (value: number): number => Math.round((value - wall / 2) / grain) * grain;
  const bar = (fromCol: number, fromRow: number, toCol: number, toRow: number): void => {
    const barX = snap(x + fromCol * cell);
    const barY = snap(y + fromRow * cell);
    context.fillRect(barX, barY, snap(x + toCol * cell) - barX + wall, snap(y + toRow * cell) - barY + wall);
  };
  const inner = (at: number, side: number): boolean => (open[at] & (1 << side)) === 0;
  const outer = (at: number, side: number): boolean => !doors.has(at * 8 + side);
  context.fillStyle = style.ink;
  if (solid) {
    for (let row = top; row < bottom; row++) {
      eachRun(
        left,
        right,
        (col) => solid[row * cols + col] === 1,
        (first, after) => bar(first, row, after, row + 1),
      );
    }
    return;
  }
  for (let row = top; row <= bottom; row++) {
    const has = (col: number): boolean =>
      row === rows ? outer((row - 1) * cols + col, SOUTH) : (row > 0 ? inner : outer)(row * cols + col, NORTH);
    eachRun(left, right, has, (first, after) => bar(first, row, after, row));
  }
  for (let col = left; col <= right; col++) {
    const has = (row: number): boolean =>
      col === cols ? outer(row * cols + col - 1, EAST) : (col > 0 ? inner : outer)(row * cols + col, WEST);
    eachRun(top, bottom, has, (first, after) => bar(col, first, col, after));
  }
}

/** Draws the walls of any maze, on paper or on a screen. */
export function drawWalls(context: PlainContext2D, maze: Maze, style: WallStyle): void {
  const { grid } = maze;
  const doors = new Set(maze.doors.map(([cell, side]) => cell * 8 + side));
  const { window, shade = (): void => context.fill() } = style;
  const pen = { strokeStyle: style.ink, lineWidth: style.wall, lineCap: 'round', lineJoin: 'round' };
  if (maze.crayon && !maze.solid) {
    Object.assign(context, { ...pen, fillStyle: LAWN }).beginPath();
    traceCrayon(context, maze, style, 'ground');
    shade();
    context.beginPath();
    traceCrayon(context, maze, style, 'walls');
    context.stroke();
    return;
  }
  if (isRectangle(grid)) {
    drawRectangle(context, maze, style, doors);
    return;
  }
  const showing = [...maze.open.keys()].filter((cell) => {
    const down = style.y + grid.centre(cell)[1] * style.cell;
    return !window || (down >= window.top - 2 * style.cell && down <= window.bottom + 2 * style.cell);
  });
  const weaves = grid.shape === 'weave';
  if (weaves) {
    context.fillStyle = GROUND;
    context.beginPath();
    for (const cell of showing) traceWeaveGround(context, maze, style, cell);
    shade();
  }
  Object.assign(context, pen);
  context.beginPath();
  for (const cell of showing) {
    if (weaves) traceWeaveWalls(context, maze, style, cell);
    for (let side = 0; !weaves && side < grid.sides; side++) {
      const drawnAlready = grid.neighbour(cell, side) > cell;
      if (!drawnAlready && !isOpen(maze, cell, side) && !doors.has(cell * 8 + side))
        traceLine(context, style, grid.edge(cell, side));
    }
  }
  context.stroke();
}
