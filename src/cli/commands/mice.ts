import type { Command } from 'commander';
import { known } from '../../errors.js';
import type { OpenOptions } from '../../maze/formats/index.js';
import { Arena } from '../../maze/mice/arena.js';
import { experiment, talliesToCsv } from '../../maze/mice/experiment.js';
import { MICE, type MouseName } from '../../maze/mice/index.js';
import { TIME_LIMIT } from '../../maze/mice/run.js';
import { freshSeed } from '../../random.js';
import { examples, readingFlags, refuseWith, seed, wholeNumber } from '../flags.js';
import { loadMaze } from '../input.js';
import { say, write } from '../say.js';
import { table } from '../table.js';

interface Flags extends OpenOptions {
  mouse?: MouseName[];
  runs: number;
  seed?: number;
  limit: number;
  json?: boolean;
  csv?: boolean;
}

/** Reports on standard error once a run has proved long: in place on a terminal, and now and then otherwise. */
function progress(runs: number): { show(mouse: string, ended: number): void; clear(): void } {
  const { isTTY } = process.stderr;
  let next = performance.now() + 1000;
  return {
    show(mouse: string, ended: number): void {
      if (performance.now() < next) return;
      next = performance.now() + (isTTY ? 200 : 3000);
      process.stderr.write(`${isTTY ? '\r\x1b[K' : ''}${mouse}: run ${ended + 1} of ${runs}${isTTY ? '' : '\n'}`);
    },
    clear: () => void (isTTY && process.stderr.write('\r\x1b[K')),
  };
}

async function run(name: string, flags: Flags): Promise<void> {
  refuseWith(flags, 'json', ['csv']);
  const { runs, limit, seed: first = freshSeed() } = flags;
  const arena = new Arena(await loadMaze(name, flags));
  const meter = progress(runs);
  const tallies = (flags.mouse ?? (Object.keys(MICE) as MouseName[])).map((mouse) => {
    const tally = experiment(arena, mouse, {
      runs,
      limit,
      seed: first,
      onProgress: (ended) => meter.show(mouse, ended),
    });
    meter.clear();
    if (flags.json) say(JSON.stringify(tally));
    return tally;
  });
  if (flags.csv) write(talliesToCsv(tallies));
  if (flags.csv || flags.json) return;

  const rows = tallies.map((each) => [
    each.mouse,
    each.runs,
    each.found,
    each.gaveUp,
    each.mean?.toFixed(1) ?? null,
    each.median,
    each.min,
    each.max,
  ]);
  say(table([['mouse', 'runs', 'found', 'gave up', 'mean', 'median', 'least', 'most'], ...rows]));
  const shortest = arena.smell[arena.start];
  say(
    `\nTime units over the runs that found the cheese. ${shortest < 0 ? 'No passage leads to it.' : `The shortest way is ${shortest}.`} Seed ${first}.`,
  );
  if (tallies.some(({ gaveUp }) => gaveUp > 0))
    say(`A mouse gives up after ${limit} time units (--limit), or sooner once it is sure that it cannot arrive.`);
}

function mice(names: string, before: MouseName[] = []): MouseName[] {
  return [
    ...before,
    ...(names === 'all' ? Object.keys(MICE) : names.split(',')).map((name) => known(MICE, name.trim(), 'mouse')),
  ];
}

export function define(command: Command): void {
  command
    .description('race mice to the cheese, and average their times')
    .argument('<maze>', 'a file, a code, a built-in maze or -')
    .option('--mouse <NAME>', `${Object.keys(MICE).join(', ')} (default: all)`, mice)
    .option('--runs <N>', 'runs for each mouse', wholeNumber('--runs', 1, 10_000_000), 10)
    .option('--seed <N>', 'the same seed gives the same figures', seed)
    .option('--limit <N>', 'the time units after which a mouse gives up', wholeNumber('--limit', 1), TIME_LIMIT);
  readingFlags(command)
    .option('--json', 'a JSON line for each mouse')
    .option('--csv', 'a table for a spreadsheet')
    .action(run);
  examples(command, 'wall-list --runs 100 --csv');
}
