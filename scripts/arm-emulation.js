// Lets this machine run arm64 programs, as installing packages into an arm64 system needs.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { aptInstall } from './debian-packages.js';
import { run } from './shell.js';

const HANDLERS = '/proc/sys/fs/binfmt_misc';
const HANDLER = '/usr/lib/binfmt.d/qemu-aarch64.conf';

/**
 * systemd registers QEMU's handler at boot. This does the same on a machine without systemd.
 * @returns {void}
 */
export function enableArmPrograms() {
  if (process.arch === 'arm64') return;
  if (!existsSync(`${HANDLERS}/register`)) run('mount', '-t', 'binfmt_misc', 'binfmt_misc', HANDLERS);
  if (!existsSync(HANDLER)) aptInstall(['qemu-user-static']);
  if (!existsSync(`${HANDLERS}/qemu-aarch64`)) writeFileSync(`${HANDLERS}/register`, readFileSync(HANDLER));
}
