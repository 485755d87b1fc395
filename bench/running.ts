import assert from 'node:assert';
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packagePath } from '../src/base/paths.js';
import { DAEMON_NODE_FLAGS } from '../src/system/manifest.js';

export const MAIN: string = packagePath('dist/bin/mazebox.cjs');

export async function inScratchFolder<Result>(task: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'mazebox-bench-'));
  try {
    return await task(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

// Linux's own high-water mark, which unlike maxRSS does not start from the parent's.
const SPY = `import { readFileSync } from 'node:fs';
process.on('exit', () => console.error(/VmHWM:\\s*(\\d+)/.exec(readFileSync('/proc/self/status'))[1]));`;

/** Runs a command to its end, and returns its peak resident megabytes too. */
export function withPeak(args: string[], cwd?: string): { mb: number; stdout: string; status: number | null } {
  const spy = `data:text/javascript,${encodeURIComponent(SPY)}`;
  const { stdout, stderr, status } = spawnSync(process.execPath, ['--import', spy, MAIN, ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  return { mb: Number(stderr.trim().split('\n').at(-1)) / 1024, stdout, status };
}

export interface Running {
  url: string;
  child: ChildProcess;
  state: string;
  /** Presses Enter, and returns the state that the receipt ends in. */
  press(): Promise<string>;
  /** The same over HTTP, where presses in quick succession are not taken for hammering. */
  post(): Promise<string>;
}

function serviceEnvironment(): Record<string, string> {
  const [, line = ''] = /^Environment=(.*)/m.exec(readFileSync(packagePath('systemd/mazebox.service'), 'utf8')) ?? [];
  return Object.fromEntries(line.split(' ').map((pair) => pair.split('=')));
}

/** Runs a task beside a real daemon, started as the service starts it, with no hourly limit. */
export function withDaemon<Result>(flags: string[], task: (daemon: Running) => Promise<Result>): Promise<Result> {
  return inScratchFolder(async (cwd) => {
    const env = { ...process.env, MAZEBOX_PRESSES_PER_HOUR: '0', ...serviceEnvironment() };
    const run = [MAIN, 'run', '--port', '0', '--button', 'none', '--state', cwd, ...flags];
    const child = spawn(process.execPath, [...DAEMON_NODE_FLAGS, ...run], {
      cwd,
      env,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const logged = async <Value>(key: string): Promise<Value> =>
      JSON.parse((await lines.next()).value)[key] ?? logged(key);
    const ended = async (): Promise<string> => (await logged<{ state: string }>('receipt')).state;
    const press = (): Promise<string> => {
      child.stdin.write('\n');
      return ended();
    };
    try {
      const url = await logged<string>('url');
      const post = async (): Promise<string> => {
        const response = await fetch(`${url}/api/press`, { method: 'POST' });
        assert.equal(response.status, 202, await response.text());
        return ended();
      };
      return await task({ url, child, state: cwd, press, post });
    } finally {
      child.kill();
      await once(child, 'exit');
    }
  });
}
