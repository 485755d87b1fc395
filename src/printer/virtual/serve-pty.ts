import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../errors.js';
import type { Served } from './serve-tcp.js';
import type { VirtualPrinter } from './virtual-printer.js';

/** Serves a pseudo-terminal at `path`, as a serial printer with no flow control. Node cannot open one, so socat does. */
export async function servePty(printer: VirtualPrinter, name: string): Promise<Served> {
  const path = resolve(name);
  if (/[^\w./-]/.test(path))
    throw new InputError(`${path} will not do for a pseudo-terminal: use only letters, digits, dots and dashes.`);
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === false)
    throw new InputError(`${path} exists already. Choose another name.`);
  let socat: ChildProcess;
  let closed = false;
  let failure: Error | undefined;
  const plugIn = (): void => {
    const child = spawn('socat', [`pty,raw,echo=0,link=${path}`, 'STDIO'], { stdio: ['pipe', 'pipe', 'ignore'] });
    socat = child;
    child.stdin.on('error', () => {});
    child.stdout.on('data', (bytes: Buffer) => child.killed || printer.receive(bytes, true));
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
  printer.on('fault', (fault) => fault === 'cut-link' && socat.kill());
  while (!existsSync(path) && !failure) await sleep(10);
  if (failure) throw failure;
  return {
    uri: `serial:${path}`,
    close(): void {
      closed = true;
      socat.kill();
    },
  };
}
