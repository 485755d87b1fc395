#!/bin/sh
# NetworkManager runs this when a connection comes up. Raspberry Pi OS keeps Wi-Fi in netplan files, which it rewrites at
# each start, so a power cut can empty them. This keeps a copy of a network that works as a keyfile, which is never rewritten.
set -eu
[ "$2" = up ] || exit 0
source=${CONNECTION_FILENAME:-}
case $source in /run/NetworkManager/system-connections/netplan-*) ;; *) exit 0 ;; esac
ssid=$(sed -n 's/^ssid=//p' "$source")
if [ -z "$ssid" ] || grep -qx 'mode=ap' "$source"; then exit 0; fi

uuid=$(printf 'mazebox %s' "$ssid" | md5sum | sed -E 's/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/\1-\2-\3-\4-\5/')
copy=/etc/NetworkManager/system-connections/mazebox-$uuid.nmconnection
# The original comes first for as long as it is there.
text=$(
  printf '[connection]\nid=mazebox copy: %s\nuuid=%s\ntype=wifi\nautoconnect-priority=-1\nautoconnect-retries=0\n' "$ssid" "$uuid"
  awk '/^\[/ { skip = $0 == "[connection]" } !skip' "$source"
)
if [ -e "$copy" ] && [ "$(cat "$copy")" = "$text" ]; then exit 0; fi
umask 077
printf '%s\n' "$text" > "$copy.tmp"
sync "$copy.tmp"
mv "$copy.tmp" "$copy"
sync
nmcli connection load "$copy"
