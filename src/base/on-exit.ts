const STOPS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const chores = new Set<() => void>();

function tidy(): void {
  for (const chore of [...chores].reverse()) chore();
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

/** Has a chore done if mazebox is stopped, the newest first. Gives a way to call it off. */
export function onLeaving(chore: () => void): () => void {
  if (chores.size === 0) listen('on');
  chores.add(chore);
  return () => {
    if (chores.delete(chore) && chores.size === 0) listen('off');
  };
}
