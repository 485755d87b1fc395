import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { daemonLog } from '../../src/base/log.js';
import { loadConfig } from '../../src/config/load.js';
import { startDaemon as startInProcess } from '../../src/daemon/main.js';
import { awayFromTheBox, folderWith, jsonLines, launch } from './mazebox.js';
import { sharedPool } from './pool.js';

/** Ways to use a daemon through its HTTP API. */
function clientOf(url, run) {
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
  return {
    url,
    get,
    press,
    endOf,
    print: async (body = undefined) => endOf(await press(body)),
    reaches: (state) => expect.poll(async () => (await get('status')).printer.state).toBe(state),
    log: () =>
      jsonLines(run.stdout)
        .map(({ msg }) => msg)
        .join('\n'),
  };
}

/** Runs `mazebox run` as a process. This is for tests of signals, buttons, variables and memory, as it takes a second. */
export async function spawnDaemon(args = [], options = {}) {
  const run = launch(['run', '--port', 0, ...args], options);
  const started = () => /running at (http:[^\s"]+)/.exec(run.stdout)?.[1];
  await expect.poll(() => started() ?? run.child.exitCode).not.toBeNull();
  if (!started()) throw new Error(`The daemon did not start: ${run.stderr}`);
  return Object.assign(run, clientOf(options.url ?? started(), run), {
    reload: () => run.child.kill('SIGHUP'),
    async stop(signal = 'SIGTERM') {
      run.child.kill(signal);
      await run.ended;
    },
  });
}

/** The same daemon in the test's own process, with no button. It takes the flags of `mazebox run`. */
export async function startDaemon(args = [], cwd = folderWith()) {
  const named = ['printer', 'profile', 'paper', 'port', 'language'].map((name) => [name, { type: 'string' }]);
  const options = { ...Object.fromEntries(named), service: { type: 'boolean' } };
  const { values } = parseArgs({ args: args.map(String), options });
  const config = existsSync(`${cwd}/mazebox.toml`) ? `${cwd}/mazebox.toml` : '/dev/null';
  const load = () =>
    loadConfig({ port: '0', button: 'none', config, ...values }, { ...awayFromTheBox(cwd), XDG_STATE_HOME: cwd });
  const run = { cwd, stdout: '' };
  const write = (line) => {
    run.stdout += line;
  };
  const log = daemonLog(load().log_level, { write });
  const daemon = await startInProcess(load(), log, values.service === true, sharedPool());
  let stopping = null;
  const stop = () => {
    stopping ??= daemon.stop();
    return stopping;
  };
  onTestFinished(stop);
  await daemon.checkSettings();
  return Object.assign(run, clientOf(daemon.url, run), { stop, reload: () => daemon.reload(load) });
}

/** Stops a daemon, and starts another of its kind in its folder. Only a process can be given a signal. */
export async function restarted(daemon, signal = undefined, args = []) {
  if (signal && !daemon.child) throw new Error('This daemon is no process.');
  await daemon.stop(signal);
  return daemon.child ? spawnDaemon(args, { cwd: daemon.cwd }) : startDaemon(args, daemon.cwd);
}

/** Starts a daemon with a configuration, and other files beside it. */
export function daemonWith(toml, args = [], files = {}) {
  return startDaemon(args, folderWith({ 'mazebox.toml': toml, ...files }));
}

export function spawnDaemonWith(toml, args = [], files = {}) {
  return spawnDaemon(args, { cwd: folderWith({ 'mazebox.toml': toml, ...files }) });
}
