#!/bin/sh
# Installs mazebox into an image's root partition. scripts/image.js runs it, in a mount namespace of its own.
# Arguments: the image, the partition's offset in bytes, mazebox's package, and further packages by name.
set -eu
image=$1 offset=$2 deb=$3
shift 3

refuse() {
  echo "$1" >&2
  exit 2
}
inside() {
  env -i PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
    ${http_proxy:+"http_proxy=$http_proxy"} "$(command -v chroot)" "$root" "$@"
}

root=$(mktemp -d)
device=$(losetup --show --find --offset "$offset" "$image")
trap 'umount --quiet --recursive "$root" || true; rmdir "$root"; losetup --detach "$device"' EXIT
# Status 1 means that e2fsck tidied something.
e2fsck -fp "$device" >/dev/null || [ $? = 1 ]
resize2fs "$device" >/dev/null
mount "$device" "$root"

[ -e "$root/usr/lib/ld-linux-aarch64.so.1" ] || refuse 'The base is not a 64-bit system. Use Raspberry Pi OS Lite (64-bit).'
[ "$(cut -d. -f1 "$root/etc/debian_version")" -ge 13 ] ||
  refuse 'The base is older than Debian 13, so its Node is too old. Use the current Raspberry Pi OS Lite (64-bit).'
# "uninitialized" is what makes systemd run the first boot's units, such as the one that grows the file system.
machine_id=$(cat "$root/etc/machine-id")
[ "${machine_id:-uninitialized}" = uninitialized ] ||
  refuse 'The base has been booted, so every box would share its keys and passwords. Use the image as it is downloaded.'

mount -t proc proc "$root/proc"
mount --bind /dev "$root/dev"
mount --bind /dev/pts "$root/dev/pts"
# What the build downloads, logs or needs for itself stays out of the image.
for folder in run tmp var/cache/apt var/lib/apt/lists var/log; do mount -t tmpfs tmpfs "$root/$folder"; done
for file in etc/resolv.conf etc/hosts; do mount --bind "/$file" "$root/$file"; done
[ ! -e "$root/usr/sbin/update-initramfs" ] || mount --bind "$root/usr/bin/true" "$root/usr/sbin/update-initramfs"
printf '#!/bin/sh\nexit 101\n' > "$root/usr/sbin/policy-rc.d"
chmod +x "$root/usr/sbin/policy-rc.d"

cp "$deb" "$root/tmp/mazebox.deb"
inside apt-get update -qq -o APT::Update::Error-Mode=any
inside apt-get install -y -qq --no-install-recommends --no-upgrade -o Dpkg::Options::=--force-unsafe-io /tmp/mazebox.deb "$@"
cp -r --no-preserve=mode,ownership image/etc "$root"
sed -i 's/^# lamp_pin = 17  /lamp_pin = 17    /' "$root/etc/mazebox/config.toml"
[ ! -e "$root/usr/bin/cage" ] || inside systemctl enable mazebox-kiosk.service
# It would ask on the console for a locale, a time zone or root's password, if the base lacked one.
inside systemctl mask systemd-firstboot.service

rm -f "$root/usr/sbin/policy-rc.d" "$root/var/lib/dbus/machine-id" "$root"/etc/ssh/ssh_host_*
echo "$machine_id" > "$root/etc/machine-id"
# Freed blocks become zeros, which take no room once packed.
sync -f "$root"
fstrim "$root"
