import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, messageOf } from '../../errors.js';
import { Lock } from '../../lock.js';
import { packagePath } from '../../package-path.js';
import type { Log } from '../log.js';
import type { Made, ModuleInfo, Order, Tasks, WorkerSetup } from './messages.js';
import { Thread } from './thread.js';

/** For our own modules. Three metres of maze on the slowest Pi must fit in this. */
const BUILT_IN_MS = 120_000;

/** A module is a .js or .mjs file, or a folder with an index.js or index.mjs. */
function moduleFiles(folder: string): string[] {
  const names = readdirSync(folder)
    .filter((name) => !/^[._]/.test(name))
    .sort();
  const entryOf = (name: string): string[] =>
    /\.m?js$/.test(name) ? [name] : [join(name, 'index.js'), join(name, 'index.mjs')];
  return names.flatMap(
    (name) =>
      entryOf(name)
        .map((file) => join(folder, file))
        .find((file) => existsSync(file)) ?? [],
  );
}

/** Keeps the modules loaded in a thread, and starts another when one of them brings it down. */
export class Workshop {
  readonly modules = new Map<string, ModuleInfo & { ms: number }>();
  /** The files that would not load. */
  readonly skipped = new Set<string>();
  private readonly files: { file: string; ms: number; own: boolean }[];
  private thread: Thread | undefined;
  private readonly lock = new Lock();
  private closed = false;

  constructor(
    private readonly setup: WorkerSetup,
    folder: string | undefined,
    timeoutMs: number,
    private readonly log: Log,
  ) {
    this.files = moduleFiles(packagePath('dist/modules')).map((file) => ({ file, ms: BUILT_IN_MS, own: true }));
    try {
      if (folder) this.files.push(...moduleFiles(folder).map((file) => ({ file, ms: timeoutMs, own: false })));
    } catch (error) {
      throw new InputError(`modules.folder is wrong: ${messageOf(error)}.`);
    }
  }

  private async liveThread(): Promise<Thread> {
    while (!this.thread || this.thread.dead) {
      if (this.closed) throw new Error('mazebox is stopping');
      const first = !this.thread;
      const thread = new Thread(this.setup);
      this.thread = thread;
      await thread.ask('loadLogo', null, BUILT_IN_MS).catch((error: unknown) => {
        if (first) throw error;
      });
      for (const { file, ms, own } of this.files.filter((each) => !this.skipped.has(each.file))) {
        try {
          const info = await thread.ask('load', file, ms);
          this.modules.set(info.id, { ...info, ms });
        } catch (error) {
          if (own) throw error;
          this.skipped.add(file);
          this.log.warn({ file }, `The module in ${file} is skipped: ${messageOf(error)}.`);
          if (thread.dead) break;
        }
      }
    }
    return this.thread;
  }

  private inTurn<Result>(task: (thread: Thread) => Promise<Result>): Promise<Result> {
    return this.lock.run(async () => task(await this.liveThread()));
  }

  open(): Promise<void> {
    return this.inTurn(async () => {});
  }

  check(question: Parameters<Tasks['check']>[0]): Promise<void> {
    return this.inTurn((thread) => thread.ask('check', question, this.modules.get(question.module)?.ms ?? BUILT_IN_MS));
  }

  make(order: Order): Promise<Made> {
    return this.inTurn((thread) => thread.ask('make', order, this.modules.get(order.module)?.ms ?? BUILT_IN_MS));
  }

  close(): void {
    this.closed = true;
    this.thread?.end('mazebox is stopping');
  }
}
