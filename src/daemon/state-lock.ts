import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { codeOf } from '../errors.js';

/** Who has a state folder. A daemon that is up also says where it listens, and which printer it holds. */
export interface Holder {
  pid: number;
  daemon: boolean;
  url?: string;
  printer?: string;
  dots?: number;
}

function canonical(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(canonical(dirname(path)), basename(path));
}

/** On Linux the socket has no file, so it goes with its process however that dies, and needs no writable disk. */
function socketOf(state: string): string {
  const name = `mazebox-${createHash('sha256').update(canonical(state)).digest('hex').slice(0, 32)}`;
  return process.platform === 'linux' ? `\0${name}` : join(tmpdir(), `${name}.sock`);
}

export async function findHolder(state: string): Promise<Holder | null> {
  const socket = connect(socketOf(state));
  socket.setTimeout(3000, () => socket.destroy(new Error('no answer')));
  try {
    return JSON.parse(await text(socket));
  } catch (error) {
    return codeOf(error) === 'ECONNREFUSED' || codeOf(error) === 'ENOENT' ? null : { pid: 0, daemon: true };
  }
}

/** Takes a state folder, and gives the way to let go of it. Null if another process has it. */
export async function lockState(state: string, describe: () => Holder): Promise<(() => void) | null> {
  const path = socketOf(state);
  if (!path.startsWith('\0') && !(await findHolder(state))) rmSync(path, { force: true });
  const server = createServer((socket) => socket.on('error', () => {}).end(JSON.stringify(describe())));
  try {
    await once(server.listen(path), 'listening');
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return null;
    throw error;
  }
  server.unref();
  return () => void server.close();
}
