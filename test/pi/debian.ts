import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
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

export const CACHE = resolve('.cache/pi');

mkdirSync(CACHE, { recursive: true });

/** As on Raspberry Pi OS Lite, there is no Node and no compiler. The last line is for the tests' own use. */
const PACKAGES = [
  'linux-image-arm64 systemd systemd-sysv udev dbus kmod base-files base-passwd bash dash coreutils util-linux mount passwd',
  'apt debian-archive-keyring dpkg debconf init-system-helpers perl-base diffutils findutils grep sed mawk tar gzip libc-bin login libpam-systemd',
  'sudo curl tzdata network-manager wpasupplicant polkitd dnsmasq-base avahi-daemon iw wireless-regdb systemd-timesyncd',
  'busybox-static avahi-utils hostapd iproute2',
].join(' ');

export const sh = (command, cwd = CACHE) =>
  execSync(command, {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 1e8,
    env: { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` },
  }).trim();

export function put(root, path, text, mode = 0o644) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text, { mode });
}

/** Tells dpkg that what was unpacked is installed, so that apt finds a package's dependencies met. */
const REGISTER = `
mkdir -p "$1/var/lib/dpkg/info" "$1/var/lib/dpkg/updates"
echo 1 > "$1/var/lib/dpkg/info/format"
for deb in "$1"/var/cache/apt/archives/*.deb; do
  name=$(dpkg-deb -f "$deb" Package)
  if [ "$(dpkg-deb -f "$deb" Multi-Arch)" = same ]; then name=$name:arm64; fi
  echo /. > "$1/var/lib/dpkg/info/$name.list"
  dpkg-deb -f "$deb"
  printf 'Status: install ok installed\\n\\n'
done > "$1/var/lib/dpkg/status"
`;

/** The Debian mirror that this machine uses. */
export function mirror() {
  const find = () =>
    sh(`apt-get indextargets --format '$(REPO_URI)'`)
      .split('\n')
      .find((uri) => /\/debian\/?$/.test(uri));
  if (!find()) sh('apt-get update -qq');
  return find();
}

/** Debian's arm64 packages, unpacked. Kept between runs. */
export function debian(suite, packages) {
  const root = join(CACHE, `${suite}-${createHash('sha256').update(packages).digest('hex').slice(0, 8)}`);
  if (existsSync(root)) return root;
  rmSync(`${root}.new`, { recursive: true, force: true });
  put(CACHE, 'register.sh', REGISTER);
  const hook = `--extract-hook='sh -e ${CACHE}/register.sh "$1"'`;
  sh(
    `mmdebstrap --variant=extract --architectures=arm64 ${hook} --include='${packages}' ${suite} ${root}.new ${mirror()}`,
  );
  renameSync(`${root}.new`, root);
  return root;
}

/** What Debian's package scripts would have done, and a root shell on the console for the test to type into. */
function configure(root, kernel) {
  sh(`depmod -b ${root} ${kernel}`);
  for (const name of ['passwd', 'group'])
    copyFileSync(join(root, `usr/share/base-passwd/${name}.master`), join(root, 'etc', name));
  const pam = ['auth', 'account', 'session'].map((part) => `${part} required pam_permit.so\n`).join('');
  const shell =
    '[Service]\nExecStart=/bin/sh -c "stty -echo -onlcr; echo SHELL-READY; exec sh +i"\nStandardInput=tty-force\nTTYPath=/dev/ttyAMA0\nEnvironment=PS1= PS2= SYSTEMD_PAGER= SYSTEMD_COLORS=0 TERM=dumb\n';
  const files = {
    'etc/machine-id': '',
    'etc/hostname': 'raspberrypi\n',
    'etc/hosts': '127.0.0.1 localhost raspberrypi\n',
    'etc/apt/sources.list': '',
    // With this driver gone, the machine's power button is only a button on a GPIO line.
    'etc/modprobe.d/button.conf': 'blacklist gpio_keys\n',
    'etc/systemd/system/shell.service': shell,
    'etc/sysusers.d/guest.conf': 'u pi 1000 - /home/pi /bin/sh\nu avahi -\ng netdev -\n',
    'etc/sudoers.d/pi': 'pi ALL=(ALL) NOPASSWD: ALL\n',
    'etc/pam.d/other': '',
    'etc/pam.d/sudo': pam,
    'etc/pam.d/login': `${pam}session optional pam_systemd.so\n`,
  };
  for (const [path, text] of Object.entries(files)) put(root, path, text);
  sh(`systemd-sysusers --root=${root}; rm -rf ${root}/var/run`);
  const links = {
    'etc/systemd/system/multi-user.target.wants/shell.service': '../shell.service',
    'var/run': '/run',
    'usr/bin/awk': 'mawk',
    'etc/systemd/system/serial-getty@ttyAMA0.service': '/dev/null',
    'etc/systemd/system/getty-static.service': '/dev/null',
    // A real image has these two databases already. Emulated, they take most of a minute to build, and no test needs them.
    'etc/systemd/system/systemd-hwdb-update.service': '/dev/null',
    'etc/systemd/system/systemd-journal-catalog-update.service': '/dev/null',
    'usr/lib/firmware/regulatory.db': 'regulatory.db-debian',
    'usr/lib/firmware/regulatory.db.p7s': 'regulatory.db.p7s-debian',
  };
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    symlinkSync(target, join(root, path));
  }
}

/** Just enough to mount the disk. */
function makeInitrd(root, version, device) {
  const folder = join(CACHE, 'initrd');
  sh(`rm -rf ${folder}; mkdir -p ${folder}/dev ${folder}/disk; cp ${root}/usr/bin/busybox ${folder}`);
  const needs = sh(`modprobe -d ${root} -S ${version} --show-depends -a virtio_blk crc32c_generic ext4`);
  const modules = [...new Set(needs.match(/(?<=insmod )\S+/g))];
  for (const [i, module] of modules.entries()) sh(`xz -dcf ${module} > ${folder}/${i}.ko`);
  const steps = [
    ...modules.map((_, i) => `insmod /${i}.ko`),
    'mount -t devtmpfs dev /dev',
    `mount -t ext4 ${device} /disk`,
  ];
  put(
    folder,
    'init',
    `#!/busybox sh\n${steps.map((step) => `/busybox ${step}\n`).join('')}exec /busybox switch_root /disk /usr/lib/systemd/systemd\n`,
    0o755,
  );
  sh('find . | cpio -o -H newc > ../initrd.img', folder);
}

/** Returns a folder with a bootable Debian 13 and the tests' USB printer, and writes initrd.img, which mounts `device`. */
export function debianSystem(morePackages, device) {
  const root = join(CACHE, 'root');
  sh(`rm -rf ${root}; cp -a ${debian('trixie', `${PACKAGES} ${morePackages}`.trim())} ${root}`);
  const [version] = readdirSync(join(root, 'usr/lib/modules'));
  configure(root, version);
  makeInitrd(root, version, device);
  sh(`mkdir -p ${root}/opt; cp -r ${resolve('test/pi/guest')} ${root}/opt`);
  sh(`node_modules/.bin/rolldown test/pi/guest/printer.mjs --platform node --file ${root}/opt/guest/printer.mjs`, '.');
  return root;
}
