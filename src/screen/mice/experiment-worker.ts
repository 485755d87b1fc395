import type { Grid } from '../../maze/grids/grid.js';
import { createGrid, type Shape } from '../../maze/grids/index.js';
import { withBridges } from '../../maze/grids/weave.js';
import type { Maze } from '../../maze/maze.js';
import { Arena } from '../../maze/mice/arena.js';
import { experiment, type Tally } from '../../maze/mice/experiment.js';
import { MICE, type MouseName } from '../../maze/mice/index.js';

export interface ExperimentRequest {
  /** A grid's functions cannot be sent, so it is made again. */
  maze: Omit<Maze, 'grid'> & { grid: Pick<Grid, 'shape' | 'rows' | 'cols' | 'mask' | 'bridges'> };
  runs: number;
  seed: number;
}

export interface ExperimentReport {
  tallies: Tally[];
  /** From 0 to 1. */
  done: number;
  /** Missing until the mice have been timed. */
  secondsLeft?: number;
}

const REPORT_MS = 100;
/** Some mice take a thousand times as long as others, so each is timed first, over this share of its runs. */
const TRIAL_SHARE = 0.02;

addEventListener('message', ({ data: { maze, runs, seed } }: MessageEvent<ExperimentRequest>) => {
  const { shape, rows, cols, mask, bridges } = maze.grid;
  const flat = createGrid(shape as Shape, rows, cols, mask ? (): Uint8Array => mask : undefined);
  const arena = new Arena({ ...maze, grid: bridges ? withBridges(flat, bridges) : flat });
  const mice = Object.keys(MICE) as MouseName[];
  const tallies: Tally[] = [];
  const trialRuns = Math.ceil(runs * TRIAL_SHARE);
  const expectedMs = mice.map((mouse) => {
    const start = performance.now();
    experiment(arena, mouse, { runs: trialRuns, seed });
    return 1 + (performance.now() - start) * (MICE[mouse].sameEveryTime ? 1 : runs / trialRuns);
  });
  const sum = (times: number[]): number => times.reduce((total, ms) => total + ms, 0);
  const start = performance.now();
  let next = 0;
  const report = (ended: number): void => {
    next = performance.now() + REPORT_MS;
    const left = sum(expectedMs.slice(tallies.length)) - ((expectedMs[tallies.length] ?? 0) * ended) / runs;
    const done = 1 - left / sum(expectedMs);
    // The trial is the better guide at first, and the experiment's own pace later.
    const pace = done > 0.1 ? (performance.now() - start) / (done * sum(expectedMs)) : 1;
    postMessage({ tallies, done, secondsLeft: (left * pace) / 1000 } satisfies ExperimentReport);
  };
  for (const mouse of mice) {
    tallies.push(
      experiment(arena, mouse, { runs, seed, onProgress: (ended) => performance.now() > next && report(ended) }),
    );
    report(0);
  }
});
