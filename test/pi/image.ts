import { execFileSync, execSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const CACHE = resolve('.cache/pi');
const PACKAGES =
  'nodejs libnode-dev gpiod busybox-static kmod linux-image-arm64 systemd systemd-sysv udev dbus base-files base-passwd bash dash coreutils util-linux mount passwd';

const sh = (command, cwd = CACHE) =>
  execSync(command, {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` },
  }).trim();

function put(root, path, text, mode = 0o644) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text, { mode });
}

/** Debian's arm64 packages, unpacked. Kept between runs. */
function debian(suite, packages) {
  const root = join(CACHE, suite);
  if (existsSync(root)) return root;
  const mirrors = () =>
    sh(`apt-get indextargets --format '$(REPO_URI)'`)
      .split('\n')
      .filter((uri) => /\/debian\/?$/.test(uri));
  if (mirrors().length === 0) sh('apt-get update -qq');
  rmSync(`${root}.new`, { recursive: true, force: true });
  sh(`mmdebstrap --variant=extract --architectures=arm64 --include='${packages}' ${suite} ${root}.new ${mirrors()[0]}`);
  renameSync(`${root}.new`, root);
  return root;
}

/** What Debian's package scripts would have done, and a root shell on the console for the test to type into. */
function makeBootable(root, version) {
  sh(`depmod -b ${root} ${version}`);
  for (const name of ['passwd', 'group'])
    copyFileSync(join(root, `usr/share/base-passwd/${name}.master`), join(root, 'etc', name));
  put(root, 'etc/machine-id', '');
  // With this driver gone, the machine's power button is only a button on a GPIO line.
  put(root, 'etc/modprobe.d/button.conf', 'blacklist gpio_keys\n');
  const unit =
    '[Service]\nExecStart=/bin/sh -c "stty -echo -onlcr; echo SHELL-READY; exec sh +i"\nStandardInput=tty-force\nTTYPath=/dev/ttyAMA0\nEnvironment=PS1= PS2= SYSTEMD_PAGER= SYSTEMD_COLORS=0 TERM=dumb\n';
  put(root, 'etc/systemd/system/shell.service', unit);
  mkdirSync(join(root, 'etc/systemd/system/multi-user.target.wants'), { recursive: true });
  symlinkSync('../shell.service', join(root, 'etc/systemd/system/multi-user.target.wants/shell.service'));
  for (const masked of ['serial-getty@ttyAMA0', 'getty-static'])
    symlinkSync('/dev/null', join(root, `etc/systemd/system/${masked}.service`));
}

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

/** Builds a Debian 13 arm64 disk with mazebox on it, and gives QEMU's arguments for it. */
export function buildImage() {
  mkdirSync(CACHE, { recursive: true });
  const root = join(CACHE, 'root');
  sh(`rm -rf ${root}; cp -a ${debian('trixie', PACKAGES)} ${root}`);
  const [version] = readdirSync(join(root, 'usr/lib/modules'));
  makeBootable(root, version);
  makeInitrd(root, version);
  addPackage(root);
  // Debian 12's libgpiod 1.6, beside Debian 13's 2.x.
  const old = debian('bookworm', 'gpiod');
  sh(
    `mkdir -p ${root}/opt/gpiod1; cp ${old}/usr/bin/gpio* ${root}/opt/gpiod1; cp -a ${old}/usr/lib/aarch64-linux-gnu/libgpiod.so.2* ${root}/usr/lib/aarch64-linux-gnu`,
  );
  sh(`cp -r ${resolve('test/pi/guest')} ${root}/opt; cp ${root}/boot/vmlinuz-${version} kernel`);
  sh(`node_modules/.bin/rolldown test/pi/guest/printer.mjs --platform node --file ${root}/opt/guest/printer.mjs`, '.');
  sh(`rm -f disk.img; mke2fs -q -t ext4 -d ${root} disk.img 1500M; rm -rf ${root}`);
  return [
    ...['-kernel', join(CACHE, 'kernel'), '-initrd', join(CACHE, 'initrd.img')],
    ...['-drive', `file=${join(CACHE, 'disk.img')},format=raw,if=virtio,cache=unsafe`],
    // With fine timers, the USB gadget's 8,000 interrupts a second take all that the emulator has.
    ...['-append', 'console=ttyAMA0 highres=off rw quiet loglevel=1 systemd.firstboot=off systemd.show_status=0'],
  ];
}
