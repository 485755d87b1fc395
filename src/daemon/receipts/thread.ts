import { Worker } from 'node:worker_threads';
import { InputError, messageOf } from '../../errors.js';
import { packagePath } from '../../package-path.js';
import { sharpLibrary } from '../../paper/libraries.js';
import type { Answer, Tasks, WorkerSetup } from './messages.js';

/** A task did not end, or took its thread down. */
export class Hung extends Error {}

/** One run of the modules' thread. It takes one task at a time, and is dead after one that hangs. */
export class Thread {
  dead = false;
  private readonly worker: Worker;
  private settle: ((answer: Answer | Hung) => void) | undefined;

  constructor(workerData: WorkerSetup) {
    // sharp's manual asks for this, so that its libraries stay loaded when a thread ends.
    sharpLibrary();
    // A small nursery keeps the daemon's memory low. The ceiling stops a module that would eat it all.
    const resourceLimits = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 192 };
    this.worker = new Worker(packagePath('dist/src/daemon/receipts/worker.js'), {
      workerData,
      resourceLimits,
      execArgv: [],
    })
      .on('message', (answer: Answer) => this.settle?.(answer))
      .on('error', (error) => this.end(`it crashed: ${messageOf(error)}`))
      .on('exit', () => this.end('it ended its thread'));
  }

  ask<Name extends keyof Tasks>(task: Name, input: Parameters<Tasks[Name]>[0], ms: number): ReturnType<Tasks[Name]> {
    return new Promise<unknown>((resolve, reject) => {
      const timer = setTimeout(() => this.end(`it took more than ${ms / 1000} seconds`), ms);
      this.settle = (answer): void => {
        clearTimeout(timer);
        this.settle = undefined;
        if (answer instanceof Hung) reject(answer);
        else if ('error' in answer) reject(answer.input ? new InputError(answer.error) : new Error(answer.error));
        else resolve(answer.result);
      };
      if (this.dead) this.end('its thread had ended');
      else this.worker.postMessage({ task, input });
    }) as ReturnType<Tasks[Name]>;
  }

  end(why: string): void {
    this.dead = true;
    this.settle?.(new Hung(why));
    void this.worker.terminate();
  }
}
