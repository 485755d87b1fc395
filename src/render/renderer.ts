import { InputError } from '../base/errors.js';
import { Lock } from '../base/lock.js';
import type { Log } from '../base/log.js';
import { type Host, type StartHost, startProcess } from './hosts.js';
import type { Answer, Question, Tasks } from './messages.js';

/** For our own code. Three metres of maze on the slowest Pi must fit in this. */
export const BUILT_IN_MS = 120_000;

/** A task did not end, or took its host down. */
export class Hung extends Error {}

/** Runs modules away from the box, one task at a time, and starts afresh after one that hangs or crashes. */
export class Renderer {
  private readonly lock = new Lock();
  private host: Host | undefined;
  /** The modules that have run in this host. */
  private readonly files = new Set<string>();
  private settle: ((answer: Answer | Hung) => void) | undefined;

  constructor(
    private readonly start: StartHost,
    private readonly log: Log,
  ) {}

  private end(why: string): void {
    this.host?.end();
    this.host = undefined;
    this.files.clear();
    this.settle?.(new Hung(why));
  }

  private hear(answer: Answer): void {
    if (!('stray' in answer)) this.settle?.(answer);
    else
      this.log.warn(
        `${answer.file ? `The module in ${answer.file}` : 'A module'} left an error behind: ${answer.stray}`,
      );
  }

  private send(question: Question, ms: number): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.end(`it took more than ${ms / 1000} seconds`), ms);
      this.settle = (answer): void => {
        clearTimeout(timer);
        this.settle = undefined;
        if ('result' in answer) resolve(answer.result);
        else if ('error' in answer) reject(new (answer.input ? InputError : Error)(answer.error));
        else reject(answer);
      };
      this.host?.send(question);
    });
  }

  private async attempt(question: Question, ms: number): Promise<unknown> {
    const [task, file] = question;
    if (!this.host) {
      const host = this.start(
        (answer) => this.host === host && this.hear(answer),
        (why) => this.host === host && this.end(why),
      );
      this.host = host;
      await this.send(['start', ''], BUILT_IN_MS);
    }
    if (file && task !== 'load' && !this.files.has(file)) await this.send(['load', file], ms);
    const result = this.send(question, ms);
    if (file) this.files.add(file);
    return result;
  }

  ask<Name extends keyof Tasks>(
    ms: number,
    task: Name,
    ...input: Parameters<Tasks[Name]>
  ): Promise<ReturnType<Tasks[Name]>> {
    const question = [task, ...input] as unknown[] as Question;
    return this.lock.run(() => {
      // What one of the owner's modules left running may bring the host down. So none is blamed until it has had one alone.
      const shared = this.start === startProcess && [...this.files].some((file) => file !== input[0]);
      return this.attempt(question, ms).catch((error: unknown) =>
        shared && error instanceof Hung ? this.attempt(question, ms) : Promise.reject(error),
      );
    }) as Promise<ReturnType<Tasks[Name]>>;
  }

  /** Ends the host once the tasks in hand are done. The next task starts another, which reads the modules anew. */
  rest(): Promise<void> {
    return this.lock.run(() => this.end('it was stopped'));
  }
}
