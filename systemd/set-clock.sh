# Runs as root on a file that the service wrote, so nothing but the seconds since 1970 is taken from it.
set -eu
seconds=$(head -c 11 /run/mazebox/clock)
case $seconds in
  '' | *[!0-9]*) echo "That is no time." >&2; exit 1 ;;
esac

# timedatectl would refuse, as the network's time is switched on even when there is no network.
date --set "@$seconds"
# A clock battery then keeps it.
if [ -e /dev/rtc0 ] && command -v hwclock >/dev/null; then hwclock --systohc || true; fi
