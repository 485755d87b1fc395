import type { Arena } from './arena.js';
import { MICE, type MouseName } from './index.js';
import { Run, TIME_LIMIT } from './run.js';

/** The figures are time units over the runs that found the cheese, and null when none did. */
export interface Tally {
  mouse: MouseName;
  runs: number;
  found: number;
  mean: number | null;
  median: number | null;
  min: number | null;
  max: number | null;
  /** The sample standard deviation. It needs two runs. */
  deviation: number | null;
  gaveUp: number;
  limit: number;
}

export interface ExperimentOptions {
  runs: number;
  seed: number;
  limit?: number;
  /** Called often, with the number of runs that have ended. */
  onProgress?: (ended: number) => void;
}

const UNITS_BETWEEN_REPORTS = 10_000;

export function experiment(arena: Arena, mouse: MouseName, options: ExperimentOptions): Tally {
  const { runs, seed, limit = TIME_LIMIT, onProgress } = options;
  const times: number[] = [];
  // Walled off from the cheese, every run would only wait for the limit.
  const hopeless = arena.smell[arena.start] < 0 && !MICE[mouse].teleports;
  let run: Run | undefined;
  for (let index = 0; index < runs && !hopeless; index++) {
    if (!run || !MICE[mouse].sameEveryTime) run = new Run(arena, mouse, `${seed} ${mouse} ${index}`, limit);
    while (run.state === 'running') {
      run.advance(UNITS_BETWEEN_REPORTS);
      onProgress?.(index);
    }
    if (run.state === 'fed') times.push(run.time);
  }
  return { mouse, ...figuresOf(times, runs, limit) };
}

/** From the times of those runs that found the cheese. */
export function figuresOf(times: number[], runs: number, limit: number): Omit<Tally, 'mouse'> {
  times.sort((a, b) => a - b);
  const found = times.length;
  const mean = times.reduce((sum, time) => sum + time, 0) / found;
  const squares = times.reduce((sum, time) => sum + (time - mean) ** 2, 0);
  return {
    runs,
    found,
    mean: found > 0 ? mean : null,
    median: found > 0 ? (times[(found - 1) >> 1] + times[found >> 1]) / 2 : null,
    min: times[0] ?? null,
    max: times.at(-1) ?? null,
    deviation: found > 1 ? Math.sqrt(squares / (found - 1)) : null,
    gaveUp: runs - found,
    limit,
  };
}
