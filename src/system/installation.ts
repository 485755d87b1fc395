import { existsSync, readlinkSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { findProgram } from '../base/files.js';
import { packagePath, SYSTEM_CONFIG } from '../base/paths.js';
import {
  contentOf,
  DATA,
  KIOSK_UNIT,
  LAYOUTS,
  LIBRARY_LINK,
  OWN_FOLDERS,
  systemFiles,
  UNITS,
  WELCOMED,
} from './manifest.js';
import { copyProgram } from './program-copy.js';
import { optional, put, remove, run, type Step } from './steps.js';

const { program: PROGRAM, command: COMMAND } = LAYOUTS.local;
const LINKS = { [COMMAND]: `${PROGRAM}/mazebox`, [LIBRARY_LINK]: `${PROGRAM}/node_modules` };
const FILES = systemFiles(LAYOUTS.local);

function isPackaged(): boolean {
  return existsSync(`${LAYOUTS.package.program}/mazebox`);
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

function startSteps(kiosk: boolean): Step[] {
  const units = [...UNITS, ...(kiosk ? [KIOSK_UNIT] : [])];
  return [
    run('systemctl', 'daemon-reload'),
    run('systemctl', 'enable', ...units),
    run('systemctl', 'restart', ...units),
  ];
}

export function installSteps(kioskAsked: boolean): Step[] {
  if (isPackaged())
    return [
      { says: 'keep the mazebox package, which apt upgrades' },
      ...packageSteps(kioskAsked),
      ...startSteps(kioskAsked),
    ];
  const kiosk = kioskAsked || FILES.some((file) => file.kiosk && existsSync(file.path));
  const isUpgrade = existsSync(SYSTEM_CONFIG);
  const copy = (source: string, path: string, mode?: number): Step => put(path, contentOf(source, LAYOUTS.local), mode);
  const check = ['run', '--check', '--lenient', '--config', SYSTEM_CONFIG];
  return [
    ...packageSteps(kiosk),
    // An upgrade must not replace a working box with one that cannot start.
    ...(isUpgrade ? [run(process.execPath, packagePath('dist/bin/mazebox.cjs'), ...check)] : []),
    ...(packagePath('').startsWith(`${PROGRAM}/`)
      ? []
      : [{ says: `copy mazebox and its libraries to ${PROGRAM}`, act: () => copyProgram(PROGRAM) }]),
    run('chmod', '-R', 'a+rX,go-w', PROGRAM),
    run('mkdir', '-p', dirname(COMMAND), ...OWN_FOLDERS),
    ...Object.entries(LINKS)
      .filter(([path]) => !existsSync(path))
      .map(([path, target]) => optional({ says: `link ${path}`, act: () => symlinkSync(target, path) })),
    isUpgrade ? { says: `keep ${SYSTEM_CONFIG}` } : copy('config.toml', SYSTEM_CONFIG),
    ...(isUpgrade && !existsSync(WELCOMED.path) ? [copy(WELCOMED.source, WELCOMED.path)] : []),
    ...FILES.filter((file) => kiosk || !file.kiosk).map(({ source, path, mode }) => copy(source, path, mode)),
    { ...run('systemd-sysusers'), says: 'add the user mazebox, in the groups gpio, lp and dialout (systemd-sysusers)' },
    optional(run('udevadm', 'control', '--reload')),
    optional(
      run('udevadm', 'trigger', '--settle', '--action=add', '--subsystem-match=gpio', '--subsystem-match=usbmisc'),
    ),
    ...startSteps(kiosk),
  ];
}

export function uninstallSteps(purge: boolean): Step[] {
  if (isPackaged()) return [run('apt-get', purge ? 'purge' : 'remove', '-y', 'mazebox')];
  const files = FILES.filter(({ path }) => existsSync(path));
  const units = [KIOSK_UNIT, ...UNITS].filter((unit) => files.some(({ source }) => source === unit));
  const links = Object.entries(LINKS)
    .filter(isLinked)
    .map(([path]) => path);
  const users = ['mazebox-kiosk', 'mazebox'].filter((user) =>
    files.some(({ path }) => path.endsWith(`sysusers.d/${user}.conf`)),
  );
  return [
    ...(units.length > 0 ? [run('systemctl', 'disable', '--now', ...units)] : []),
    ...[...files.map(({ path }) => path), ...links, PROGRAM].map(remove),
    run('systemctl', 'daemon-reload'),
    optional(run('udevadm', 'control', '--reload')),
    // systemd gives the state folders back to the users if they are made again.
    ...users.map((user) => optional(run('userdel', user))),
    ...(purge ? DATA.map(remove) : [{ says: `keep ${DATA.join(', ')} (--purge removes them)` }]),
  ];
}
