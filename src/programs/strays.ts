import { existsSync, readdirSync, readFileSync } from 'node:fs';

// For unconfined programs only. A sandbox has its own process namespace, which ends with it.

/** The strays may be starting more. */
const MAX_SWEEPS = 20;

export function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

function processesMarked(mark: string): number[] {
  const pids = existsSync('/proc/self') ? readdirSync('/proc').map(Number).filter(Boolean) : [];
  return pids.filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`).includes(mark);
    } catch {
      return false;
    }
  });
}

/** On Linux, kills the processes that have inherited `mark` in their environment, even if they left their process group. */
export function killStrays(mark: string): void {
  for (let sweep = 0; sweep < MAX_SWEEPS; sweep++) {
    const strays = processesMarked(mark);
    if (strays.length === 0) return;
    for (const stray of strays) kill(stray);
  }
}
