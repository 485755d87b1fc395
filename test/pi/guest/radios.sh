#!/bin/sh
# Three simulated radios that hear only each other: the box's, the home network's and a phone's.
# The last two are in namespaces of their own, where NetworkManager does not see them.
set -e
case $1 in
  start)
    modprobe mac80211_hwsim radios=3
    udevadm settle
    for each in 1:home 2:phone; do
      ip netns add ${each#*:}
      iw phy "$(cat /sys/class/net/wlan${each%:*}/phy80211/name)" set netns name ${each#*:}
    done
    ip -n home address add 192.168.77.1/24 dev wlan1
    ip netns exec home dnsmasq --user=root --port=0 --dhcp-range=192.168.77.10,192.168.77.20 --no-ping --leasefile-ro
    ;;
  home) # The name and the password in hex, 1 if it is hidden, and "open" or "mixed" if it is not plain WPA2.
    printf 'interface=wlan1\nssid2=%s\nchannel=1\nwpa=2\nwpa_key_mgmt=WPA-PSK\nrsn_pairwise=CCMP\nignore_broadcast_ssid=%s\nwpa_passphrase=%s\n' \
      "$2" "$4" "$(echo "$3" | busybox xxd -r -p)" > /tmp/home.conf
    [ "$5" != open ] || sed -i '/^wpa\|^rsn/d' /tmp/home.conf
    [ "$5" != mixed ] || printf 'wpa_key_mgmt=WPA-PSK SAE\nieee80211w=1\n' >> /tmp/home.conf
    systemctl stop home 2>/dev/null || true
    systemd-run --quiet --collect --unit=home ip netns exec home hostapd /tmp/home.conf
    ;;
  phone) # Joins a network, by its name and its password in hex.
    printf 'network={\nssid=%s\nscan_ssid=1\npsk="%s"\n}\n' "$2" "$(echo "$3" | busybox xxd -r -p)" > /tmp/phone.conf
    [ -n "$3" ] || sed -i 's/^psk=.*/key_mgmt=NONE/' /tmp/phone.conf
    systemctl stop phone 2>/dev/null || true
    systemd-run --quiet --collect --unit=phone ip netns exec phone wpa_supplicant -i wlan2 -c /tmp/phone.conf
    printf '#!/bin/sh\n[ $1 != bound ] || { ip address flush dev wlan2; ip address add $ip/$mask dev wlan2; }\n' > /tmp/lease
    chmod +x /tmp/lease
    ip netns exec phone busybox udhcpc -i wlan2 -s /tmp/lease -q -n -t 60 -T 2
    ;;
esac
