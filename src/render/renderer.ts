import { Fault, InputError } from '../base/errors.js';
import { Lock } from '../base/lock.js';
import type { Log } from '../base/log.js';
import { type Phrase, phrase } from '../base/phrase.js';
import { SettingError } from '../config/problems.js';
import { type Host, type StartHost, startProcess } from './hosts.js';
import type { Reply, TaskMessage } from './messages.js';

/** The time limit for our own code. Three metres of maze on the slowest Pi must fit in it. */
export const BUILT_IN_MS = 120_000;

/** A task did not end, or took its host down. */
export class Hung extends Fault {}

/** Runs module tasks in a thread or a process, one at a time, and restarts that after a hang or a crash. */
export class Renderer {
  private readonly lock = new Lock();
  private host: Host | undefined;
  /** The modules that have run in this host. */
  private readonly files = new Set<string>();
  private settle: ((reply: Reply | Hung) => void) | undefined;

  constructor(
    private readonly start: StartHost,
    private readonly log: Log,
  ) {}

  private end(why: Phrase): void {
    this.host?.end();
    this.host = undefined;
    this.files.clear();
    this.settle?.(new Hung(why));
  }

  private onReply(reply: Reply): void {
    if (!('stray' in reply)) this.settle?.(reply);
    else
      this.log.warn(`${reply.file ? `The module in ${reply.file}` : 'A module'} left an error behind: ${reply.stray}`);
  }

  private send(message: TaskMessage, ms: number): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => this.end(phrase('it took more than {seconds} seconds', { seconds: ms / 1000 })),
        ms,
      );
      this.settle = (reply): void => {
        clearTimeout(timer);
        this.settle = undefined;
        if ('result' in reply) resolve(reply.result);
        else if ('error' in reply)
          reject(
            reply.problem ? new SettingError(reply.problem) : new (reply.isInput ? InputError : Fault)(reply.error),
          );
        else reject(reply);
      };
      this.host?.send(message);
    });
  }

  private async attempt(message: TaskMessage, ms: number): Promise<unknown> {
    const [task, file] = message;
    if (!this.host) {
      const host = this.start(
        (reply) => this.host === host && this.onReply(reply),
        (why) => this.host === host && this.end(why),
      );
      this.host = host;
      await this.send(['start', ''], BUILT_IN_MS);
    }
    if (file && task !== 'load' && !this.files.has(file)) await this.send(['load', file], ms);
    const result = this.send(message, ms);
    if (file) this.files.add(file);
    return result;
  }

  /** Queues a task, which has `ms` once its turn comes. */
  run(message: TaskMessage, ms: number): Promise<unknown> {
    return this.lock.run(() => {
      // Something that another module left running may have crashed the host. So a module is blamed only after it fails
      // alone.
      const shared = this.start === startProcess && [...this.files].some((file) => file !== message[1]);
      return this.attempt(message, ms).catch((error: unknown) =>
        shared && error instanceof Hung ? this.attempt(message, ms) : Promise.reject(error),
      );
    });
  }

  /** Ends the host once its queued tasks are done. The next task starts another, which imports the modules afresh. */
  stop(): Promise<void> {
    return this.lock.run(() => this.end(phrase('it was stopped')));
  }
}
