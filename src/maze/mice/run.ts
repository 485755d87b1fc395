import { Random } from '../../base/random.js';
import type { Arena } from './arena.js';
import { MICE, type MouseName } from './index.js';
import { type Strategy, type Surroundings, TELEPORT } from './mouse.js';

/** The time units after which a mouse gives up. */
export const TIME_LIMIT = 10_000_000;

/** One mouse on its way to the cheese. The same seed gives the same run, however it is stepped. */
export class Run implements Surroundings {
  cell: number;
  exits: number;
  time = 0;
  state: 'running' | 'fed' | 'gave-up';
  private readonly strategy: Strategy;

  constructor(
    private readonly arena: Arena,
    readonly mouse: MouseName,
    seed: number | string,
    private readonly limit: number = TIME_LIMIT,
  ) {
    const { grid, goals, open } = arena.maze;
    this.cell = arena.start;
    this.exits = open[this.cell];
    this.state = arena.smell[this.cell] === 0 ? 'fed' : 'running';
    this.strategy = MICE[mouse].begin({ grid, goals, random: new Random(seed) });
  }

  look(range: number): number {
    return this.arena.look(this.cell, range);
  }

  sniff(): number {
    return this.arena.sniff(this.cell);
  }

  /** Lets some time units pass, or fewer if the run ends. */
  advance(units: number): void {
    const {
      smell,
      maze: { grid, open, goals },
    } = this.arena;
    for (let left = units; left > 0 && this.state === 'running'; left--) {
      const move = this.strategy(this);
      if (move === TELEPORT) this.cell = goals[0];
      else if (move >= 0 && this.exits & (1 << move)) this.cell = grid.through(this.cell, move);
      else {
        this.state = 'gave-up';
        return;
      }
      this.exits = open[this.cell];
      this.time++;
      if (smell[this.cell] === 0) this.state = 'fed';
      else if (this.time >= this.limit) this.state = 'gave-up';
    }
  }
}
