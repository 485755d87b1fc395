import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CACHE, configure, debian, put, sh } from './debian.js';

export const VERSION = JSON.parse(readFileSync('package.json', 'utf8')).version;

/** As on Raspberry Pi OS Lite, there is neither npm nor a compiler. */
const PACKAGES = [
  'linux-image-arm64 systemd systemd-sysv udev dbus kmod base-files base-passwd bash dash coreutils util-linux mount passwd',
  'apt dpkg init-system-helpers perl-base diffutils findutils grep sed tar gzip libc-bin sudo busybox-static curl',
  'nodejs libnode-dev gpiod',
  'network-manager wpasupplicant polkitd dnsmasq-base avahi-daemon avahi-utils iw wireless-regdb hostapd iproute2',
].join(' ');

/** Just enough to mount the disk. */
function makeInitrd(root, version) {
  const folder = join(CACHE, 'initrd');
  sh(`rm -rf ${folder}; mkdir -p ${folder}/dev ${folder}/disk; cp ${root}/usr/bin/busybox ${folder}`);
  const modules = [
    ...new Set(
      sh(`modprobe -d ${root} -S ${version} --show-depends -a virtio_blk crc32c_generic ext4`).match(
        /(?<=insmod )\S+/g,
      ),
    ),
  ];
  for (const [i, module] of modules.entries()) sh(`xz -dcf ${module} > ${folder}/${i}.ko`);
  const steps = [
    ...modules.map((_, i) => `insmod /${i}.ko`),
    'mount -t devtmpfs dev /dev',
    'mount -t ext4 /dev/vda /disk',
  ];
  put(
    folder,
    'init',
    `#!/busybox sh\n${steps.map((step) => `/busybox ${step}\n`).join('')}exec /busybox switch_root /disk /usr/lib/systemd/systemd\n`,
    0o755,
  );
  sh('find . | cpio -o -H newc > ../initrd.img', folder);
}

/** The packed package with arm64 libraries, in a home folder that no other user can enter. */
function addPackage(root) {
  const home = join(root, 'home/pi');
  put(home, 'package.json', '{}');
  const tarball = join(
    CACHE,
    sh(`npm pack --silent --ignore-scripts --pack-destination ${CACHE}`, '.').split('\n').at(-1),
  );
  sh(`npm install --ignore-scripts --cpu=arm64 --os=linux --libc=glibc ${tarball}; chmod 700 .`, home);
  const epoll = join(home, 'node_modules/epoll');
  mkdirSync(join(epoll, 'build/Release'), { recursive: true });
  const includes = [`${root}/usr/include/node`, `${home}/node_modules/nan`].map((path) => `-I${path}`);
  const flags = [
    '-std=c++17',
    '-shared',
    '-fPIC',
    '-w',
    '-DNODE_GYP_MODULE_NAME=epoll',
    ...includes,
    '-idirafter',
    `${root}/usr/include`,
  ];
  execFileSync('aarch64-linux-gnu-g++', [...flags, 'src/epoll.cc', '-o', 'build/Release/epoll.node'], { cwd: epoll });
}

/** The Debian package, and a later version of it that differs in its number only. */
function addDebs(root) {
  sh('node scripts/deb.js --arch arm64', '.');
  const [deb, work] = [resolve(`dist/mazebox_${VERSION}_arm64.deb`), join(CACHE, 'later')];
  sh(`rm -rf ${work}; mkdir -p ${work} ${root}/srv; cp ${deb} ${root}/srv; cp ${deb} ${root}/srv/later.deb`);
  sh(
    `dpkg-deb -e ${deb} control; sed -i 's/^Version: .*/&+1/' control/control; tar -C control -cJf control.tar.xz .`,
    work,
  );
  sh(`ar r ${root}/srv/later.deb control.tar.xz`, work);
}

/** Builds a Debian 13 arm64 disk with mazebox's tarball and packages on it. Vitest runs this once, before the tests. */
export function setup() {
  mkdirSync(CACHE, { recursive: true });
  const root = join(CACHE, 'root');
  sh(`rm -rf ${root}; cp -a ${debian('trixie', PACKAGES)} ${root}`);
  const [version] = readdirSync(join(root, 'usr/lib/modules'));
  configure(root, version);
  makeInitrd(root, version);
  addPackage(root);
  addDebs(root);
  // Debian 12's libgpiod 1.6, beside Debian 13's 2.x.
  const old = debian('bookworm', 'gpiod');
  sh(
    `mkdir -p ${root}/opt/gpiod1; cp ${old}/usr/bin/gpio* ${root}/opt/gpiod1; cp -a ${old}/usr/lib/aarch64-linux-gnu/libgpiod.so.2* ${root}/usr/lib/aarch64-linux-gnu`,
  );
  sh(`cp -r ${resolve('test/pi/guest')} ${root}/opt; cp ${root}/boot/vmlinuz-${version} kernel`);
  sh(`node_modules/.bin/rolldown test/pi/guest/printer.mjs --platform node --file ${root}/opt/guest/printer.mjs`, '.');
  sh(`rm -f disk.img; mke2fs -q -t ext4 -d ${root} disk.img 2500M; rm -rf ${root}`);
}

/** QEMU's arguments for the disk. Each machine starts from it as it was built. */
export const DISK = [
  ...['-kernel', join(CACHE, 'kernel'), '-initrd', join(CACHE, 'initrd.img')],
  ...['-drive', `file=${join(CACHE, 'disk.img')},format=raw,if=virtio,cache=unsafe,snapshot=on`],
  // With fine timers, the USB gadget alone would interrupt the emulator 8,000 times a second.
  ...['-append', 'console=ttyAMA0 highres=off rw quiet loglevel=1 systemd.firstboot=off systemd.show_status=0'],
];
