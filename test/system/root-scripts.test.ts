import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readPin } from '../../src/store/pin.js';
import { readWelcomed } from '../../src/store/welcome.js';
import { folderWith, HAS_NAMESPACES, MAIN } from '../support/mazebox.js';

/** Runs a script of systemd/ as root in a namespace, where the folders `boot` and `run` stand at a Pi's places. */
function runScript(cwd, name, args = [], mountOptions = 'rw') {
  const mounts = `mount -t tmpfs none /boot; mount -t tmpfs none /run; mkdir -p run /boot/firmware /run/mazebox
    mount --bind -o ${mountOptions} boot /boot/firmware; mount --bind run /run/mazebox`;
  const env = { ...process.env, PATH: `${cwd}/bin:${process.env.PATH}` };
  return spawnSync(
    'unshare',
    ['-rm', 'sh', '-ec', `${mounts}; exec sh "$@"`, 'sh', resolve('systemd', name), ...args],
    { cwd, env },
  );
}

describe.runIf(HAS_NAMESPACES)('as root', () => {
  const RESET = [process.execPath, MAIN, 'pin', '--reset', '--welcome', '--state', 'state'];

  test.each(['reset-pin', 'reset-pin.txt'])('%s gives a new PIN and a welcome, once', (name) => {
    const cwd = folderWith({ [`boot/${name}`]: '', 'state/settings.json': 'kept' });
    const pinAfter = (mountOptions) => {
      runScript(cwd, 'reset-pin.sh', RESET, mountOptions);
      return readPin(`${cwd}/state`).pin;
    };
    const old = readPin(`${cwd}/state`).pin;
    expect(pinAfter('ro')).toBe(old);
    const fresh = pinAfter('rw');
    expect([fresh === old, pinAfter('rw'), readWelcomed(`${cwd}/state`).printed]).toEqual([false, fresh, false]);
    expect([readdirSync(`${cwd}/boot`), readFileSync(`${cwd}/state/settings.json`, 'utf8')]).toEqual([[], 'kept']);
  });

  test('a Wi-Fi network that works is copied out of netplan, once, and a hotspot is not', () => {
    const profile = (mode) =>
      `[connection]\nid=netplan-wlan0-Home\nuuid=1\n\n[wifi]\nssid=Our $home\nmode=${mode}\n\n[wifi-security]\npsk=hunter22\n`;
    const cwd = folderWith({
      'run/netplan-a': profile('infrastructure'),
      'run/netplan-b': profile('ap').replace('Our', 'Hot'),
      'etc/.keep': '',
    });
    const folder = 'NetworkManager/system-connections';
    const script = `mount -t tmpfs none /run; mkdir -p /run/${folder}; cp run/* /run/${folder}
      nmcli() { echo "$@" >> loaded; }
      for name in a a b; do (CONNECTION_FILENAME=/run/${folder}/netplan-$name; set -- wlan0 up; eval "$(sed 's#/etc/${folder}#etc#' "$0")"); done`;
    spawnSync('unshare', ['-rm', 'sh', '-ec', script, resolve('systemd/keep-wifi.sh')], { cwd });
    const copies = readdirSync(`${cwd}/etc`).filter((name) => name !== '.keep');
    expect(readFileSync(`${cwd}/loaded`, 'utf8')).toBe(`connection load etc/${copies}\n`);
    expect(readFileSync(`${cwd}/etc/${copies}`, 'utf8')).toMatch(
      /^\[connection]\nid=mazebox copy: Our \$home\nuuid=[-\da-f]{36}\n.*\[wifi].*psk=hunter22\n$/s,
    );
  });

  test('a hand-over leaves no password on the boot partition, and all that the Pi boots from', () => {
    const secrets = ['user-data', 'network-config', 'userconf.txt', 'custom.toml'].map((name) => [
      `boot/${name}`,
      'hunter2',
    ]);
    const cwd = folderWith({ ...Object.fromEntries(secrets), 'boot/cmdline.txt': 'quiet', 'boot/meta-data': 'id' });
    expect(runScript(cwd, 'wipe-boot.sh').status).toBe(0);
    const left = readdirSync(`${cwd}/boot`).map((name) => `${name}: ${readFileSync(`${cwd}/boot/${name}`, 'utf8')}`);
    expect(left).toEqual(['cmdline.txt: quiet', 'meta-data: id', 'user-data: #cloud-config\n']);
  });

  test('the new cmdline.txt is whole on the card before it takes the place of the old', () => {
    const cwd = folderWith({
      'boot/cmdline.txt': 'quiet\n',
      'run/country': 'NO',
      // As raspi-config's do_wifi_country edits it.
      'bin/raspi-config':
        '#!/bin/sh\nsed -i -e "s/\\(.*\\)/\\1 cfg80211.ieee80211_regdom=$3/" /boot/firmware/cmdline.txt',
      'bin/sync': '#!/bin/sh\necho $(cat /boot/firmware/cmdline.*) >> synced',
    });
    expect(runScript(cwd, 'set-country.sh').status).toBe(0);
    const line = 'quiet cfg80211.ieee80211_regdom=NO';
    expect(readFileSync(`${cwd}/synced`, 'utf8')).toBe(`${line} quiet\n${line}\n`);
  });
});
