import {
  arcPoints,
  type Drawing,
  drawSign,
  drawWalls,
  fillShape,
  type Maze,
  type Paper,
  pathLines,
  strokeLine,
} from 'mazebox';
import { INK } from './marks.js';

// Lengths are in dots.
const USUAL_SIDE = 120;
/** In smaller cells the turns of the way run together. */
const LEAST_CELL = 4;
/** Smaller cells have no room for walls beside the way. */
const LEAST_WALLED_CELL = 8;
const MARGIN = 8;
/** As many arrows as fit across narrow paper. */
const MOST_JUMPS = 18;

/** The directions of the jumps, numbered and upside down. Their lines would run over each other. */
function jumpKey({ grid }: Maze, path: readonly number[]): Drawing {
  const pitch = 20;
  const width = 2 * MARGIN + pitch * (path.length - 1);
  return {
    type: 'drawing',
    width,
    height: 2 * pitch,
    draw(context): void {
      context.translate(width, 2 * pitch);
      context.scale(-1, -1);
      for (const [i, cell] of path.slice(1).entries()) {
        const [x, y] = grid.centre(path[i]).map((from, axis) => Math.sign(grid.centre(cell)[axis] - from));
        const frame = { cell: 7, x: MARGIN + (i + 0.5) * pitch, y: 1.5 * pitch };
        drawSign(context, frame, String(i + 1), [0, -2.8], i < 9 ? 2.1 : 1.7, INK);
        // biome-ignore format: a line for each shape.
        strokeLine(context, frame, [[-x, -y], [x, y], [-y * 0.8, x * 0.8], [x, y], [y * 0.8, -x * 0.8]], 2, INK);
      }
    },
  };
}

/** The way through, small and upside down, with a dot at its start. */
export function miniKey(maze: Maze, path: readonly number[], { width, grain }: Paper): Drawing {
  const { grid } = maze;
  if (maze.rule?.name === 'jump' && path.length <= MOST_JUMPS) return jumpKey(maze, path);
  const wanted = Math.max(LEAST_CELL * grain, Math.floor(USUAL_SIDE / Math.max(grid.width, grid.height)));
  const cell = Math.min(wanted, (width - 4 * MARGIN) / grid.width);
  const [wide, tall] = [grid.width, grid.height].map((side) => 2 * Math.ceil((side * cell) / 2 + MARGIN));
  const frame = { cell, x: MARGIN, y: MARGIN };
  const outerWall: Maze = { ...maze, solid: null, crayon: undefined, open: maze.open.map((_, at) => grid.inner(at)) };
  return {
    type: 'drawing',
    width: wide,
    height: tall,
    angle: 1,
    draw(context): void {
      context.translate(wide, tall);
      context.scale(-1, -1);
      const hasWalls = cell >= LEAST_WALLED_CELL * grain && !maze.solid;
      if (hasWalls || !grid.bridges)
        drawWalls(context, hasWalls ? maze : outerWall, { ...frame, wall: 1.3 * grain, ink: INK, shade: () => {} });
      for (const line of pathLines(grid, path)) strokeLine(context, frame, line, Math.max(2 * grain, cell / 4), INK);
      fillShape(context, frame, arcPoints(grid.centre(path[0]), Math.max(0.35, 4 / cell)), INK);
    },
  };
}
