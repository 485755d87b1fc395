# Runs as root when the box is handed over. Removes the passwords that Raspberry Pi Imager, or a person, left on the boot
# partition, which any computer can read.
set -eu
cd /boot/firmware 2>/dev/null || exit 0
for file in user-data network-config custom.toml firstrun.sh wpa_supplicant.conf userconf userconf.txt failed_userconf failed_userconf.txt; do
  [ -f "$file" ] || continue
  shred --iterations=0 --zero "$file"
  # Without its user-data, cloud-init would take the box for a new machine.
  if [ "$file" = user-data ]; then echo '#cloud-config' > user-data; else rm "$file"; fi
done
sync
