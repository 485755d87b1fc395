// Gets the Debian packages that the virtual Pi and the kiosk's test need.
import { enableArmPrograms } from './arm-emulation.js';
import { aptInstall, isOnPath } from './debian-packages.js';

const PROVIDERS = {
  mmdebstrap: 'mmdebstrap debian-archive-keyring',
  'qemu-system-aarch64': 'qemu-system-arm',
  'aarch64-linux-gnu-g++': 'g++-aarch64-linux-gnu',
  depmod: 'kmod',
  cpio: 'cpio',
  ar: 'binutils',
  xz: 'xz-utils',
  mke2fs: 'e2fsprogs',
  sfdisk: 'fdisk',
  mcopy: 'mtools',
  pgrep: 'procps',
  cage: 'cage',
  Xwayland: 'xwayland',
  chromium: 'chromium',
  'systemd-analyze': 'systemd',
};

const missing = Object.entries(PROVIDERS).flatMap(([program, packages]) =>
  isOnPath(program) ? [] : packages.split(' '),
);
if (process.getuid?.() !== 0 || !aptInstall(missing)) {
  console.error(`The virtual Pi is built as root on Debian. It needs: ${Object.values(PROVIDERS).join(' ')}`);
  process.exit(1);
}
enableArmPrograms();
