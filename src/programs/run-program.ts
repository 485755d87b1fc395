import { constants } from 'node:os';
import { codeOf, phraseOf, quote } from '../base/errors.js';
import { type Phrase, phrase } from '../base/phrase.js';
import { Child, type Launch } from './child.js';
import type { Outcome, Referee } from './referee.js';
import { LIMITS } from './sandbox-limits.js';

/** Time is counted in ticks, so that a pause of our own is not held against the program. */
const TICK_SECONDS = 0.25;
/** How long the last of its log may take to come, once it has been killed. */
const LAST_LOG_MS = 500;
/** As a shell and bubblewrap report them: a missing command, and what is added to the number of a fatal signal. */
const NOT_FOUND = 127;
const SIGNALLED = 128;

export function cannotStart({ argv }: Launch, error: unknown): Phrase {
  const cause =
    codeOf(error) === 'ENOENT' ? phrase('{program} is not installed', { program: quote(argv[0]) }) : phraseOf(error);
  return phrase('It could not be started: {cause}.', { cause });
}

/** The fault, if a program or its build was stopped by something other than its own mistake. */
export function obstacleOf(child: Child, status: number | null): Phrase | undefined {
  if (child.outOfMemory) return phrase('It took more than {limit} MB of memory.', { limit: LIMITS.memoryMb });
  return status === NOT_FOUND ? phrase('It could not be started: the command was not found.') : undefined;
}

function howItEnded(status: number | null, signal: string | null): Phrase {
  if (status === 0) return phrase('It ended before it reached the cheese. Check where it thinks the goal is.');
  const [name = signal] = Object.entries(constants.signals).find(([, number]) => SIGNALLED + number === status) ?? [];
  const how = name ?? phrase('exit status {status}', { status: String(status) });
  return phrase('It crashed ({how}) before it reached the cheese.', { how });
}

/** Runs a program until the referee ends the run, and then kills all its processes. */
export function runProgram(launch: Launch, referee: Referee): Promise<Outcome> {
  const child = new Child(launch);
  const { stdin, stdout, stderr } = child.streams;
  return new Promise((resolve) => {
    let unfinished: string = '';
    let grace: NodeJS.Timeout | undefined;
    let started = true;
    const finish = (): void => {
      clearInterval(clock);
      clearTimeout(grace);
      child.end();
      const { outcome } = referee;
      resolve(outcome.found ? outcome : { ...outcome, log: child.log, ...(!started && { started }) });
    };
    const check = (): void => {
      if (!referee.isOver || grace) return;
      child.killAll();
      grace = setTimeout(finish, LAST_LOG_MS);
    };
    const clock = setInterval(() => {
      if (!grace) referee.wait(TICK_SECONDS);
      check();
    }, TICK_SECONDS * 1000);

    stdout.on('data', (bytes: Buffer) => {
      if (grace) return;
      referee.countOutput(bytes.length);
      const lines = bytes.toString().split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() as string;
      let replies = '';
      for (let i = 0; i < lines.length && !referee.isOver; i++) {
        const reply = referee.hear(lines[i].trim());
        if (reply !== undefined) replies += `${reply}\n`;
      }
      if (replies && !referee.isOver) stdin.write(replies);
      check();
    });
    stderr.on('data', (bytes: Buffer) => {
      if (!grace) referee.countOutput(bytes.length);
      check();
    });
    child.ended
      .then(
        ([status, signal]) => {
          if (!referee.isOver) referee.hear(unfinished.trim());
          started = status !== NOT_FOUND || referee.outcome.cells + referee.outcome.turns > 0;
          referee.verdict ??= obstacleOf(child, status) ?? howItEnded(status, signal);
        },
        (error: unknown) => {
          started = false;
          referee.verdict ??= cannotStart(launch, error);
        },
      )
      .finally(finish);
  });
}
