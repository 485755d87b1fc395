const STOPS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const cleanups = new Set<() => void>();

function tidy(): void {
  for (const cleanup of [...cleanups].reverse()) cleanup();
}

function stop(signal: NodeJS.Signals): void {
  tidy();
  listen('off');
  process.kill(process.pid, signal);
}

function listen(how: 'on' | 'off'): void {
  process[how]('exit', tidy);
  for (const signal of STOPS) process[how](signal, stop);
}

/**
 * Registers a cleanup to run if the process exits or is signalled, the newest first. Returns a function that
 * unregisters it.
 */
export function cleanUpOnExit(cleanup: () => void): () => void {
  if (cleanups.size === 0) listen('on');
  cleanups.add(cleanup);
  return () => {
    if (cleanups.delete(cleanup) && cleanups.size === 0) listen('off');
  };
}
