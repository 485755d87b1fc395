import { UsageError } from '../../base/errors.js';
import { goalTest, startOf } from '../ends.js';
import type { Point } from '../grids/grid.js';
import { EAST, NORTH, SOUTH, WEST } from '../grids/square.js';
import { isOpen, type Maze } from '../maze.js';
import { Scorecard } from './scorecard.js';

/** By heading: eighths of a turn, clockwise from north. */
const ACROSS = [0, 1, 1, 1, 0, -1, -1, -1];
const DOWN = [-1, -1, 0, 1, 1, 1, 0, -1];

export function requireSquares({ grid }: Maze): void {
  if (grid.shape !== 'square')
    throw new UsageError(`The mms protocol knows only square mazes, and this is a ${grid.shape} maze.`);
}

/** A micromouse. It stands in the middle of a cell or of an open side, and faces one of eight ways. */
export class Robot {
  readonly card = new Scorecard();
  heading = 0;
  cells = 0;
  quarterTurns = 0;
  /** What it had done when it first reached the cheese. */
  arrival: { cells: number; turns: number } | undefined;
  /** Called for each half step, with positions in cells from the top left. */
  onStep: ((from: Point, to: Point) => void) | undefined;
  /** In half steps from the top left, so both are odd in the middle of a cell. */
  private x: number;
  private y: number;
  private readonly home: Point;
  private readonly isGoal: (cell: number) => boolean;

  /** With `goalInPassing`, the goal counts if any part of a move runs through it, as in saved runs of version 1. */
  constructor(
    readonly maze: Maze,
    private readonly goalInPassing = false,
  ) {
    requireSquares(maze);
    const [row, col] = maze.grid.place(startOf(maze));
    this.home = [2 * col + 1, 2 * row + 1];
    [this.x, this.y] = this.home;
    this.isGoal = goalTest(maze);
    if (!this.isGoal(startOf(maze))) return;
    this.card.leave();
    this.arrive();
  }

  get place(): Point {
    return [this.x / 2, this.y / 2];
  }

  private get isHome(): boolean {
    return this.x === this.home[0] && this.y === this.home[1];
  }

  /** The cell that a half step runs through. */
  private cellOf(x: number, y: number, heading: number): number {
    return this.maze.grid.rank((2 * y + DOWN[heading]) >> 2, (2 * x + ACROSS[heading]) >> 2);
  }

  private isBlocked(x: number, y: number, heading: number): boolean {
    const across = ACROSS[heading];
    const down = DOWN[heading];
    const inColumn = (x + across) % 2 !== 0;
    const inRow = (y + down) % 2 !== 0;
    // Where neither is odd there is a post, and where both are, the middle of a cell.
    if (inColumn === inRow) return !inColumn;
    const side = inRow ? (across > 0 ? EAST : WEST) : down > 0 ? SOUTH : NORTH;
    return !isOpen(this.maze, this.cellOf(x, y, heading), side);
  }

  /** Whether anything is in the way within some half steps, looking some eighths of a turn to the right. */
  sees(eighths: number, halfSteps: number): boolean {
    const heading = (this.heading + eighths) & 7;
    for (let i = 0; i < halfSteps; i++)
      if (this.isBlocked(this.x + i * ACROSS[heading], this.y + i * DOWN[heading], heading)) return true;
    return false;
  }

  turn(eighths: number): void {
    this.heading = (this.heading + eighths) & 7;
    this.quarterTurns += Math.abs(eighths) / 2;
    this.card.turn();
  }

  private arrive(): void {
    this.card.arrive();
    this.arrival ??= { cells: this.cells, turns: this.quarterTurns };
  }

  /** Moves as far as the walls allow, and returns whether that was the whole distance. */
  move(halfSteps: number): boolean {
    if (halfSteps < 1 || this.sees(0, 1)) return false;
    if (this.isHome) this.card.leave();
    let done = 0;
    let passedGoal = false;
    for (; done < halfSteps && !this.sees(0, 1); done++) {
      const from = this.place;
      passedGoal ||= this.isGoal(this.cellOf(this.x, this.y, this.heading));
      this.x += ACROSS[this.heading];
      this.y += DOWN[this.heading];
      this.onStep?.(from, this.place);
    }
    this.cells += done / 2;
    this.card.move(done / 2);
    // As in mms, a mouse that stops on a side is in the cell to its north or east.
    const endsOnGoal = this.isGoal(this.maze.grid.rank((this.y - 1) >> 1, this.x >> 1));
    if (this.goalInPassing ? passedGoal : endsOnGoal) this.arrive();
    else if (this.isHome) this.card.abandon();
    return done === halfSteps;
  }

  reset(): void {
    [this.x, this.y] = this.home;
    this.heading = 0;
    this.card.reset();
  }
}
