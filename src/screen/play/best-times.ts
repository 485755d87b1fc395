import type { Maze } from '../../maze/maze.js';
import { recall, remember } from '../storage.js';

const KEY = 'mazebox.best-times';
const VERSION = 1;
const KEPT = 5000;

/** The code, or else a fingerprint (FNV-1a) of the walls and the ends. Stored times depend on it. */
function nameOf({ code, grid, open, start, goals, rule }: Maze): string {
  if (code) return code;
  let hash = 0x811c9dc5;
  for (const values of [open, [start ?? 0, ...goals], new TextEncoder().encode(JSON.stringify(rule))])
    for (const value of values) hash = Math.imul(hash ^ value, 0x01000193);
  return `${grid.shape}-${grid.rows}x${grid.cols}-${(hash >>> 0).toString(16)}`;
}

/** Null for what a newer mazebox stored, which is left alone. */
function stored(): Record<string, number> | null {
  try {
    const { version, times } = JSON.parse(recall(KEY) ?? '');
    return version === VERSION ? { ...times } : null;
  } catch {
    return {};
  }
}

/** In milliseconds. */
export function bestTime(maze: Maze): number | undefined {
  return stored()?.[nameOf(maze)];
}

/** Keeps a time if it is the best so far. */
export function offerTime(maze: Maze, ms: number): void {
  const times = stored();
  const name = nameOf(maze);
  if (!times || times[name] <= ms) return;
  remember(
    KEY,
    JSON.stringify({
      version: VERSION,
      times: Object.fromEntries([...Object.entries(times).slice(1 - KEPT), [name, Math.round(ms)]]),
    }),
  );
}
