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
  exec raspi-config nonint do_wifi_country "$code"
fi
mkdir -p /etc/modprobe.d
echo "options cfg80211 ieee80211_regdom=$code" > /etc/modprobe.d/mazebox-country.conf
iw reg set "$code"
