import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { SYSTEM_CONFIG } from '../../src/base/paths.js';
import { findUsbPrinter } from '../../src/printer/links/usb.js';

export const MAIN = resolve('dist/bin/mazebox.cjs');

/** A folder with some files in it, which goes when the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'mazebox-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: name.startsWith('bin/') ? 0o755 : 0o644 });
  }
  return folder;
}

/** On a machine that is a working box, tests must use neither its configuration, its printer nor its Wi-Fi. */
export function awayFromTheBox(cwd) {
  const file = join(cwd, 'mazebox.toml');
  const toml = existsSync(file) ? readFileSync(file, 'utf8') : null;
  return {
    DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${cwd}/no-bus`,
    MAZEBOX_CONFIG: toml === null && existsSync(SYSTEM_CONFIG) ? '/dev/null' : '',
    MAZEBOX_PRINTER: findUsbPrinter() && !/^uri/m.test(toml ?? '') ? `mock:${cwd}/mazebox/mock` : '',
  };
}

/** Tests that need namespaces of their own are skipped where the system allows none. */
export const HAS_NAMESPACES = spawnSync('unshare', ['-rmn', 'true']).status === 0;

/**
 * A `program` that sees what an offline Pi shows: a device tree, no clock chip, no time service and a boot id of our
 * choice. Its /run/systemd/timesync is the folder `timesync` in its working directory.
 */
export function asOfflinePi(boot = 'first') {
  const steps = [
    'for each in /sys/firmware /sys/class /run; do mount -t tmpfs none $each; done',
    'mkdir -p /sys/firmware/devicetree /run/systemd/timesync timesync; mount --bind timesync /run/systemd/timesync',
    `echo ${boot} > /run/boot; mount --bind /run/boot /proc/sys/kernel/random/boot_id`,
  ];
  return ['unshare', '-rm', 'sh', '-ec', `${steps.join('; ')}; exec "$@"`, 'sh', process.execPath, MAIN];
}

/** Starts mazebox in a folder that is also its home. It is killed when the test ends. */
export function launch(args, { cwd = folderWith(), env = {}, program = [process.execPath, MAIN] } = {}) {
  const child = spawn(program[0], [...program.slice(1), ...args.map(String)], {
    cwd,
    env: {
      ...process.env,
      ...awayFromTheBox(cwd),
      XDG_STATE_HOME: cwd,
      PATH: `${cwd}/bin:${process.env.PATH}`,
      ...env,
    },
  });
  const run = { child, cwd, stdout: '', stderr: '', ended: once(child, 'close').then(([status]) => status) };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      run[name] += text;
    });
  }
  child.stdin.on('error', () => {});
  onTestFinished(async () => {
    child.kill();
    const timer = setTimeout(() => child.kill('SIGKILL'), 2000);
    await run.ended;
    clearTimeout(timer);
  });
  return run;
}

export function jsonLines(text) {
  return text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

/** Runs a command to its end. */
export async function mazebox(args, { input = '', ...options } = {}) {
  const run = launch(typeof args === 'string' ? args.split(' ') : args, options);
  run.child.stdin.end(input);
  const status = await run.ended;
  return { status, stdout: run.stdout, stderr: run.stderr, cwd: run.cwd, json: () => jsonLines(run.stdout) };
}
