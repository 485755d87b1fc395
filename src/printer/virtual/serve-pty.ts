import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { existsSync, lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../../base/errors.js';
import { ByteQueue } from './byte-queue.js';
import type { Served } from './serve-tcp.js';
import type { VirtualPrinter } from './virtual-printer.js';

/** Passes bytes on no faster than a serial line carries them, at ten bits each. */
function wire(baud: number, onTheWay: ByteQueue, arrive: (bytes: Uint8Array) => void): (bytes: Uint8Array) => void {
  let carriedUntil = 0;
  const carry = (): void => {
    const count = Math.min(onTheWay.length, Math.floor(((performance.now() - carriedUntil) * baud) / 10_000));
    carriedUntil += (count * 10_000) / baud;
    if (count > 0) arrive(onTheWay.take(count));
    if (onTheWay.length > 0) setTimeout(carry, 1);
  };
  return (bytes) => {
    if (onTheWay.length === 0) {
      carriedUntil = performance.now();
      setTimeout(carry, 1);
    }
    onTheWay.add(bytes);
  };
}

/**
 * Serves a pseudo-terminal at `path`, as a serial printer with no flow control. Node cannot open one, so socat does.
 * Without `baud`, bytes arrive at once. If it `isStrict`, those sent at another speed arrive as stray letters.
 */
export async function servePty(
  printer: VirtualPrinter,
  name: string,
  baud?: number,
  isStrict = false,
): Promise<Served> {
  const path = resolve(name);
  if (/[^\w./-]/.test(path))
    throw new UsageError(`${path} will not do for a pseudo-terminal: use only letters, digits, dots and dashes.`);
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === false)
    throw new UsageError(`${path} exists already. Choose another name.`);
  let socat: ChildProcess;
  let closed = false;
  let failure: Error | undefined;
  const arrive = (bytes: Uint8Array): void => printer.receive(bytes, true);
  const onTheWay = new ByteQueue();
  const carry = baud ? wire(baud, onTheWay, arrive) : arrive;
  // Bytes at another speed take the sender's time on the line, and not ours.
  const hear = (bytes: Uint8Array): void =>
    isStrict && Number(spawnSync('stty', ['-F', path, 'speed']).stdout) !== baud
      ? arrive(bytes.map((byte) => byte && 0x21 + ((byte * 37) % 0x5e)))
      : carry(bytes);
  const plugIn = (): void => {
    const child = spawn('socat', [`pty,raw,echo=0,link=${path}`, 'STDIO'], { stdio: ['pipe', 'pipe', 'ignore'] });
    socat = child;
    child.stdin.on('error', () => {});
    child.stdout.on('data', (bytes: Buffer) => child.killed || hear(bytes));
    child.on('error', () => {
      failure = new Error('A pseudo-terminal needs socat. Install it with "sudo apt install socat".');
    });
    child.on('exit', () => {
      if (child.killed && !closed) plugIn();
      else failure = new Error(`socat could not make a pseudo-terminal at ${path}.`);
    });
  };
  plugIn();
  printer.on('answer', (bytes) => socat.stdin?.write(bytes));
  printer.on('fault', (fault) => {
    if (fault === 'cut-link') {
      onTheWay.length = 0;
      socat.kill();
    }
    // The line drops, which reads as a zero.
    if (fault === 'power-off') socat.stdin?.write(Uint8Array.of(0));
  });
  while (!existsSync(path) && !failure) await sleep(10);
  if (failure) throw failure;
  return {
    uri: `serial:${path}${baud ? `?baud=${baud}` : ''}`,
    close(): void {
      closed = true;
      socat.kill();
    },
  };
}
