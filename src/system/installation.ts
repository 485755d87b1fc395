import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, existsSync, mkdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { SYSTEM_CONFIG, SYSTEM_STATE } from '../daemon/config/load.js';
import { messageOf } from '../errors.js';
import { packagePath } from '../package-path.js';
import { boardFault, findProgram, hasSystemd } from './board.js';
import { copyProgram } from './program-copy.js';

export interface Step {
  says: string;
  /** A step with nothing to do only says so. */
  act?(): void;
  /** The rest goes on if this fails. */
  optional?: boolean;
}

const PROGRAM = '/opt/mazebox';
const LAUNCHER = `${PROGRAM}/mazebox`;
const COMMAND = '/usr/local/bin/mazebox';
const SETTINGS = dirname(SYSTEM_CONFIG);
const UNITS = '/etc/systemd/system';
/** The second lets the owner's modules import mazebox. */
const LINKS = { [COMMAND]: LAUNCHER, [`${SETTINGS}/node_modules`]: `${PROGRAM}/node_modules` };
const KIOSK = 'mazebox-kiosk.service';

/** Where each file in systemd/ goes. */
const FILES = {
  'sysusers.conf': '/etc/sysusers.d/mazebox.conf',
  '60-mazebox.rules': '/etc/udev/rules.d/60-mazebox.rules',
  'mazebox.service': `${UNITS}/mazebox.service`,
  'mazebox-poweroff.path': `${UNITS}/mazebox-poweroff.path`,
  'mazebox-poweroff.service': `${UNITS}/mazebox-poweroff.service`,
};
const KIOSK_FILES = { 'sysusers-kiosk.conf': '/etc/sysusers.d/mazebox-kiosk.conf', [KIOSK]: `${UNITS}/${KIOSK}` };

function run(...words: string[]): Step {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return {
    says: `run: ${words.join(' ')}`,
    act: () => void execFileSync(words[0], words.slice(1), { env, stdio: ['ignore', 'inherit', 'inherit'] }),
  };
}

function optional(step: Step): Step {
  return { ...step, optional: true };
}

function put(name: string, path: string): Step {
  return {
    says: `write ${path}`,
    act(): void {
      mkdirSync(dirname(path), { recursive: true });
      copyFileSync(packagePath(`systemd/${name}`), path);
      chmodSync(path, 0o644);
    },
  };
}

function remove(path: string): Step {
  return { says: `remove ${path}`, act: () => rmSync(path, { recursive: true, force: true }) };
}

function isLinked([path, target]: [string, string]): boolean {
  try {
    return readlinkSync(path) === target;
  } catch {
    return false;
  }
}

function packageSteps(kiosk: boolean): Step[] {
  const needed = kiosk
    ? [
        ...(findProgram('cage') ? [] : ['cage', 'xwayland']),
        ...(findProgram('chromium', 'chromium-browser') ? [] : ['chromium']),
      ]
    : [];
  const steps = findProgram('gpiomon') ? [] : [optional(run('apt-get', 'install', '-y', 'gpiod'))];
  if (needed.length > 0) steps.push(run('apt-get', 'install', '-y', ...needed));
  return steps.length > 0 ? [optional(run('apt-get', 'update')), ...steps] : [];
}

export function installSteps(kioskAsked: boolean): Step[] {
  const kiosk = kioskAsked || existsSync(KIOSK_FILES[KIOSK]);
  const units = ['mazebox.service', 'mazebox-poweroff.path', ...(kiosk ? [KIOSK] : [])];
  const keepsConfig = existsSync(SYSTEM_CONFIG);
  return [
    ...packageSteps(kiosk),
    // An upgrade must not replace a working box with one that cannot start.
    ...(keepsConfig
      ? [
          run(
            process.execPath,
            packagePath('dist/bin/mazebox.cjs'),
            'run',
            '--check',
            '--lenient',
            '--config',
            SYSTEM_CONFIG,
          ),
        ]
      : []),
    ...(packagePath('').startsWith(`${PROGRAM}/`)
      ? []
      : [{ says: `copy mazebox and its libraries to ${PROGRAM}`, act: () => copyProgram(PROGRAM) }]),
    run('chmod', '-R', 'a+rX,go-w', PROGRAM),
    run('mkdir', '-p', dirname(COMMAND), `${SETTINGS}/modules`, `${SETTINGS}/mazes`),
    ...Object.entries(LINKS)
      .filter(([path]) => !existsSync(path))
      .map(([path, target]) => optional({ says: `link ${path}`, act: () => symlinkSync(target, path) })),
    keepsConfig ? { says: `keep ${SYSTEM_CONFIG}` } : put('config.toml', SYSTEM_CONFIG),
    ...Object.entries({ ...FILES, ...(kiosk && KIOSK_FILES) }).map(([name, path]) => put(name, path)),
    { ...run('systemd-sysusers'), says: 'add the user mazebox, in the groups gpio, lp and dialout (systemd-sysusers)' },
    optional(run('udevadm', 'control', '--reload')),
    optional(
      run('udevadm', 'trigger', '--settle', '--action=add', '--subsystem-match=gpio', '--subsystem-match=usbmisc'),
    ),
    run('systemctl', 'daemon-reload'),
    run('systemctl', 'enable', ...units),
    run('systemctl', 'restart', ...units),
  ];
}

export function uninstallSteps(purge: boolean): Step[] {
  const files = Object.values({ ...FILES, ...KIOSK_FILES }).filter((path) => existsSync(path));
  const units = [KIOSK, 'mazebox-poweroff.path', 'mazebox.service'].filter((unit) =>
    files.includes(`${UNITS}/${unit}`),
  );
  const links = Object.entries(LINKS)
    .filter(isLinked)
    .map(([path]) => path);
  const data = [SETTINGS, SYSTEM_STATE, `${SYSTEM_STATE}-kiosk`];
  const users = ['mazebox-kiosk', 'mazebox'].filter((user) => files.includes(`/etc/sysusers.d/${user}.conf`));
  return [
    ...(units.length > 0 ? [run('systemctl', 'disable', '--now', ...units)] : []),
    ...[...files, ...links, PROGRAM].map(remove),
    run('systemctl', 'daemon-reload'),
    optional(run('udevadm', 'control', '--reload')),
    // systemd gives the state folders back to the users if they are made again.
    ...users.map((user) => optional(run('userdel', user))),
    ...(purge ? data.map(remove) : [{ says: `keep ${data.join(', ')} (--purge removes them)` }]),
  ];
}

function obstacle(): string | undefined {
  if (!hasSystemd())
    return 'This system does not run systemd, which the service needs. Use Raspberry Pi OS or Debian, or start "mazebox run" yourself.';
  return process.getuid?.() === 0 ? undefined : 'This needs root. Run it again with sudo.';
}

/** Says each step, and takes it unless this is a dry run. */
export function takeSteps(steps: readonly Step[], dryRun: boolean): void {
  const fault = boardFault() ?? (dryRun ? undefined : obstacle());
  if (fault) throw new Error(fault);
  if (!dryRun) process.umask(0o022);
  // A reader that leaves must not stop this half way.
  process.stdout.on('error', () => {});
  for (const step of steps) {
    console.log(`${dryRun ? 'would ' : ''}${step.says}`);
    try {
      if (!dryRun) step.act?.();
    } catch (error) {
      const failure = `Could not ${step.says} (${messageOf(error).split('\n')[0]}).`;
      if (!step.optional) throw new Error(`${failure} Mend that and run this again; "mazebox doctor" may tell why.`);
      console.error(`${failure} Going on without it.`);
    }
  }
  if (dryRun) console.log(`Nothing was changed. ${obstacle() ?? ''}`.trim());
}
