import type { Command } from 'commander';
import { toCsv } from '../../base/csv.js';
import { quote, UsageError } from '../../base/errors.js';
import { decimal } from '../../base/i18n.js';
import { freshSeed } from '../../base/random.js';
import type { OpenOptions } from '../../maze/formats/index.js';
import { Arena } from '../../maze/mice/arena.js';
import { experiment } from '../../maze/mice/experiment.js';
import { MICE, type MouseName } from '../../maze/mice/index.js';
import { TIME_LIMIT } from '../../maze/mice/run.js';
import { TALLY_COLUMNS } from '../../maze/mice/tally-csv.js';
import { type Recording, writeRuns } from '../../maze/mms/recording.js';
import type { Rules } from '../../programs/referee.js';
import { examples, readingFlags, refuseUnless, refuseWith, seed, wholeNumber } from '../flags.js';
import { loadMaze } from '../input.js';
import { checkCourse, mouseNames, programFlags } from '../mouse-flags.js';
import { isSameFile, writeOutput } from '../output.js';
import { type ProgramTally, tallyProgram } from '../program-tally.js';
import { progress } from '../progress.js';
import { say, write } from '../stdout.js';
import { table } from '../table.js';

const RUNS = 10;

interface Flags extends OpenOptions, Rules {
  trust?: boolean;
  mouse?: MouseName[];
  program?: string[];
  runs?: number;
  seed?: number;
  save?: string;
  watch?: boolean;
  json?: boolean;
  csv?: boolean;
}

type Row = Omit<ProgramTally, 'turns' | 'score'> & Partial<ProgramTally>;

function sayTable(rows: readonly Row[], arena: Arena, { program, limit = TIME_LIMIT }: Flags, first: number): void {
  const more = program ? (['turns', 'score'] as const) : [];
  const cells = rows.map((each) => [
    each.mouse,
    each.runs,
    each.found,
    each.gaveUp,
    each.mean == null ? null : decimal(each.mean, 1),
    each.median,
    each.min,
    each.max,
    ...more.map((column) => (each[column] == null ? null : decimal(each[column], 1))),
  ]);
  say(table([['mouse', 'runs', 'found', 'gave up', 'mean', 'median', 'least', 'most', ...more], ...cells]));
  const shortest = arena.smell[arena.start];
  const builtIn = rows.filter(({ score }) => score === undefined);
  say(
    `\n${program ? 'Cells moved' : 'Time units'} over the runs that found the cheese. ${shortest < 0 ? 'No passage leads to it.' : `The shortest way is ${shortest}.`}${builtIn.length > 0 ? ` Seed ${first}.` : ''}`,
  );
  if (builtIn.some(({ gaveUp }) => gaveUp > 0))
    say(`A mouse gives up after ${limit} time units (--limit), or sooner once it is sure that it cannot arrive.`);
}

async function run(name: string, flags: Flags, command: Command): Promise<void> {
  refuseWith(flags, 'json', ['csv']);
  const { program, save, watch, limit, seed: first = freshSeed(), runs = watch ? 1 : RUNS } = flags;
  if (!program && (save || watch || flags.speedRuns))
    throw new UsageError('--save, --watch and --speed-runs need a --program.');
  const isTimed = command.getOptionValueSource('timeout') === 'cli';
  refuseUnless(program, flags, ['trust', ...(isTimed ? (['timeout'] as const) : [])], 'needs a --program');
  if (save && isSameFile(name, save)) throw new UsageError(`${quote(save)} is the maze. Save the run elsewhere.`);
  const arena = new Arena(await loadMaze(name, flags));
  if (program) checkCourse(name, arena.maze);

  const rows: Row[] = [];
  const recordings: Recording[] = [];
  const add = (row: Row): void => {
    rows.push(row);
    if (flags.json) say(JSON.stringify(row));
  };
  const secrets = [name, ...(program ?? [])];
  const trial = { ...flags, runs, secrets, stopsEarly: flags.runs === undefined, records: Boolean(save || watch) };
  for (const each of program ?? []) {
    const [tally, recording] = await tallyProgram(arena.maze, each, trial);
    recordings.push(recording);
    add(tally);
  }
  const meter = progress();
  for (const mouse of flags.mouse ?? (program ? [] : (Object.keys(MICE) as MouseName[]))) {
    const onProgress = (ended: number): void => meter.show(`${mouse}: run ${ended + 1} of ${runs}`);
    const tally = experiment(arena, mouse, { runs, limit, seed: first, onProgress });
    meter.clear();
    add(tally);
  }

  const columns = [...TALLY_COLUMNS, ...(program ? (['turns', 'score', 'fault'] as const) : [])];
  if (flags.csv) write(toCsv([columns, ...rows.map((row) => columns.map((column) => row[column] ?? null))]));
  else if (!flags.json) sayTable(rows, arena, flags, first);
  if (save) await writeOutput(save, [writeRuns(arena.maze, recordings)]);
  if (watch) await (await import('../watch-run.js')).watchRun(writeRuns(arena.maze, recordings));
}

function addProgram(command: string, before: string[] = []): string[] {
  if (!command.trim()) throw new UsageError('--program needs a file, a folder or a shell command.');
  return [...before, command];
}

export function define(command: Command): void {
  command
    .description('race mice to the cheese, and average their times')
    .argument('<maze>', 'a file, a code, a built-in maze or -')
    .option('--mouse <NAME>', `${Object.keys(MICE).join(', ')} (default: all, unless there is a program)`, mouseNames)
    .option(
      '--program <PATH|COMMAND>',
      'a mouse that speaks the mms protocol: a file, a folder or a shell command, run in a sandbox; repeatable',
      addProgram,
    )
    .option('--runs <N>', `runs for each mouse (default: ${RUNS})`, wholeNumber('--runs', 1, 10_000_000))
    .option('--seed <N>', 'the same seed gives the same figures', seed)
    .option(
      '--limit <N>',
      "the time units, or a program's moves and turns, after which it gives up",
      wholeNumber('--limit', 1),
    );
  readingFlags(programFlags(command))
    .option('--save <FILE>', "keep each program's first run, to open on the screen")
    .option('--watch', 'run the programs, and show that in a browser')
    .option('--json', 'a JSON line for each mouse')
    .option('--csv', 'a table for a spreadsheet')
    .action(run);
  examples(command, 'wall-list --runs 100 --csv', 'contest-16x16 --program Main.py --watch');
}
