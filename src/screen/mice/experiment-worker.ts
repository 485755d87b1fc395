import { readMaze } from '../../maze/formats/index.js';
import { Arena } from '../../maze/mice/arena.js';
import { experiment, type Tally } from '../../maze/mice/experiment.js';
import { MICE, type MouseName } from '../../maze/mice/index.js';

export interface Request {
  maze: string;
  runs: number;
  seed: number;
}

export interface Report {
  tallies: Tally[];
  /** From 0 to 1. */
  done: number;
}

const REPORT_MS = 100;

addEventListener('message', ({ data: { maze, runs, seed } }: MessageEvent<Request>) => {
  const arena = new Arena(readMaze(maze));
  const mice = Object.keys(MICE) as MouseName[];
  const tallies: Tally[] = [];
  let next = 0;
  const report = (ended: number): void => {
    next = performance.now() + REPORT_MS;
    postMessage({ tallies, done: (tallies.length + ended / runs) / mice.length } satisfies Report);
  };
  for (const mouse of mice) {
    tallies.push(
      experiment(arena, mouse, { runs, seed, onProgress: (ended) => performance.now() > next && report(ended) }),
    );
    report(0);
  }
});
