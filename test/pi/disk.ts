import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CACHE, debian, debianSystem, put, sh } from './debian.js';

export const VERSION = JSON.parse(readFileSync('package.json', 'utf8')).version;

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
  const deb = resolve(`dist/mazebox_${VERSION}_arm64.deb`);
  const work = join(CACHE, 'later');
  sh(`rm -rf ${work}; mkdir -p ${work} ${root}/srv; cp ${deb} ${root}/srv; cp ${deb} ${root}/srv/later.deb`);
  sh(
    `dpkg-deb -e ${deb} control; sed -i 's/^Version: .*/&+1/' control/control; tar -C control -cJf control.tar.xz .`,
    work,
  );
  sh(`ar r ${root}/srv/later.deb control.tar.xz`, work);
}

/** A Pi that is already set up: Debian 13 with Node, and with mazebox's tarball and packages waiting to be installed. */
export function diskWithPackages() {
  const root = debianSystem('nodejs libnode-dev gpiod', '/dev/vda');
  addPackage(root);
  addDebs(root);
  // Debian 12's libgpiod 1.6, beside Debian 13's 2.x.
  const old = debian('bookworm', 'gpiod');
  sh(
    `mkdir -p ${root}/opt/gpiod1; cp ${old}/usr/bin/gpio* ${root}/opt/gpiod1; cp -a ${old}/usr/lib/aarch64-linux-gnu/libgpiod.so.2* ${root}/usr/lib/aarch64-linux-gnu`,
  );
  sh(`cp ${root}/boot/vmlinuz-* kernel; rm -f disk.img; mke2fs -q -t ext4 -d ${root} disk.img 2500M; rm -rf ${root}`);
  return { disk: 'disk.img', kernel: 'kernel', initrd: 'initrd.img', cmdline: 'systemd.firstboot=off' };
}
