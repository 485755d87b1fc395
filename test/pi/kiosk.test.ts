import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { copyProgram } from '../../src/system/program-copy.js';
import { spawnDaemon } from '../support/daemon.js';
import { folderWith } from '../support/mazebox.js';

const NOBODY = 65_534;

test('systemd-analyze verify has nothing to say about the units', () => {
  const names = readdirSync('systemd').filter((name) => /\.(service|path)$/.test(name));
  // It insists that the program exists.
  const units = folderWith(
    Object.fromEntries(
      names.map((name) => [
        name,
        readFileSync(`systemd/${name}`, 'utf8').replaceAll('/opt/mazebox/mazebox', '/bin/true'),
      ]),
    ),
  );
  const { status, stdout, stderr } = spawnSync(
    'systemd-analyze',
    ['verify', ...names.map((name) => join(units, name))],
    { encoding: 'utf8' },
  );
  expect(names).toHaveLength(10);
  expect({ status, said: stdout + stderr }).toEqual({ status: 0, said: '' });
});

test('with the kiosk enabled, the generator has systemd boot to multi-user.target, where no display manager is wanted', () => {
  const defaultTargetWith = (files) => {
    const root = folderWith({ 'early/.keep': '', ...files });
    const script = readFileSync('systemd/mazebox-kiosk-generator', 'utf8').replace(/(-[ex]) \//g, `$1 ${root}/`);
    execFileSync('sh', [
      '-c',
      script.replace('usr/bin/cage', 'bin/cage'),
      'generator',
      'normal',
      `${root}/early`,
      'late',
    ]);
    return spawnSync('readlink', [`${root}/early/default.target`], { encoding: 'utf8' }).stdout.trim();
  };
  const enabled = { 'etc/systemd/system/multi-user.target.wants/mazebox-kiosk.service': '' };
  expect([{ ...enabled, 'bin/cage': '' }, enabled, { 'bin/cage': '' }].map(defaultTargetWith)).toEqual([
    '/usr/lib/systemd/system/multi-user.target',
    '',
    '',
  ]);
});

test("installed from a clone, the kiosk's command fills a headless cage with the screen, as a user other than root, after a stalled start", async () => {
  const cwd = folderWith({
    'config.toml': 'state = "state"',
    'home/chromium/Default/Preferences': '{"profile":{"exit_type":"Crashed"}}',
    'home/chromium/SingletonLock': '',
  });
  const home = join(cwd, 'home');
  copyProgram(join(cwd, 'opt'));
  expect(existsSync(join(cwd, 'opt/node_modules/mazebox/node_modules/vitest'))).toBe(false);
  execFileSync('chmod', ['-R', 'a+rX', cwd]);
  execFileSync('chown', ['-R', `${NOBODY}`, home]);
  chmodSync(home, 0o700);
  const daemon = await spawnDaemon(['--config', 'config.toml'], { cwd, program: [join(cwd, 'opt/mazebox')] });

  const [program, ...args] = /^ExecStart=(.*)/m
    .exec(readFileSync('systemd/mazebox-kiosk.service', 'utf8'))[1]
    .replace('/opt/mazebox', join(cwd, 'opt'))
    .replace('/etc/mazebox', cwd)
    .replace('/var/lib/mazebox-kiosk', home)
    .split(' ');
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    WLR_BACKENDS: 'headless',
    WLR_RENDERER: 'pixman',
    WLR_LIBINPUT_NO_DEVICES: '1',
  };
  // A container gives Chromium no way to make its sandbox.
  const kiosk = spawn(program, [...args, '--', '--no-sandbox', '--disable-gpu', '--remote-debugging-port=0'], {
    cwd,
    env,
    uid: NOBODY,
    gid: NOBODY,
    detached: true,
  });
  onTestFinished(async () => {
    const ended = once(kiosk, 'exit');
    process.kill(-kiosk.pid, 'SIGKILL');
    await ended;
  });
  let said = '';
  kiosk.stderr.on('data', (text) => {
    said += text;
  });
  // A slow card can stall Chromium just as it has started its network service, which by default gives up after 15 seconds.
  const oldest = (...pattern) => Number(spawnSync('pgrep', ['-o', '-g', `${kiosk.pid}`, ...pattern]).stdout);
  await expect.poll(() => oldest('-f', 'network.mojom'), { interval: 1 }).toBeGreaterThan(0);
  const browserPid = oldest('-x', 'chromium');
  expect(browserPid).toBeGreaterThan(0);
  process.kill(browserPid, 'SIGSTOP');
  await sleep(18_000);
  process.kill(browserPid, 'SIGCONT');
  await expect.poll(() => said).toMatch(/DevTools listening on ws:\S+\n/);
  const browser = await chromium.connectOverCDP(/ws:\S+/.exec(said)[0]);
  await expect
    .poll(() =>
      browser
        .contexts()[0]
        .pages()
        .map((page) => page.url()),
    )
    .toEqual([`${daemon.url}/?kiosk=1`]);
  const [page] = browser.contexts()[0].pages();
  await page.getByText('Press the button!').waitFor();
  await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([1280, 720]);
  expect(said).not.toContain('Network service crashed');
  await browser.close();
});
