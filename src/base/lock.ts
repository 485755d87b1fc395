import { addAbortListener } from 'node:events';

/** Settles as the promise does, or throws the signal's reason if that comes first. */
export function unlessAborted<Result>(promise: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(signal, () => reject(signal.reason));
    promise.then(resolve, reject).finally(() => listener[Symbol.dispose]());
  });
}

/** An async mutex. Callers get it in the order that they asked. */
export class Lock {
  private last: Promise<unknown> = Promise.resolve();

  /** Waits for the lock. Returns a function that releases it. */
  async take(signal?: AbortSignal): Promise<() => void> {
    const before = this.last;
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    this.last = before.then(() => released);
    try {
      await (signal ? unlessAborted(before, signal) : before);
      return release;
    } catch (error) {
      release();
      throw error;
    }
  }

  async run<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const release = await this.take();
    try {
      return await task();
    } finally {
      release();
    }
  }

  /** Resolves when every caller so far has released the lock. */
  idle(): Promise<void> {
    return this.run(() => {});
  }
}
