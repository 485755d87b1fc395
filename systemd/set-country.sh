# Runs as root on a file that the service wrote, so nothing but two capitals is taken from it.
set -eu
export LC_ALL=C
code=$(head -c 3 /run/mazebox/country)
case $code in
  [A-Z][A-Z]) ;;
  *) echo "That is no country's code." >&2; exit 1 ;;
esac

# Raspberry Pi OS keeps it on the kernel's command line, which would win over a module's option.
if command -v raspi-config >/dev/null; then
  # raspi-config rewrites cmdline.txt with no sync, and a power cut could leave it empty. So it works on a copy, which
  # takes the file's place only once it is safely on the card.
  boot=/boot/firmware
  [ -e $boot/cmdline.txt ] || boot=/boot
  copy=$(mktemp -d)
  trap 'rm -rf "$copy"' EXIT
  cp $boot/*.txt "$copy"
  unshare --mount sh -ec 'mount --bind "$0" "$1"; raspi-config nonint do_wifi_country "$2"' "$copy" $boot "$code"
  cp "$copy/cmdline.txt" $boot/cmdline.new
  sync
  mv $boot/cmdline.new $boot/cmdline.txt
  sync
  exit
fi
mkdir -p /etc/modprobe.d
echo "options cfg80211 ieee80211_regdom=$code" > /etc/modprobe.d/mazebox-country.conf
sync
iw reg set "$code"
