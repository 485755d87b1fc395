import { existsSync } from 'node:fs';
import { plain } from '../base/errors.js';
import type { Maze } from '../maze/maze.js';
import { figuresOf, type Tally } from '../maze/mice/experiment.js';
import type { Recording } from '../maze/mms/recording.js';
import { entrantAt } from '../programs/entrants.js';
import { limitFor, type Outcome, Referee, type Rules } from '../programs/referee.js';
import { type Confinement, type Runner, Workspace } from '../programs/workspace.js';
import { tellFault } from './mouse-flags.js';
import { progress } from './progress.js';

/** A time unit is a cell moved. `turns` is the mean over the arrivals, and `score` over all the runs. */
export interface ProgramTally extends Omit<Tally, 'mouse'>, Pick<Outcome, 'fault'> {
  mouse: string;
  turns: number | null;
  score: number;
}

interface RunOptions extends Rules, Confinement {
  runs: number;
  /** Stop after the first run that fails. */
  stopsEarly: boolean;
  /** Record the first run. */
  records: boolean;
}

function meanOf(values: readonly number[]): number {
  return Math.round((1000 * values.reduce((sum, value) => sum + value, 0)) / values.length) / 1000;
}

/** Runs a mouse some times, and reports each different fault once. */
async function tallyRuns(
  maze: Maze,
  command: string,
  runner: Runner,
  options: RunOptions,
): Promise<[ProgramTally, Recording]> {
  const outcomes: Outcome[] = [];
  const meter: ReturnType<typeof progress> = progress();
  const first = new Referee(maze, options, options.records);
  for (let run = 0; run < options.runs; run++) {
    meter.show(`${command}: run ${run + 1} of ${options.runs}`);
    const outcome = await runner(run === 0 ? first : new Referee(maze, options));
    if (outcome.fault && outcomes.every(({ fault }) => fault !== outcome.fault)) {
      meter.clear();
      tellFault(command, outcome);
    }
    outcomes.push(outcome);
    if (outcome.fault && options.stopsEarly) break;
  }
  meter.clear();
  if (first.isFull) console.error(`The recording holds only the first ${first.commands.length} commands.`);
  const arrivals = outcomes.filter(({ found }) => found);
  const tally = {
    mouse: command,
    ...figuresOf(
      arrivals.map(({ cells }) => cells),
      outcomes.length,
      limitFor(maze, options),
    ),
    turns: arrivals.length > 0 ? meanOf(arrivals.map(({ turns }) => turns)) : null,
    score: meanOf(outcomes.map(({ score }) => score)),
    fault: outcomes.find(({ fault }) => fault)?.fault,
  };
  const [{ fault, phrase: cause, log }] = outcomes;
  return [tally, { name: command, commands: first.commands, fault, phrase: cause, log }];
}

const CONFINED_COMMAND =
  'In the sandbox, a command has only the files and folders that it names. If it needs others, name their folder, as in "cd pupil && python3 main.py" or "cd . && python3 main.py".';

/** A file or a folder is started as in a tournament. Anything else is a shell command. */
export async function tallyProgram(
  maze: Maze,
  program: string,
  options: RunOptions,
): Promise<[ProgramTally, Recording]> {
  const entrant = existsSync(program) ? entrantAt(program) : undefined;
  if (entrant?.choice) console.error(plain(`${program}: ${entrant.choice}`));
  const workspace = new Workspace(options);
  try {
    const runner = await (entrant ? workspace.prepare(entrant) : workspace.prepareCommand(program));
    const [tally, recording] = await tallyRuns(maze, program, runner, options);
    const lacksFile = recording.log?.some((line) =>
      /No module named|not found|No such file|(not|n't) (find|open)/i.test(line),
    );
    if (!entrant && !options.trust && lacksFile) console.error(CONFINED_COMMAND);
    return [tally, recording];
  } finally {
    workspace.close();
  }
}
