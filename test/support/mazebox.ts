import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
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
function awayFromTheBox(cwd) {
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

export async function startDaemon(args = [], options = {}) {
  const run = launch(['run', '--port', 0, ...args], options);
  const started = () => /running at (http:[^\s"]+)/.exec(run.stdout)?.[1];
  await expect.poll(() => started() ?? run.child.exitCode).not.toBeNull();
  if (!started()) throw new Error(`The daemon did not start: ${run.stderr}`);
  const url = options.url ?? started();
  const get = async (path) => (await fetch(`${url}/api/${path}`)).json();
  const press = async (body = undefined, headers = {}) => {
    const response = await fetch(`${url}/api/press`, { method: 'POST', body: JSON.stringify(body), headers });
    return { status: response.status, ...(await response.json()) };
  };
  /** Waits for a receipt's end. */
  const endOf = async ({ id }) => {
    await expect.poll(async () => (await get(`receipts/${id}`)).state).toMatch(/printed|sent|failed|expired/);
    return get(`receipts/${id}`);
  };
  const print = async (body = undefined) => endOf(await press(body));
  const reaches = (state) => expect.poll(async () => (await get('status')).printer.state).toBe(state);
  return Object.assign(run, {
    url,
    get,
    press,
    endOf,
    print,
    reaches,
    log: () =>
      jsonLines(run.stdout)
        .map(({ msg }) => msg)
        .join('\n'),
  });
}

/** Stops a daemon, and starts another in its folder. */
export async function restarted(daemon, signal = 'SIGTERM', args = []) {
  daemon.child.kill(signal);
  await daemon.ended;
  return startDaemon(args, { cwd: daemon.cwd });
}

/** Starts a daemon with a configuration, and other files beside it. */
export function daemonWith(toml, args = [], files = {}) {
  return startDaemon(args, { cwd: folderWith({ 'mazebox.toml': toml, ...files }) });
}
