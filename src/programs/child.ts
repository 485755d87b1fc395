import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { plain } from '../base/errors.js';
import { cleanUpOnExit } from '../base/on-exit.js';
import { type Streams, spawnPiped } from './pipes.js';
import { watchMemory } from './sandbox-limits.js';
import { kill, killStrays } from './strays.js';

const LOG_BYTES = 8192;
const LOG_LINES = 10;
const LOG_WIDTH = 200;
/** Node's own stack frames, which would push the error message out of the last lines. */
const NODES_OWN_FRAME = /^\s+at .*\bnode:[^{]*$/;

/** Java announces the options that the sandbox gives it. */
const JAVAS_NOTICE = /^Picked up JAVA_TOOL_OPTIONS/;

export interface Launch {
  argv: string[];
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** `argv` starts a sandbox. */
  confined?: boolean;
  /** Keep the start of its log, and not the end: a compiler's first error is the one to mend. */
  logsStart?: boolean;
}

/** Someone's program, in a process group of its own. Its standard error is its log. */
export class Child {
  readonly streams: Streams;
  /** Its status and signal, once all its output has been read. It rejects if the program could not be started. */
  readonly ended: Promise<[number | null, string | null]>;
  /** It was killed for passing the sandbox's memory limit. */
  outOfMemory = false;
  private readonly process: ChildProcess;
  /** In the environment of an unconfined program, to find its children by. */
  private readonly mark: string | undefined;
  private readonly stopWatching: (() => void) | undefined;
  private readonly forget = cleanUpOnExit(() => this.end());
  private readonly logsStart: boolean;
  private kept: Buffer = Buffer.alloc(0);
  private killed = false;

  constructor({ argv, cwd, env = process.env, confined, logsStart = false }: Launch) {
    this.logsStart = logsStart;
    this.mark = confined ? undefined : randomUUID();
    [this.process, this.streams] = spawnPiped(argv, { cwd, env: { ...env, MAZEBOX_RUN: this.mark }, detached: true });
    if (confined)
      this.stopWatching = watchMemory(Number(this.process.pid), () => {
        this.outOfMemory = true;
        this.killAll();
      });
    const { stdin, stdout, stderr } = this.streams;
    // The program need not read its input, so EPIPE is expected.
    stdin.on('error', () => {});
    stderr.on('data', (bytes: Buffer) => this.note(bytes));
    // Any children that it leaves would hold its pipes open.
    this.process.on('exit', () => this.killAll());
    const ends = [once(this.process, 'exit'), once(stdout, 'close'), once(stderr, 'close')];
    this.ended = Promise.all(ends).then(([[status, signal]]) => [status, signal]);
  }

  note(bytes: Buffer): void {
    const all = Buffer.concat([this.kept, bytes]);
    this.kept = this.logsStart ? all.subarray(0, LOG_BYTES) : all.subarray(-LOG_BYTES);
  }

  /** A few lines, safe to show. */
  get log(): string[] {
    const lines = this.kept
      .toString()
      .split(/[\r\n]+/)
      .filter((line) => line.trim() && !NODES_OWN_FRAME.test(line) && !JAVAS_NOTICE.test(line));
    const firstError = Math.max(0, lines.findIndex((line) => /\berror:|undefined reference/.test(line)) - 1);
    const shown = this.logsStart ? lines.slice(firstError, firstError + LOG_LINES) : lines.slice(-LOG_LINES);
    return shown.map((line) => plain(line.replaceAll('\t', '  ').slice(0, LOG_WIDTH)));
  }

  killAll(): void {
    const { pid } = this.process;
    this.stopWatching?.();
    if (this.killed || !pid) return;
    this.killed = true;
    kill(-pid);
    if (this.mark) killStrays(this.mark);
  }

  end(): void {
    this.killAll();
    this.forget();
    const { stdin, stdout, stderr } = this.streams;
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }
}
