import { arcPoints, type Drawing, drawWalls, fillShape, type Maze, type Paper, pathLines, strokeLine } from 'mazebox';
import { INK } from './marks.js';

// Lengths are in dots.
const USUAL_SIDE = 120;
/** In smaller cells the turns of the way run together. */
const LEAST_CELL = 4;
/** Smaller cells have no room for walls beside the way. */
const LEAST_WALLED_CELL = 8;
const MARGIN = 8;

/** The way through, small and upside down, with a dot at its start. */
export function miniKey(maze: Maze, path: readonly number[], { width, grain }: Paper): Drawing {
  const { grid } = maze;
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
