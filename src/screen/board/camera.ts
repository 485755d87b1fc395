import type { Frame } from '../../maze/drawing/lines.js';
import type { Point } from '../../maze/grids/grid.js';
import type { Maze } from '../../maze/maze.js';
import { recall, remember } from '../storage.js';

/** The pixels of a cell at 100%. */
export const NATURAL_CELL = 20;
const MAX_CELL = 160;
const PADDING = 8;
/** Below this, a maze is too small to play, so it is shown at 100% and follows the player. */
const PLAYABLE_CELL = { solid: 9, thin: 14 };

const TRUE_SIZE = 'mazebox.true-size';

/** For every maze of solid squares, from now on. */
export function preferTrueSize(on: boolean): void {
  remember(TRUE_SIZE, on ? '1' : '');
}

/** Which part of a maze a board shows, in CSS pixels. */
export class Camera implements Frame {
  cell = NATURAL_CELL;
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** The size of a cell, if someone has chosen it. */
  chosen: number | 'fit' | undefined;

  constructor(private readonly maze: Pick<Maze, 'grid' | 'solid'>) {}

  get fitting(): number {
    const { grid, solid } = this.maze;
    const cell = Math.max(
      0.02,
      Math.min(MAX_CELL, (this.width - 2 * PADDING) / grid.width, (this.height - 2 * PADDING) / grid.height),
    );
    // Whole pixels keep solid squares all of one size.
    return solid && cell >= 4 ? Math.floor(cell) : cell;
  }

  get showsAll(): boolean {
    return this.cell <= this.fitting + 0.01;
  }

  /** The view as it was chosen, or else the first one. Solid squares stay at 100% when that nearly fills the board. */
  reset(playable: boolean): void {
    const { fitting, maze, chosen } = this;
    const natural = maze.solid && (recall(TRUE_SIZE) || (fitting >= NATURAL_CELL && fitting < 1.5 * NATURAL_CELL));
    const tooSmall = playable && fitting < PLAYABLE_CELL[maze.solid ? 'solid' : 'thin'];
    this.zoomTo(chosen === 'fit' ? fitting : (chosen ?? (natural || tooSmall ? NATURAL_CELL : fitting)));
  }

  toMaze([x, y]: Point): Point {
    return [(x - this.x) / this.cell, (y - this.y) / this.cell];
  }

  toBoard([x, y]: Point): Point {
    return [this.x + x * this.cell, this.y + y * this.cell];
  }

  panBy(across: number, down: number): void {
    const within = (at: number, length: number, room: number): number =>
      Math.round(
        length <= room - 2 * PADDING + 1
          ? (room - length) / 2
          : Math.min(PADDING, Math.max(room - length - PADDING, at)),
      );
    this.x = within(this.x + across, this.maze.grid.width * this.cell, this.width);
    this.y = within(this.y + down, this.maze.grid.height * this.cell, this.height);
  }

  /** What is under `about` stays there. */
  zoomTo(cell: number, about: Point = [this.width / 2, this.height / 2]): void {
    const spot = this.toMaze(about);
    this.cell = Math.min(MAX_CELL, Math.max(Math.min(this.fitting, NATURAL_CELL), cell));
    const [x, y] = this.toBoard(spot);
    this.panBy(about[0] - x, about[1] - y);
  }

  /** Pans, by at most `most`, to keep a point away from the board's edges. Returns whether the view moved. */
  follow(spot: Point, most: number = Number.POSITIVE_INFINITY): boolean {
    const [x, y] = this.toBoard(spot);
    const pull = (at: number, room: number): number =>
      Math.min(most, Math.max(0, room * 0.3 - at)) - Math.min(most, Math.max(0, at - room * 0.7));
    const before = [this.x, this.y];
    this.panBy(pull(x, this.width), pull(y, this.height));
    return before[0] !== this.x || before[1] !== this.y;
  }
}
