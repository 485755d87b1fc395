import { startOf } from '../../maze/ends.js';
import { type Point, sideTowards } from '../../maze/grids/grid.js';
import { cellBetween } from '../../maze/grids/weave.js';
import type { Maze } from '../../maze/maze.js';
import { type Moves, movesOf, nextCells } from '../../maze/rules/moves.js';
import { hasOwnMoves } from '../../maze/rules/rule.js';
import { Queue } from '../../maze/solvers/queue.js';
import { flood } from '../../maze/solvers/search.js';
import { searchTrails } from '../../maze/solvers/trail-search.js';
import { sideToward } from '../board/steering.js';

const HINT_MOVES = 6;
/** A finger may run this far ahead of the figure. Any further, and the game would do the solving. */
const REACH = 5;

function isStraight({ grid }: Maze, way: readonly number[]): boolean {
  const first = sideTowards(grid, way[0], way[1]);
  if (grid.bridges) return way.slice(1).every((cell, i) => grid.neighbour(way[i], first) === cell);
  return way[way.length - 1] - way[0] === (way.length - 1) * (way[1] - way[0]);
}

/** One game in a maze. The figure makes only the moves that the maze's rule allows. */
export class Game {
  /** Every cell stood on, in order. */
  readonly trail: number[];
  readonly visits = new Map<number, number>();
  /** -1 if there is no way through. */
  readonly fewest: number;
  hint: number[] = [];
  /** The last move that was tried was stopped by the maze's rule, and not by a wall. */
  brokeRule = false;
  private startedAt: number | undefined;
  private endedAt: number | undefined;
  /** The trail's length before each action, so that a run is undone as one. */
  private readonly actions: number[] = [];
  /** For a maze with no moves of its own, in which the way on depends only on the cell. */
  private readonly toGoal: ReturnType<typeof flood> | undefined;
  private readonly rule: Moves;

  constructor(readonly maze: Maze) {
    this.trail = [startOf(maze)];
    this.visits.set(this.cell, 1);
    this.rule = movesOf(maze);
    this.toGoal = hasOwnMoves(maze) ? undefined : flood(maze, maze.goals);
    this.fewest = this.toGoal?.distance[this.cell] ?? (this.finish(this.trail)?.length ?? 0) - 1;
  }

  get cell(): number {
    return this.trail[this.trail.length - 1];
  }

  get moves(): number {
    return this.trail.length - 1;
  }

  /** Its moves pass over cells. Each is a choice, so the game makes one at a time. */
  get jumps(): boolean {
    return this.maze.rule?.name === 'jump';
  }

  get won(): boolean {
    return this.endedAt !== undefined;
  }

  /** From the first move. */
  get ms(): number {
    return this.startedAt === undefined ? 0 : (this.endedAt ?? performance.now()) - this.startedAt;
  }

  /** The shortest winning trail that begins with this one. */
  private finish(trail: readonly number[]): number[] | null {
    return searchTrails(this.maze, new Queue(), trail).path;
  }

  /** The cells that can follow a way that goes on from the figure. */
  private after(way: readonly number[]): number[] {
    return nextCells(this.maze, this.rule, this.rule.remembers ? [...this.trail, ...way.slice(1)] : way);
  }

  /** Where a line may not cross itself, a move back along it rubs that much out. */
  private retrace(cell: number): boolean {
    const at = this.rule.remembers && !this.won ? this.trail.indexOf(cell) : -1;
    if (at < 0 || at >= this.moves || at < this.moves - REACH) return false;
    this.trail.length = at + 1;
    this.brokeRule = false;
    while ((this.actions.at(-1) ?? 0) > at) this.actions.pop();
    this.hint = this.hint.slice(this.hint.indexOf(cell) + 1 || this.hint.length);
    return true;
  }

  /** Whether it is the rule that keeps the figure from a cell, if anything does. */
  private isAgainstRule(cell: number): boolean {
    return this.jumps || (Boolean(this.rule.remembers) && this.trail.includes(cell));
  }

  private walk(cells: readonly number[]): boolean {
    if (this.won || cells.length === 0) return false;
    this.startedAt ??= performance.now();
    this.brokeRule = false;
    this.actions.push(this.trail.length);
    for (const cell of cells) {
      this.trail.push(cell);
      this.visits.set(cell, (this.visits.get(cell) ?? 0) + 1);
      if (!this.rule.isWon(this.trail)) continue;
      this.endedAt = performance.now();
      break;
    }
    this.hint = this.hint.includes(this.cell) ? this.hint.slice(this.hint.indexOf(this.cell) + 1) : [];
    return true;
  }

  /** One move, or with `run` on to the next junction. False for a bump into a wall. */
  steer(direction: Point, run: boolean): boolean {
    const { maze, cell } = this;
    const sideOf = (sides: number): number =>
      sideToward(maze.grid, cell, sides, direction, (next) => this.visits.get(next) ?? 0);
    const targets = Array.from({ length: maze.grid.sides }, (_, side) => this.rule.after(this.trail, side));
    const side = sideOf(targets.reduce((sides, next, each) => sides | (Number(next >= 0) << each), 0));
    if (side < 0) {
      const ahead = maze.grid.neighbour(cell, sideOf(maze.open[cell]));
      this.brokeRule = this.isAgainstRule(ahead);
      return ahead === this.trail.at(-2) && this.retrace(ahead);
    }
    const way = [cell, targets[side]];
    while (run && !this.jumps && way[way.length - 1] !== cell) {
      const onward = this.after(way).filter((next) => next !== way[way.length - 2]);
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
      this.after([this.cell]).find(
        (next) => wanted >= 0 && maze.grid.bridges && cellBetween(maze.grid, this.cell, next) === wanted,
      ) ?? wanted;
    this.brokeRule = target !== this.cell && this.isAgainstRule(target);
    if (this.retrace(target)) return true;
    if (this.jumps) return this.after([this.cell]).includes(target) && this.walk([target]);
    let ways = [[this.cell]];
    const seen = new Set([this.cell]);
    for (let moves = 1; ways.length > 0 && !seen.has(target); moves++) {
      ways = ways.flatMap((way) =>
        this.after(way)
          .filter((next) => !seen.has(next) && seen.add(next))
          .map((next) => [...way, next]),
      );
      if (moves > REACH) ways = ways.filter((way) => isStraight(maze, way));
    }
    return this.walk(ways.find((way) => way[way.length - 1] === target)?.slice(1) ?? []);
  }

  undo(): void {
    if (!this.won) this.trail.length = this.actions.pop() ?? 1;
    this.brokeRule = false;
    this.hint = [];
  }

  /** The first moves of the best way on. If the trail has spoilt every way, those are moves back along it. */
  private hintByRule(): number[] {
    for (let length = this.trail.length; length > 0 && this.fewest >= 0; length--) {
      const way = this.finish(this.trail.slice(0, length));
      if (way)
        return [...this.trail.slice(length - 1, -1).reverse(), ...way.slice(length)].slice(
          0,
          this.jumps ? 1 : HINT_MOVES,
        );
    }
    return [];
  }

  showHint(): void {
    this.hint = this.toGoal ? [] : this.hintByRule();
    if (!this.toGoal) return;
    const { predecessor } = this.toGoal;
    for (let cell = predecessor[this.cell]; cell >= 0 && this.hint.length < HINT_MOVES; cell = predecessor[cell])
      this.hint.push(cell);
  }
}
