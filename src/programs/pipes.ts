import { type ChildProcess, execFileSync, type SpawnOptionsWithoutStdio, spawn } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';

interface Pipe {
  reader: number;
  writer: number;
}

export interface Streams {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
}

function bothEnds(path: string): Pipe {
  // Opening one end of a FIFO blocks until the other is open, so this holds it open meanwhile.
  const keeper = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const pipe = { writer: openSync(path, 'w'), reader: openSync(path, 'r') };
  closeSync(keeper);
  return pipe;
}

function threePipes(): Pipe[] {
  const folder = mkdtempSync(join(tmpdir(), 'mazebox-pipes-'));
  const paths = ['input', 'output', 'log'].map((name) => join(folder, name));
  try {
    // A confined program may run as another user. Only this one can enter the folder.
    execFileSync('mkfifo', ['-m', '666', ...paths]);
    return paths.map(bothEnds);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Starts a program that can open /dev/stdin and the like, as mms's JavaScript template does. Node's own pipes are
 * sockets, which Linux cannot open by name, so there it gets true ones.
 */
export function spawnPiped([program, ...args]: string[], options: SpawnOptionsWithoutStdio): [ChildProcess, Streams] {
  if (process.platform !== 'linux') {
    const child = spawn(program, args, options);
    return [child, child];
  }
  const [input, output, log] = threePipes();
  const stdio = [input.reader, output.writer, log.writer];
  const child = spawn(program, args, { ...options, stdio });
  for (const fd of stdio) closeSync(fd);
  const [stdout, stderr] = [output, log].map(({ reader }) => new Socket({ fd: reader, writable: false }));
  return [child, { stdin: new Socket({ fd: input.writer, readable: false }), stdout, stderr }];
}
