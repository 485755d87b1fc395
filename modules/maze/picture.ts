import {
  type Context2D,
  type Door,
  type Drawing,
  drawSilhouette,
  drawWalls,
  type Frame,
  type Maze,
  type Paper,
  type Point,
  pathLines,
  type WallStyle,
} from 'mazebox';
import { EDGE, MARK_ROOM, type Placing } from './layout.js';
import { INK, markEnds, type Say } from './marks.js';

const BOLD_OUTLINE = 5;
/** Round a weave's smaller cells, a tint would only roughen the walls. */
const LEAST_TINTED = 23;
/** The dot spacing of the two tints: a silhouette's body, and the narrow gaps of a weave. */
const [LIGHT, CLOSE]: Point[] = [
  [12, 6],
  [8, 4],
];
const HATCH_PITCH = 8;

/** At 1° a level wall makes runs 57 times its thickness, so thick walls are for large cells, which have few. */
function wallThickness({ grid }: Maze, cell: number, { grain }: Paper): number {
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

/** Fills the path that has been traced with dots, so that it is not taken for a passage. */
function stipple(context: Context2D, [across, down]: Point, top: number, bottom: number, width: number): void {
  context.save();
  context.clip();
  context.fillStyle = INK;
  context.beginPath();
  for (let row = Math.floor(top / down); row * down < bottom; row++)
    for (let x = ((row % 2) * across) / 2; x < width; x += across) context.rect(x, row * down, 2, 2);
  context.fill();
  context.restore();
}

/** Points half a cell apart along a line. Beads cannot be mistaken for walls, and need half the heat of a line. */
function beadsAlong(line: readonly Point[]): Point[] {
  const beads: Point[] = [];
  let owed = 0;
  for (let i = 1; i < line.length; i++) {
    const [[fromX, fromY], [toX, toY]] = [line[i - 1], line[i]];
    const length = Math.hypot(toX - fromX, toY - fromY);
    for (; owed <= length + 1e-6; owed += 0.5)
      beads.push([fromX + ((toX - fromX) * owed) / length, fromY + ((toY - fromY) * owed) / length]);
    owed -= length;
  }
  return beads;
}

/** An end with no door has a mark in its cell, so the beads stop short of it. */
function beadsOf({ grid, doors }: Maze, path: readonly number[]): Point[] {
  const hasDoor = (cell: number | undefined): boolean => doors.some(([at]) => at === cell);
  return pathLines(grid, path.slice(hasDoor(path[0]) ? 0 : 1, hasDoor(path.at(-1)) ? undefined : -1)).flatMap(
    beadsAlong,
  );
}

function drawBead(context: Context2D, { cell, x, y }: Frame, [across, down]: Point, radius: number): void {
  context.beginPath();
  context.arc(x + across * cell, y + down * cell, radius, 0, 2 * Math.PI);
  context.fill();
}

export function mazePicture(
  maze: Maze,
  paper: Paper,
  { cell, angle, shear }: Placing,
  say: Say,
  path?: readonly number[],
): Drawing {
  const { grid, solid } = maze;
  const room = maze.doors.length > 0 ? MARK_ROOM : 12;
  const width = Math.ceil(grid.width * cell) + 2 * EDGE;
  const frame = { cell, x: EDGE, y: room };
  const beads = path ? beadsOf(maze, path) : [];
  // Fat beads make a hidden picture stand out.
  const radius = Math.max(2, cell / (maze.picture ? 5 : 8));
  return {
    type: 'drawing',
    width: width + (paper.grain > 1 ? width % 2 : 0),
    height: 2 * Math.ceil((grid.height * cell) / 2) + 2 * room,
    angle,
    shear,
    draw(context, { top, bottom }): void {
      const window = { top, bottom, left: 0, right: width };
      const tint = (pitch: Point) => (): void => stipple(context, pitch, top, bottom, width);
      const wall = wallThickness(maze, cell, paper);
      const style = {
        ...frame,
        wall,
        ink: INK,
        grain: paper.grain,
        window,
        shade: cell < LEAST_TINTED * paper.grain ? (): void => {} : tint(CLOSE),
      };
      drawSilhouette(context, maze, { ...frame, ink: INK, fill: '#ffffff', line: BOLD_OUTLINE, shade: tint(LIGHT) });
      if (solid) hatch(context, maze, solid, style, top, bottom);
      else drawWalls(context, maze, style);
      const shows = ([, down]: Point, reach: number): boolean =>
        frame.y + down * cell > top - reach && frame.y + down * cell < bottom + reach;
      context.fillStyle = INK;
      for (const bead of beads) if (shows(bead, cell)) drawBead(context, frame, bead, radius);
      markEnds(context, maze, { ...frame, shows: (point) => shows(point, 4 * cell) }, width, say);
    },
  };
}
