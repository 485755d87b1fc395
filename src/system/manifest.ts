import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { packagePath, SYSTEM_CONFIG, SYSTEM_STATE } from '../base/paths.js';

// What is installed on a box. `mazebox install` and the Debian package both follow this.

export { SYSTEM_CONFIG };

const SETTINGS = dirname(SYSTEM_CONFIG);
export const OWN_FOLDERS = [`${SETTINGS}/modules`, `${SETTINGS}/mazes`];
/** It lets the owner's modules import mazebox. */
export const LIBRARY_LINK = `${SETTINGS}/node_modules`;
/** Kept when mazebox is removed, and gone when it is purged. */
export const DATA = [SETTINGS, SYSTEM_STATE, `${SYSTEM_STATE}-kiosk`, '/etc/modprobe.d/mazebox-country.conf'];
/** In the state folder of a box that was set up before, so that it prints no welcome. */
export const WELCOMED = { path: `${SYSTEM_STATE}/welcome.json`, source: 'welcomed.json' };

/** What the service asks root to do. Each has a path unit that waits for the request, and a service that carries it out. */
const ROOT_JOBS = ['poweroff', 'country', 'clock', 'wipe-boot'];
export const UNITS = ['mazebox.service', ...ROOT_JOBS.map((job) => `mazebox-${job}.path`)];
export const KIOSK_UNIT = 'mazebox-kiosk.service';
const KIOSK_GENERATOR = 'mazebox-kiosk-generator';

/** The two differ only in where things go: the administrator's places, or the package manager's. */
export const LAYOUTS = {
  local: { program: '/opt/mazebox', command: '/usr/local/bin/mazebox', system: '/etc', polkit: '/etc' },
  package: { program: '/usr/lib/mazebox', command: '/usr/bin/mazebox', system: '/usr/lib', polkit: '/usr/share' },
};
export type Layout = typeof LAYOUTS.local;

export interface SystemFile {
  /** Its name in systemd/. */
  source: string;
  path: string;
  kiosk?: true;
  mode?: number;
}

export function systemFiles({ system, polkit }: Layout): SystemFile[] {
  const unit = (source: string): SystemFile => ({ source, path: `${system}/systemd/system/${source}` });
  return [
    { source: 'sysusers.conf', path: `${system}/sysusers.d/mazebox.conf` },
    { source: '60-mazebox.rules', path: `${system}/udev/rules.d/60-mazebox.rules` },
    { source: 'polkit.rules', path: `${polkit}/polkit-1/rules.d/60-mazebox.rules` },
    ...[...UNITS, ...ROOT_JOBS.map((job) => `mazebox-${job}.service`)].map(unit),
    { source: 'keep-wifi.sh', path: `${system}/NetworkManager/dispatcher.d/90-mazebox`, mode: 0o755 },
    { source: 'sysusers-kiosk.conf', path: `${system}/sysusers.d/mazebox-kiosk.conf`, kiosk: true },
    { ...unit(KIOSK_UNIT), kiosk: true },
    {
      source: KIOSK_GENERATOR,
      path: `${system}/systemd/system-generators/${KIOSK_GENERATOR}`,
      kiosk: true,
      mode: 0o755,
    },
  ];
}

/** The files in systemd/ are written for the local layout. */
export function contentOf(source: string, { program }: Layout): string {
  return readFileSync(packagePath(`systemd/${source}`), 'utf8').replaceAll(LAYOUTS.local.program, program);
}

/** For the service, which runs for months beside a browser in 512 MB. The other commands are quicker without them. */
export const DAEMON_NODE_FLAGS = ['--optimize-for-size'];

/** The script that starts the program, which lies in `program` with its libraries. */
export function launcher(node: string, program: string): string {
  const main = `${program}/node_modules/mazebox/dist/bin/mazebox.cjs "$@"`;
  return `#!/bin/sh\n[ "$1 $2" != "run --service" ] || exec ${node} ${DAEMON_NODE_FLAGS.join(' ')} ${main}\nexec ${node} ${main}\n`;
}
