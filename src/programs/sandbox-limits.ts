import { readdir, readFile, stat } from 'node:fs/promises';

/** What one confined program may use. `tasks` are its processes and threads, and `diskMb` is for each of its scratch folders. */
export const LIMITS = { memoryMb: 1024, tasks: 256, diskMb: 128 };
const POLL_MS = 100;

/** A process may end between two reads, which is no error. */
const textOf = (path: string): Promise<string> => readFile(path, 'latin1').catch(() => '');

/** The sandbox's own /proc lists its processes and no others. It is reached through bubblewrap's child. */
async function memoryKb(bwrapPid: number): Promise<number> {
  const [init] = (await textOf(`/proc/${bwrapPid}/task/${bwrapPid}/children`)).split(' ');
  const proc = `/proc/${init}/root/proc`;
  // Until the sandbox is set up, that path leads to the machine's own /proc.
  if ((await stat(proc)).dev === (await stat('/proc')).dev) return 0;
  const pids = (await readdir(proc)).filter(Number);
  // smaps_rollup counts a page that forked processes share only once. A process can hide that file, but not its status.
  const reports = await Promise.all(
    pids.map(async (pid) => (await textOf(`${proc}/${pid}/smaps_rollup`)) || textOf(`${proc}/${pid}/status`)),
  );
  const sizes = reports.join('').matchAll(/^(?:Pss_Anon|Pss_Shmem|SwapPss|RssAnon|RssShmem|VmSwap):\s*(\d+)/gm);
  return [...sizes].reduce((sum, [, kb]) => sum + Number(kb), 0);
}

/**
 * Calls `exceeded` when a sandbox's processes together pass the memory limit. Returns a function that stops watching.
 * An rlimit would count each process apart, and Java and Node reserve far more than they use.
 */
export function watchMemory(bwrapPid: number, exceeded: () => void): () => void {
  const timer = setInterval(async () => {
    // The read fails while the sandbox is starting or ending.
    if ((await memoryKb(bwrapPid).catch(() => 0)) > LIMITS.memoryMb * 1024) exceeded();
  }, POLL_MS).unref();
  return () => clearInterval(timer);
}
