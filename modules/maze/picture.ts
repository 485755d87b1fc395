import {
  type Context2D,
  type Door,
  type Drawing,
  drawRule,
  drawSilhouette,
  drawWalls,
  endsInMiddle,
  type Maze,
  type Paper,
  type Point,
  type WallStyle,
} from 'mazebox';
import { drawKey } from './key.js';
import { EDGE, type Placing } from './layout.js';
import { INK, markEnds, type Say } from './marks.js';
import { stipple } from './stipple.js';

const BOLD_OUTLINE = 5;
/** Round a weave's smaller cells, a tint would only roughen the walls. */
const LEAST_TINTED = 18;
/** The dot spacing of a silhouette's tint. */
const LIGHT: Point = [12, 6];
/** The same for block letters, and the gaps of a weave. */
const CLOSE: Point = [8, 4];
/** The same for a crayon maze's ground. */
const DENSE: Point = [4, 4];
const HATCH_PITCH = 8;

/** At 1° a level wall makes runs 57 times its thickness, so thick walls are for large cells, which have few. */
function wallThickness({ grid, crayon }: Maze, cell: number, { grain }: Paper, isKey: boolean): number {
  if (crayon) return 3;
  // On a key, the way must be much bolder than the walls.
  if (isKey && grain === 1) return cell < 24 ? 1.3 : 2;
  if (grain > 1) return grid.shape === 'square' && !grid.mask ? 2 : 2.9;
  if (cell < 7) return cell < 5 ? 1 : 2;
  return cell >= 24 ? 3 : 2;
}

/** Solid black would overheat the head, so solid squares get stripes and an outline. */
function hatch(context: Context2D, maze: Maze, solid: Uint8Array, style: WallStyle, top: number, bottom: number): void {
  const { grid } = maze;
  const width = grid.width * style.cell + 2 * EDGE;
  const pitch = style.cell < 8 ? HATCH_PITCH / 2 : HATCH_PITCH;
  drawWalls(context, maze, style);
  Object.assign(context, {
    strokeStyle: '#ffffff',
    lineWidth: (pitch - (style.cell < 8 ? 1.6 : 2)) * Math.SQRT1_2,
    lineCap: 'square',
  });
  context.beginPath();
  for (let y = Math.floor(top / pitch) * pitch; y < bottom + width; y += pitch) {
    context.moveTo(0, y);
    context.lineTo(width, y - width);
  }
  context.stroke();

  const open = new Uint8Array(grid.size);
  const doors: Door[] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    for (let side = 0; side < grid.sides; side++) {
      const next = grid.neighbour(cell, side);
      // The edge of the map is drawn as a wall, or a pencil would go round the outside.
      if (next < 0 && (cell === maze.start || maze.goals.includes(cell))) doors.push([cell, side]);
      else if (solid[next] === solid[cell]) open[cell] |= 1 << side;
    }
  }
  drawWalls(
    context,
    { ...maze, solid: null, open, doors },
    { ...style, wall: style.cell < 12 && style.grain === 1 ? 1 : 2 },
  );
}

export function mazePicture(
  maze: Maze,
  paper: Paper,
  { cell, angle, shear, room: margin }: Placing,
  say: Say,
  path?: readonly number[],
): Drawing {
  const { grid, solid } = maze;
  const room = maze.doors.length > 0 ? margin : 12;
  const width = Math.ceil(grid.width * cell) + 2 * EDGE;
  const frame = { cell, x: EDGE, y: room };
  return {
    type: 'drawing',
    width: width + (paper.grain > 1 ? width % 2 : 0),
    height: 2 * Math.ceil((grid.height * cell) / 2) + room + (endsInMiddle(maze) ? 12 : room),
    angle,
    shear,
    draw(context, { top, bottom }): void {
      const window = { top, bottom, left: 0, right: width };
      const tint = (pitch: Point) => (): void => stipple(context, pitch, top, bottom, width);
      const wall = wallThickness(maze, cell, paper, path !== undefined);
      const style = {
        ...frame,
        wall,
        ink: INK,
        grain: paper.grain,
        window,
        shade: maze.crayon ? tint(DENSE) : path || cell < LEAST_TINTED ? (): void => {} : tint(CLOSE),
      };
      const shade = tint(maze.letters ? CLOSE : LIGHT);
      drawSilhouette(context, maze, { ...frame, ink: INK, fill: '#ffffff', line: BOLD_OUTLINE, shade });
      if (solid) hatch(context, maze, solid, style, top, bottom);
      else drawWalls(context, maze, style);
      const shows = ([, down]: Point, reach: number): boolean =>
        frame.y + down * cell > top - reach && frame.y + down * cell < bottom + reach;
      if (path && maze.rule?.name !== 'jump') drawKey(context, maze, frame, path);
      drawRule(context, maze, { ...frame, ink: INK, path });
      markEnds(context, maze, { ...frame, shows: (point) => shows(point, 4 * cell) }, width, say);
    },
  };
}
