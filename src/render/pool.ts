import type { Log } from '../base/log.js';
import { startProcess, startThread } from './hosts.js';
import type { Tasks } from './messages.js';
import { BUILT_IN_MS, Renderer } from './renderer.js';

/**
 * The queue that a task runs in. `plain` is for the button. A `request` has options and may be slow, so it must not
 * block the button. A `trial` is a preview or a check of settings, which must not block any press.
 */
export type Lane = 'plain' | 'request' | 'trial';

/** Which module a task is for. */
export interface ModuleFile {
  file: string;
  isBuiltIn: boolean;
  timeoutMs: number;
}

/** For a task that is mazebox's own. */
export const NO_MODULE: ModuleFile = { file: '', isBuiltIn: true, timeoutMs: BUILT_IN_MS };
/** The trial renderers give their memory back after this long unused. */
const IDLE_MS = 30_000;

type TaskInput<Name extends keyof Tasks> = Parameters<Tasks[Name]> extends [string, ...infer Rest] ? Rest : never;

/**
 * All the renderers of the process. Each starts when it is first needed. Built-in modules run in threads, and the owner's
 * in child processes.
 */
export class RendererPool {
  private readonly threads: Record<'main' | 'spare' | 'trial', Renderer>;
  private readonly processes: Record<'main' | 'trial', Renderer>;
  private requestsRunning = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(log: Log) {
    const [main, spare, trial] = [1, 2, 3].map(() => new Renderer(startThread, log));
    this.threads = { main, spare, trial };
    this.processes = { main: new Renderer(startProcess, log), trial: new Renderer(startProcess, log) };
  }

  private rendererFor(lane: Lane, { isBuiltIn }: ModuleFile): Renderer {
    if (!isBuiltIn) return this.processes[lane === 'trial' ? 'trial' : 'main'];
    return this.threads[lane === 'trial' ? 'trial' : lane === 'plain' && this.requestsRunning > 0 ? 'spare' : 'main'];
  }

  async run<Name extends keyof Tasks>(
    lane: Lane,
    module: ModuleFile,
    task: Name,
    ...input: TaskInput<Name>
  ): Promise<ReturnType<Tasks[Name]>> {
    const renderer = this.rendererFor(lane, module);
    const isRequest = Number(lane === 'request' && module.isBuiltIn);
    this.requestsRunning += isRequest;
    try {
      return (await renderer.run([task, module.file, ...input], module.timeoutMs)) as ReturnType<Tasks[Name]>;
    } finally {
      this.requestsRunning -= isRequest;
      if (renderer === this.threads.spare) void renderer.stop();
      if (lane === 'trial') {
        clearTimeout(this.idleTimer);
        this.idleTimer = setTimeout(
          () => void [this.threads.trial.stop(), this.processes.trial.stop()],
          IDLE_MS,
        ).unref();
      }
    }
  }

  /** Ends the renderers of the owner's modules, or all. The next task starts one that imports its module afresh. */
  async stop(which: 'owners' | 'all' = 'all'): Promise<void> {
    const renderers = [...Object.values(this.processes), ...(which === 'all' ? Object.values(this.threads) : [])];
    await Promise.all(renderers.map((renderer) => renderer.stop()));
  }
}
