import { CACHE, debianSystem, mirror, put, sh } from './debian.js';

// A stand-in for Raspberry Pi OS Lite, built from Debian. What it copies is from the sources of pi-gen
// (export-image), userconf-pi and raspberrypi-sys-mods.

const MB = 2 ** 20;
export const BOOT = { start: 8 * MB, size: 512 * MB };
const ROOT = { start: BOOT.start + BOOT.size, size: 1000 * MB };
const DISK_ID = '5ca1ab1e';

const FILES = {
  'etc/machine-id': 'uninitialized\n',
  'etc/resolv.conf': '',
  'etc/fstab': `PARTUUID=${DISK_ID}-01 /boot/firmware vfat defaults 0 0\nPARTUUID=${DISK_ID}-02 / ext4 defaults,noatime 0 0\n`,
  // It waits for a keyboard on a console of its own, which it brings to the front.
  'usr/lib/systemd/system/userconfig.service':
    '[Unit]\nAfter=systemd-user-sessions.service\n[Service]\nType=oneshot\nExecStart=/bin/sh -c "busybox chvt 8; read name"\nStandardInput=tty\nTTYPath=/dev/tty8\n[Install]\nWantedBy=multi-user.target\n',
  // The real one grows the file system, on the first boot only.
  'usr/lib/systemd/system/rpi-resize.service':
    '[Unit]\nConditionFirstBoot=yes\n[Service]\nType=oneshot\nExecStart=/bin/touch /var/lib/resized\n[Install]\nWantedBy=multi-user.target\n',
  // The radio is off until a country is set.
  'var/lib/NetworkManager/NetworkManager.state': '[main]\nWirelessEnabled=false\n',
  // Debian's packages would be enabled by their scripts, and these two never are on a Pi.
  'etc/systemd/system-preset/10-pi.preset':
    'disable systemd-networkd*\ndisable hostapd*\ndisable apt-daily*\ndisable e2scrub*\n',
  // With this, Debian's journal is kept on the disk.
  'var/log/journal/.keep': '',
};
const CONFIG = 'dtoverlay=vc4-kms-v3d\n[cm5]\ndtoverlay=dwc2,dr_mode=host\n[all]\n';
const ENABLED = 'userconfig rpi-resize NetworkManager avahi-daemon systemd-timesyncd';

/** Writes base.img. */
export function buildStandIn() {
  const root = debianSystem('', '/dev/vda2');
  for (const [path, text] of Object.entries(FILES)) put(root, path, text);
  put(root, 'etc/apt/sources.list', `deb ${mirror()} trixie main\n`);
  sh(`mkdir -p ${root}/boot/firmware; systemctl --root=${root} enable ${ENABLED}`);

  const cmdline = `console=serial0,115200 console=tty1 root=PARTUUID=${DISK_ID}-02 rootfstype=ext4 fsck.repair=yes rootwait resize`;
  for (const [name, text] of Object.entries({
    'cmdline.txt': cmdline,
    'config.txt': CONFIG,
    'user-data': '#cloud-config\n',
  }))
    put(CACHE, `bootfs/${name}`, text);
  sh(`mv ${root}/boot/vmlinuz-* bootfs/kernel8.img; mv initrd.img bootfs/initramfs8`);
  const sectors = ({ start, size }) => `${start / 512},${size / 512}`;
  put(CACHE, 'table', `label: dos\nlabel-id: 0x${DISK_ID}\n${sectors(BOOT)},c\n${sectors(ROOT)},83\n`);
  sh(`rm -f base.img; truncate -s ${ROOT.start + ROOT.size} base.img; sfdisk -q base.img < table`);
  const fat = `-i base.img@@${BOOT.start}`;
  sh(`mformat ${fat} -F -T ${BOOT.size / 512} -v bootfs ::; mcopy ${fat} bootfs/* ::`);
  sh(
    `mke2fs -q -t ext4 -L rootfs -E offset=${ROOT.start} -d ${root} base.img ${ROOT.size / MB}M; rm -rf ${root} bootfs`,
  );
}

/** Does what a Pi's firmware does with a card: takes the kernel, the initramfs and the command line from its first partition. */
export function card(disk) {
  const fat = `-i ${disk}@@${BOOT.start}`;
  sh(`mcopy -n ${fat} ::kernel8.img ::initramfs8 .`);
  return { disk, kernel: 'kernel8.img', initrd: 'initramfs8', cmdline: sh(`mtype ${fat} ::cmdline.txt`) };
}

/** A card written with an image that has no kiosk. It skips the packing, which takes minutes. */
export function headlessCard() {
  buildStandIn();
  sh(`npm run image -- --base ${CACHE}/base.img --no-kiosk --output ${CACHE}/card.img`, '.');
  return card('card.img');
}
