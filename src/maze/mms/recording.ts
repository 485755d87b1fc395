import { InputError } from '../../base/errors.js';
import { isPhrase, type Phrase, phrase } from '../../base/phrase.js';
import { readMazeText, writeMaze } from '../formats/index.js';
import type { Maze } from '../maze.js';
import { Markings } from './markings.js';
import { answer } from './protocol.js';
import { Robot, requireSquares } from './robot.js';

const FORMAT = 'mazebox-run';
const VERSION = 2;

/** A program's run, as the lines of the protocol that changed anything. */
export interface Recording {
  name: string;
  commands: string[];
  /** Why it did not find the cheese, and the end of its log. */
  fault?: string;
  /** The fault as data, for the screen to translate. A release before 3 saved none. */
  phrase?: Phrase;
  log?: string[];
  /** It was recorded in version 1, in which the goal counted in the middle of a move too. */
  goalInPassing?: boolean;
}

export function writeRuns(maze: Maze, runs: readonly Recording[]): string {
  return `{"format":"${FORMAT}","version":${VERSION},"maze":${writeMaze(maze, 'json').trim()},"runs":${JSON.stringify(runs)}}\n`;
}

export function isRuns(head: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(head);
}

function isRecording(run: Partial<Recording> | null): boolean {
  return (
    (run?.phrase === undefined || isPhrase(run.phrase)) &&
    Array.isArray(run?.commands) &&
    Array.isArray(run.log ?? []) &&
    [run.name, run.fault ?? ''].concat(run.commands, run.log ?? []).every((text) => typeof text === 'string')
  );
}

/** Version 1 kept no log, though its faults speak of one. It kept no blocked move either, so those need no change. */
function fromVersion1(run: Recording): Recording {
  return { ...run, fault: run.fault?.replace(' Its log may say why.', ''), goalInPassing: true };
}

export function readRuns(text: string): { maze: Maze; runs: Recording[] } {
  const damaged = new InputError(phrase('The saved run is damaged, or cut short.'));
  let fields: { version?: unknown; maze?: unknown; runs?: Recording[] };
  try {
    fields = JSON.parse(text);
  } catch {
    throw damaged;
  }
  const { version, runs } = fields;
  if (version !== 1 && version !== VERSION)
    throw new InputError(
      phrase('This saved run is not version 1 or {version}, which this mazebox reads. Update mazebox.', {
        version: VERSION,
      }),
    );
  if (!fields.maze || !Array.isArray(runs) || !runs.every(isRecording)) throw damaged;
  const maze = readMazeText(JSON.stringify(fields.maze));
  requireSquares(maze);
  return { maze, runs: version === 1 ? runs.map(fromVersion1) : runs };
}

/** Plays a recording. Each move or turn takes a time unit, and brings the markings that follow it. */
export class Replay {
  readonly robot: Robot;
  readonly markings: Markings;
  time = 0;
  private next = 0;

  constructor(
    maze: Maze,
    readonly recording: Recording,
  ) {
    this.robot = new Robot(maze, recording.goalInPassing);
    this.markings = new Markings(maze.grid);
    this.mark();
  }

  get state(): 'running' | 'fed' | 'gave-up' {
    return this.next < this.recording.commands.length ? 'running' : this.robot.arrival ? 'fed' : 'gave-up';
  }

  private mark(): void {
    const { commands } = this.recording;
    while (/^(set|clear)/.test(commands[this.next] ?? '')) this.markings.obey(commands[this.next++]);
  }

  advance(units: number): void {
    for (let left = units; left > 0 && this.state === 'running'; left--) {
      answer(this.robot, this.recording.commands[this.next++]);
      this.time++;
      this.mark();
    }
  }
}
