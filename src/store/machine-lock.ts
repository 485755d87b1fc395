import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../base/errors.js';

// Locks between processes on one machine: one for each state folder, and one for each printer.

const RETRY_MS = 50;

/** Who has a lock. A daemon that is up also says where it listens, and what it was set up with. */
export interface Holder {
  pid: number;
  url?: string;
  printer?: string;
  /** The file's printer, if the owner's page has chosen another. */
  replaces?: string;
  file?: string;
  key?: string;
  /** The display's page is connected to it. */
  hasKiosk?: boolean;
}

function canonical(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(canonical(dirname(path)), basename(path));
}

/** On Linux the socket has no file, so it goes with its process however that dies, and needs no writable disk. */
function socketOf(name: string): string {
  const socket = `mazebox-${createHash('sha256').update(name).digest('hex').slice(0, 32)}`;
  return process.platform === 'linux' ? `\0${socket}` : join(tmpdir(), `${socket}.sock`);
}

async function holderOf(name: string): Promise<Holder | null> {
  const socket = connect(socketOf(name));
  socket.setTimeout(3000, () => socket.destroy(new Error('no answer')));
  try {
    return JSON.parse(await text(socket));
  } catch (error) {
    // Only a holder that is frozen neither answers nor hangs up.
    return codeOf(error) || error instanceof SyntaxError ? null : { pid: 0 };
  }
}

/** Returns a function that releases the lock, or null if another process has it. */
async function tryLock(name: string, describe?: () => Partial<Holder>): Promise<(() => void) | null> {
  const path = socketOf(name);
  if (!path.startsWith('\0') && !(await holderOf(name))) rmSync(path, { force: true });
  const server = createServer((socket) =>
    socket.on('error', () => {}).end(JSON.stringify({ pid: process.pid, ...describe?.() })),
  );
  try {
    await once(server.listen(path).unref(), 'listening');
    return () => void server.close();
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return null;
    throw error;
  }
}

export async function waitForLock(name: string, signal?: AbortSignal): Promise<() => void> {
  for (; ; await sleep(RETRY_MS)) {
    signal?.throwIfAborted();
    const unlock = await tryLock(name);
    if (unlock) return unlock;
  }
}

export function findHolder(state: string): Promise<Holder | null> {
  return holderOf(canonical(state));
}

/**
 * Locks a state folder until `release` is called or the process ends. If it cannot, returns the holder: a running daemon,
 * or any process that still has it after `patienceMs`.
 */
export async function takeState(
  state: string,
  describe?: () => Partial<Holder>,
  patienceMs = Number.POSITIVE_INFINITY,
): Promise<{ release(): void } | { holder: Holder }> {
  for (const start = performance.now(); ; await sleep(RETRY_MS)) {
    const release = await tryLock(canonical(state), describe);
    if (release) return { release };
    const holder = await findHolder(state);
    if (holder && (holder.url || holder.pid === 0 || performance.now() - start > patienceMs)) return { holder };
  }
}
