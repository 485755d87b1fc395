import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { plain } from '../errors.js';
import { onLeaving } from '../leaving.js';
import { type Streams, spawnPiped } from './pipes.js';

const [LOG_BYTES, LOG_LINES, LOG_WIDTH] = [8192, 10, 200];
/** These would push a JavaScript error's own words out of the last lines. */
const NODES_OWN_FRAME = /^\s+at .*\bnode:[^{]*$/;
/** Sweeps for a program's strays, which may be starting more. */
const SWEEPS = 20;

export interface Launch {
  argv: string[];
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}

/** On Linux, the processes that have inherited a mark in their environment. */
function bearing(mark: string): number[] {
  const pids = existsSync('/proc/self') ? readdirSync('/proc').map(Number).filter(Boolean) : [];
  return pids.filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`).includes(mark);
    } catch {
      return false;
    }
  });
}

/** Someone's program, in a process group of its own. Its standard error is its log. */
export class Child {
  readonly streams: Streams;
  /** Its status and signal, once all its output has been read. It rejects if the program could not be started. */
  readonly ended: Promise<[number | null, string | null]>;
  private readonly process: ChildProcess;
  private readonly mark = randomUUID();
  private readonly forget = onLeaving(() => this.end());
  private tail: Buffer = Buffer.alloc(0);
  private killed = false;

  constructor({ argv, cwd, env = process.env }: Launch) {
    [this.process, this.streams] = spawnPiped(argv, { cwd, env: { ...env, MAZEBOX_RUN: this.mark }, detached: true });
    const { stdin, stdout, stderr } = this.streams;
    // It need not read its answers.
    stdin.on('error', () => {});
    stderr.on('data', (bytes: Buffer) => this.note(bytes));
    // What it leaves behind would hold its pipes open.
    this.process.on('exit', () => this.killAll());
    const ends = [once(this.process, 'exit'), once(stdout, 'close'), once(stderr, 'close')];
    this.ended = Promise.all(ends).then(([[status, signal]]) => [status, signal]);
  }

  note(bytes: Buffer): void {
    this.tail = Buffer.concat([this.tail, bytes.subarray(-LOG_BYTES)]).subarray(-LOG_BYTES);
  }

  /** The last few lines, safe to show. */
  get log(): string[] {
    const lines = this.tail.toString().split(/[\r\n]+/);
    return lines
      .filter((line) => line.trim() && !NODES_OWN_FRAME.test(line))
      .slice(-LOG_LINES)
      .map((line) => plain(line.replaceAll('\t', '  ').slice(0, LOG_WIDTH)));
  }

  killAll(): void {
    const { pid } = this.process;
    if (this.killed || !pid) return;
    this.killed = true;
    kill(-pid);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      const strays = bearing(this.mark);
      if (strays.length === 0) break;
      for (const stray of strays) kill(stray);
    }
  }

  end(): void {
    this.killAll();
    this.forget();
    const { stdin, stdout, stderr } = this.streams;
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }
}
