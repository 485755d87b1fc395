import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** V8 lets its heap grow as if it had a desktop to itself. A Pi Zero 2 W has 512 MB, and a browser to share it with. */
export function favourMemory(): void {
  setFlagsFromString('--optimize-for-size');
  // Each background thread that compiles keeps megabytes of its own. This reaches the modules' thread, which starts later.
  setFlagsFromString('--no-concurrent-recompilation');
}

/** Stops every thread's nursery from growing. V8 undoes this whenever a thread starts, so each new one calls it. */
export function holdNurseries(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
}

/** Gives a function that runs a full collection in this thread. */
export function garbageCollector(): () => void {
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  return collect;
}
