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
}

const REPORT_MS = 100;

addEventListener('message', ({ data: { maze, runs, seed } }: MessageEvent<ExperimentRequest>) => {
  const { shape, rows, cols, mask, bridges } = maze.grid;
  const flat = createGrid(shape as Shape, rows, cols, mask ? (): Uint8Array => mask : undefined);
  const arena = new Arena({ ...maze, grid: bridges ? withBridges(flat, bridges) : flat });
  const mice = Object.keys(MICE) as MouseName[];
  const tallies: Tally[] = [];
  let next = 0;
  const report = (ended: number): void => {
    next = performance.now() + REPORT_MS;
    postMessage({ tallies, done: (tallies.length + ended / runs) / mice.length } satisfies ExperimentReport);
  };
  for (const mouse of mice) {
    tallies.push(
      experiment(arena, mouse, { runs, seed, onProgress: (ended) => performance.now() > next && report(ended) }),
    );
    report(0);
  }
});
