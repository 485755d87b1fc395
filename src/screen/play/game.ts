import { goalTest, startOf } from '../../maze/ends.js';
import { type Point, sideTowards } from '../../maze/grids/grid.js';
import { cellBetween } from '../../maze/grids/weave.js';
import { type Maze, openNeighbours } from '../../maze/maze.js';
import { flood } from '../../maze/solvers/search.js';
import { sideToward } from '../board/steering.js';

const HINT_MOVES = 6;
/** A finger may run this far ahead of the figure. Any further, and the game would do the solving. */
const REACH = 5;

function isStraight({ grid }: Maze, way: readonly number[]): boolean {
  const first = sideTowards(grid, way[0], way[1]);
  if (grid.bridges) return way.slice(1).every((cell, i) => grid.neighbour(way[i], first) === cell);
  return way[way.length - 1] - way[0] === (way.length - 1) * (way[1] - way[0]);
}

/** One game in a maze. The figure only ever moves through open sides. */
export class Game {
  /** Every cell stood on, in order. */
  readonly trail: number[];
  readonly visits = new Map<number, number>();
  /** -1 if there is no way through. */
  readonly fewest: number;
  hint: number[] = [];
  private startedAt: number | undefined;
  private endedAt: number | undefined;
  /** The trail's length before each action, so that a run is undone as one. */
  private readonly actions: number[] = [];
  private readonly toGoal: ReturnType<typeof flood>;
  private readonly isGoal: (cell: number) => boolean;

  constructor(readonly maze: Maze) {
    this.trail = [startOf(maze)];
    this.visits.set(this.cell, 1);
    this.toGoal = flood(maze, maze.goals);
    this.fewest = this.toGoal.distance[this.cell];
    this.isGoal = goalTest(maze);
  }

  get cell(): number {
    return this.trail[this.trail.length - 1];
  }

  get moves(): number {
    return this.trail.length - 1;
  }

  get won(): boolean {
    return this.endedAt !== undefined;
  }

  /** From the first move. */
  get ms(): number {
    return this.startedAt === undefined ? 0 : (this.endedAt ?? performance.now()) - this.startedAt;
  }

  private walk(cells: readonly number[]): boolean {
    if (this.won || cells.length === 0) return false;
    this.startedAt ??= performance.now();
    this.actions.push(this.trail.length);
    for (const cell of cells) {
      this.trail.push(cell);
      this.visits.set(cell, (this.visits.get(cell) ?? 0) + 1);
      if (!this.isGoal(cell)) continue;
      this.endedAt = performance.now();
      break;
    }
    this.hint = this.hint.includes(this.cell) ? this.hint.slice(this.hint.indexOf(this.cell) + 1) : [];
    return true;
  }

  /** One move, or with `run` on to the next junction. False for a bump into a wall. */
  steer(direction: Point, run: boolean): boolean {
    const { maze, cell } = this;
    const side = sideToward(maze.grid, cell, maze.open[cell], direction, (next) => this.visits.get(next) ?? 0);
    if (side < 0) return false;
    const way = [cell, maze.grid.through(cell, side)];
    while (run && way[way.length - 1] !== cell) {
      const onward = openNeighbours(maze, way[way.length - 1]).filter((next) => next !== way[way.length - 2]);
      if (onward.length !== 1) break;
      way.push(onward[0]);
    }
    return this.walk(way.slice(1));
  }

  /** Walks to a cell that is a few moves away, or in a straight line. */
  approach(wanted: number): boolean {
    const { maze } = this;
    // A finger on the bridge ahead means the way under it.
    const target =
      openNeighbours(maze, this.cell).find(
        (next) => wanted >= 0 && cellBetween(maze.grid, this.cell, next) === wanted,
      ) ?? wanted;
    let ways = [[this.cell]];
    const seen = new Set([this.cell]);
    for (let moves = 1; ways.length > 0 && !seen.has(target); moves++) {
      ways = ways.flatMap((way) =>
        openNeighbours(maze, way[way.length - 1])
          .filter((next) => !seen.has(next) && seen.add(next))
          .map((next) => [...way, next]),
      );
      if (moves > REACH) ways = ways.filter((way) => isStraight(maze, way));
    }
    return this.walk(ways.find((way) => way[way.length - 1] === target)?.slice(1) ?? []);
  }

  undo(): void {
    if (!this.won) this.trail.length = this.actions.pop() ?? 1;
    this.hint = [];
  }

  showHint(): void {
    const { predecessor } = this.toGoal;
    this.hint = [];
    for (let cell = predecessor[this.cell]; cell >= 0 && this.hint.length < HINT_MOVES; cell = predecessor[cell])
      this.hint.push(cell);
  }
}
