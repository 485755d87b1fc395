import { quote } from '../base/errors.js';
import { inEnglish } from '../base/i18n.js';
import { type Phrase, phrase, pluralPhrase, together } from '../base/phrase.js';
import type { Maze } from '../maze/maze.js';
import { TIME_LIMIT } from '../maze/mice/run.js';
import { Markings } from '../maze/mms/markings.js';
import { answer } from '../maze/mms/protocol.js';
import { Robot } from '../maze/mms/robot.js';

const MOST_QUESTIONS = 20_000;
/** Between two moves: enough for a long log, and to mark every cell several times. */
const MOST_BYTES = 4_000_000;
const BYTES_A_CELL = 200;
/** The whole run may take this many times the wait for one move. */
const WAITS_A_RUN = 60;
const MOST_RECORDED = 1_000_000;
const LONGEST_RECORDED = 60;

export interface Rules {
  /** Cells moved and quarter turns, together. */
  limit?: number;
  /** The seconds that it may go without a move or a turn. */
  timeout: number;
  /** It goes on after the first arrival. */
  speedRuns?: boolean;
}

export interface Outcome {
  found: boolean;
  /** Up to the first arrival, if there was one. */
  cells: number;
  turns: number;
  score: number;
  /** Why it did not find the cheese, and the end of its log. */
  fault?: string;
  /** The fault as data. */
  phrase?: Phrase;
  log?: string[];
  /** It could not be built or started. */
  started?: false;
}

export function faultOf(cause: Phrase | undefined): Pick<Outcome, 'fault' | 'phrase'> {
  return { fault: cause && inEnglish(cause), phrase: cause };
}

export function limitFor({ grid }: Maze, { limit }: Rules): number {
  return limit ?? Math.min(TIME_LIMIT, Math.max(10_000, 100 * grid.size));
}

/** Answers a mouse's commands, and decides when its run is over. */
export class Referee {
  readonly robot: Robot;
  /** The lines that changed anything, if they are wanted. */
  readonly commands: string[] = [];
  /** Why the run is over. It is a fault only if the mouse never arrived. */
  verdict: Phrase | undefined;
  private readonly markings: Markings | undefined;
  private readonly limit: number;
  private seconds = 0;
  private lastWords = '';
  private idle = { questions: 0, bytes: 0, seconds: 0 };

  constructor(
    maze: Maze,
    private readonly rules: Rules,
    records = false,
  ) {
    this.robot = new Robot(maze);
    this.markings = records ? new Markings(maze.grid) : undefined;
    this.limit = limitFor(maze, rules);
  }

  get isOver(): boolean {
    return this.verdict !== undefined || (this.robot.arrival !== undefined && !this.rules.speedRuns);
  }

  get isFull(): boolean {
    return this.commands.length >= MOST_RECORDED;
  }

  get outcome(): Outcome {
    const { arrival, cells, quarterTurns: turns, card } = this.robot;
    const { score } = card;
    return arrival
      ? { found: true, ...arrival, score }
      : { found: false, cells, turns, score, ...faultOf(this.verdict) };
  }

  private record(line: string): void {
    if (this.markings && !this.isFull) this.commands.push(line.replace(/\s+/g, ' ').slice(0, LONGEST_RECORDED));
  }

  /** Handles a line from the mouse, and returns the reply if it has one. */
  hear(line: string): string | undefined {
    const { robot } = this;
    const before = robot.cells + robot.quarterTurns;
    const reply = answer(robot, line);
    const done = robot.cells + robot.quarterTurns;
    if (reply === 'ack' || done > before || (reply === undefined && this.markings?.obey(line))) this.record(line);
    if (line) this.lastWords = line;
    if (done > before) this.idle = { questions: 0, bytes: 0, seconds: 0 };
    else if (reply !== undefined && ++this.idle.questions >= MOST_QUESTIONS)
      this.verdict =
        reply === 'crash'
          ? phrase('It drove into a wall again and again. Ask wallFront before moving, and turn after a crash.')
          : phrase('It asked {count} questions without moving, the last {line}. Look for a loop with no move in it.', {
              count: MOST_QUESTIONS,
              line: quote(line),
            });
    if (done >= this.limit)
      this.verdict = phrase(
        'It reached the limit of {limit} moves and turns (--limit). It may be going round in circles.',
        { limit: this.limit },
      );
    return reply;
  }

  /** Counts the bytes that the mouse writes, commands or not, against the output limit. */
  countOutput(bytes: number): void {
    this.idle.bytes += bytes;
    if (this.idle.bytes > MOST_BYTES + BYTES_A_CELL * this.robot.maze.grid.size)
      this.verdict ??= phrase(
        'It flooded its output with megabytes between two moves. Look for a print in an endless loop.',
      );
  }

  wait(seconds: number): void {
    const { timeout } = this.rules;
    this.seconds += seconds;
    this.idle.seconds += seconds;
    if (this.idle.seconds > timeout) {
      this.verdict ??= together(
        pluralPhrase(
          timeout,
          'It made no move for {count} second (--timeout).',
          'It made no move for {count} seconds (--timeout).',
        ),
        this.lastWords
          ? phrase('Its last line was {line}.', { line: quote(this.lastWords) })
          : phrase('It never sent a whole line.'),
        phrase('End each command with a newline and flush it, and wait only for answers that exist.'),
      );
    }
    if (this.seconds > timeout * WAITS_A_RUN)
      this.verdict ??= phrase(
        'It was still on its way after {seconds} seconds. Take out any pauses, or raise --timeout.',
        { seconds: timeout * WAITS_A_RUN },
      );
  }
}
