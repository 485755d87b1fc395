import {
  type Context2D,
  type Door,
  type Drawing,
  drawCheese,
  drawLetter,
  drawMouse,
  drawWalls,
  type Frame,
  fillShape,
  type Maze,
  middleOfSide,
  type Paper,
  type Point,
  pathLine,
  strokeLine,
  type WallStyle,
} from 'mazebox';
import { fitText, font } from 'mazebox/paper';
import { EDGE, MARK_ROOM, type Placing } from './room.js';

const INK = '#000000';
const FIGURE = 44;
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

/** Points half a cell apart along a path. Beads cannot be mistaken for walls, and need half the heat of a line. */
function beadsAlong({ grid }: Maze, path: readonly number[]): Point[] {
  const line = pathLine(grid, path);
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

function drawBead(context: Context2D, { cell, x, y }: Frame, [across, down]: Point): void {
  context.beginPath();
  context.arc(x + across * cell, y + down * cell, Math.max(2, cell / 8), 0, 2 * Math.PI);
  context.fill();
}

/** Gives the owner's word for one of ours. */
export type Say = (word: string) => string;

/** An arrow at a door, with the mouse or the cheese and a word beside it, on the side with more room. */
function markDoor(context: Context2D, word: 'START' | 'FINISH', [x, y]: Point, width: number, say: Say): void {
  const tip = { cell: 1, x: Math.min(Math.max(x, 10), width - 10), y };
  strokeLine(
    context,
    tip,
    [
      [0, -16],
      [0, 6],
    ],
    5,
    INK,
  );
  fillShape(
    context,
    tip,
    [
      [-10, 3],
      [10, 3],
      [0, 19],
    ],
    INK,
  );
  const away = x < width / 2 ? 1 : -1;
  (word === 'START' ? drawMouse : drawCheese)(context, {
    cell: FIGURE,
    x: tip.x + away * 42,
    y,
    ink: INK,
    fill: '#ffffff',
    line: 2.6,
  });
  const room = away > 0 ? width - tip.x : tip.x;
  if (room <= 150) return;
  const widthFor = (count: number): number => (count <= 2 ? Math.max(room - 72, 84) : 0);
  const { lines, size } = fitText(say(word), { largest: 22, smallest: 16, heavy: true, widthFor });
  Object.assign(context, { font: font(size, true), textAlign: away > 0 ? 'left' : 'right', fillStyle: INK });
  for (const [i, line] of lines.slice(0, 2).entries())
    context.fillText(line, tip.x + away * 72, y + 9 + (i - (lines.length > 1 ? 0.5 : 0)) * size);
}

function markEnds(
  context: Context2D,
  maze: Maze,
  frame: Frame,
  width: number,
  shows: (point: Point) => boolean,
  say: Say,
): void {
  const { grid, start, goals, doors } = maze;
  const mark = (cell: number, end: 'top' | 'bottom'): void => {
    if (!shows(grid.centre(cell))) return;
    const door = doors.find(([at, side]) => at === cell && side === grid.doorSide(cell, end));
    const [x, y] = door ? middleOfSide(grid, door) : grid.centre(cell);
    const beyond = frame.y + (end === 'top' ? -MARK_ROOM / 2 : grid.height * frame.cell + MARK_ROOM / 2);
    if (door && Math.abs(y - (end === 'top' ? 0 : grid.height)) < 3)
      markDoor(context, end === 'top' ? 'START' : 'FINISH', [frame.x + x * frame.cell, beyond], width, say);
    else drawLetter(context, frame, end === 'top' ? 'S' : 'E', grid.centre(cell), Math.max(0.66, 11 / frame.cell), INK);
  };
  if (start !== null) mark(start, 'top');
  for (const goal of goals) mark(goal, 'bottom');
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
  const beads = path ? beadsAlong(maze, maze.doors.length > 0 ? path : path.slice(1, -1)) : [];
  return {
    type: 'drawing',
    width: width + (paper.grain > 1 ? width % 2 : 0),
    height: 2 * Math.ceil((grid.height * cell) / 2) + 2 * room,
    angle,
    shear,
    draw(context, { top, bottom }): void {
      const window = { top, bottom, left: 0, right: width };
      const style = { ...frame, wall: wallThickness(maze, cell, paper), ink: INK, grain: paper.grain, window };
      if (solid) hatch(context, maze, solid, style, top, bottom);
      else drawWalls(context, maze, style);
      const shows = ([, down]: Point, reach: number): boolean =>
        frame.y + down * cell > top - reach && frame.y + down * cell < bottom + reach;
      context.fillStyle = INK;
      for (const bead of beads) if (shows(bead, cell)) drawBead(context, frame, bead);
      markEnds(context, maze, frame, width, (point) => shows(point, 4 * cell + MARK_ROOM), say);
    },
  };
}
