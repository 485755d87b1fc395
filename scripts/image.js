// Builds dist/mazebox_VERSION.img.xz: Raspberry Pi OS Lite (64-bit) with mazebox installed.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, truncateSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { enableArmPrograms } from './arm-emulation.js';
import { aptInstall, isOnPath } from './debian-packages.js';
import { run, succeeds } from './shell.js';

const USAGE = 'npm run image -- --base FILE.img.xz [--no-kiosk] [--output FILE.img.xz or FILE.img]';
const TOOLS = { sfdisk: 'fdisk', resize2fs: 'e2fsprogs', xz: 'xz-utils', mcopy: 'mtools' };
/** Lite has some of these already. They are named so that the result does not depend on which. */
const PACKAGES = {
  box: ['network-manager', 'wpasupplicant', 'avahi-daemon', 'dnsmasq-base', 'iw', 'polkitd', 'util-linux-extra'],
  fonts: ['fonts-noto-core', 'fonts-noto-cjk'],
  kiosk: ['cage', 'chromium', 'xwayland', 'kbd', 'libpam-systemd', 'fonts-noto-color-emoji'],
};
/** Added to the root partition. The first boot grows it to the size of the card. */
const ROOM_MB = { box: 650, kiosk: 1850 };
const SECTOR = 512;

/**
 * @param {string} message
 * @param {number} status
 * @returns {never}
 */
function fail(message, status) {
  console.error(message);
  process.exit(status);
}

/** @returns {{ base?: string, output?: string, 'no-kiosk'?: boolean }} */
function readFlags() {
  try {
    const text = /** @type {const} */ ({ type: 'string' });
    return parseArgs({ options: { base: text, output: text, 'no-kiosk': { type: 'boolean' } } }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\nUse: ${USAGE}`, 2);
  }
}

/**
 * Returns the offsets of the boot and root partitions in bytes, or none unless they are a Pi's: FAT32, then Linux.
 * @param {string} image
 * @returns {number[]}
 */
function partitionOffsets(image) {
  const { stdout } = spawnSync('sfdisk', ['--json', image], { encoding: 'utf8' });
  /** @type {{ type: string, start: number }[]} */
  const partitions = stdout ? (JSON.parse(stdout).partitiontable.partitions ?? []) : [];
  return partitions.map(({ type }) => type).join() === 'c,83' ? partitions.map(({ start }) => start * SECTOR) : [];
}

/**
 * Turns the serial port on and its console off. Nothing else on the boot partition changes.
 * @param {string} boot the partition, as mtools names it
 * @returns {void}
 */
function freeSerialPort(boot) {
  /** @type {Record<string, (text: string) => string>} */
  const edits = {
    'cmdline.txt': (text) => text.replace(/\bconsole=(serial0|ttyAMA0|ttyS0)\S* ?/g, ''),
    'config.txt': (text) => `${text.trimEnd()}\n\n${readFileSync('image/serial-port.txt', 'utf8')}`,
  };
  for (const [name, edit] of Object.entries(edits)) {
    const { status, stdout } = spawnSync('mtype', ['-i', boot, `::${name}`], { encoding: 'utf8' });
    if (status !== 0) fail(`The base is not a Raspberry Pi OS image: its boot partition has no ${name}.`, 2);
    execFileSync('mcopy', ['-o', '-i', boot, '-', `::${name}`], { input: edit(stdout) });
  }
}

const flags = readFlags();
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
// npm runs scripts in the package's folder, and names the user's own in INIT_CWD.
const [base, output = resolve(`dist/mazebox_${version}.img.xz`)] = [flags.base, flags.output].map(
  (path) => path && resolve(process.env.INIT_CWD ?? '.', path),
);
if (!base) fail(`Name the Raspberry Pi OS Lite (64-bit) image to start from: ${USAGE}`, 2);
if (!existsSync(base)) fail(`There is no file ${base}.`, 2);
if (process.platform !== 'linux' || process.getuid?.() !== 0)
  fail('An image is built as root on Debian or Ubuntu, as its partition must be mounted. Use sudo.', 1);
process.env.PATH += ':/usr/sbin';
if (!aptInstall(Object.entries(TOOLS).flatMap(([program, name]) => (isOnPath(program) ? [] : name))))
  fail(`Building an image needs these packages: ${Object.values(TOOLS).join(' ')}`, 1);

const image = resolve(`.cache/image-${process.pid}.img`);
mkdirSync('.cache', { recursive: true });
process.on('exit', () => rmSync(image, { force: true }));
console.error('Unpacking the base...');
const unpack = base.endsWith('.xz') ? 'xz -dc -T0 "$0" > "$1"' : 'cp --sparse=always "$0" "$1"';
if (!succeeds('sh', '-c', unpack, base, image)) fail(`${base} cannot be unpacked. Download it again.`, 2);
const [bootOffset, offset] = partitionOffsets(image);
if (!offset) fail(`${base} is not a Raspberry Pi OS image: it needs a FAT32 partition, and then a Linux one.`, 2);

freeSerialPort(`${image}@@${bootOffset}`);
const kiosk = !flags['no-kiosk'];
truncateSync(image, statSync(image).size + ROOM_MB[kiosk ? 'kiosk' : 'box'] * 2 ** 20);
execFileSync('sfdisk', ['--quiet', '--no-reread', '--no-tell-kernel', '-N', '2', image], { input: ', +\n' });
enableArmPrograms();
run(process.execPath, 'scripts/deb.js', '--arch', 'arm64');
// In namespaces of its own, the script's mounts and processes end with it.
const { status } = spawnSync(
  'unshare',
  [
    ...['--mount', '--pid', '--fork', '--mount-proc', 'sh', 'image/install.sh'],
    ...[image, String(offset), resolve(`dist/mazebox_${version}_arm64.deb`)],
    ...[...PACKAGES.box, ...PACKAGES.fonts, ...(kiosk ? PACKAGES.kiosk : [])],
  ],
  { stdio: ['ignore', 2, 2] },
);
if (status !== 0) fail('No image was written.', status === 2 ? 2 : 1);

console.error('Writing the image...');
const pack = output.endsWith('.xz') ? 'xz -c -T0 -2 "$0" > "$1"' : 'mv "$0" "$1"';
run('sh', '-c', pack, image, `${output}.new`);
renameSync(`${output}.new`, output);
console.log(output);
