import { expect, test } from 'vitest';
import { soon, usePi } from './box.js';
import { diskWithPackages, VERSION } from './disk.js';

// A box that "mazebox install" sets up, and that then moves to the package.

const pi = usePi(diskWithPackages);
const INSTALL = 'node /home/pi/node_modules/.bin/mazebox install';
const CONFIG = '[presses]\nexpire_seconds = 1';
const LOCAL = ['/opt/mazebox', '/usr/local/bin/mazebox', '/etc/systemd/system/mazebox*', '/etc/sysusers.d/mazebox*'];
const libraryOf = () => pi.run(`cd /etc/mazebox/modules; node -p "require.resolve('mazebox/paper')"`);
let receipts = [];

test('a dry run changes nothing', async () => {
  expect(await pi.run('uname -m; cat /proc/1/comm')).toBe('aarch64\nsystemd');
  expect(await pi.run(`${INSTALL} --dry-run`)).toContain('would write /etc/systemd/system/mazebox.service');
  expect((await pi.attempt('ls -d /etc/mazebox || ls -d /opt/mazebox || id mazebox')).status).not.toBe(0);
});

test('install brings the service up, and keeps a configuration that was there, which opens nothing to the network', async () => {
  await pi.run(`mkdir /etc/mazebox; printf '${CONFIG.replace('\n', '\\n')}' > /etc/mazebox/config.toml`);
  await pi.run(INSTALL);
  expect([await pi.property('ActiveState'), await pi.run('cat /etc/mazebox/config.toml')]).toEqual(['active', CONFIG]);
  expect(await pi.run('ss -Hltn sport = :8420')).toContain('127.0.0.1:8420');
  expect(await libraryOf()).toMatch(/^\/opt\/mazebox/);
  await pi.ask('press', { body: {} });
  await soon(() => pi.api('receipts')).toMatchObject([{ state: 'expired' }]);
  receipts = await pi.api('receipts');
});

test('uninstall keeps the data, and installing again finds it', async () => {
  await pi.run('mazebox uninstall');
  expect([await pi.property('LoadState'), await pi.has(...LOCAL)]).toEqual(['not-found', []]);
  expect((await pi.attempt('id mazebox')).status).not.toBe(0);
  await pi.run(INSTALL);
  expect([await pi.run('cat /etc/mazebox/config.toml'), await pi.api('receipts')]).toEqual([CONFIG, receipts]);
});

test('the package takes its place with no question asked, keeps the data and the kiosk, and prints no welcome', async () => {
  const unit = 'mazebox-kiosk.service';
  await pi.run(`cp /opt/mazebox/node_modules/mazebox/systemd/${unit} /etc/systemd/system; systemctl enable ${unit}`);
  // This machine has no display.
  await pi.run(
    `mkdir /run/systemd/system/${unit}.d; printf '[Unit]\\nConditionPathExists=/dev/dri' > /run/systemd/system/${unit}.d/x.conf`,
  );
  // As on a box from before there was a welcome.
  await pi.run('rm /var/lib/mazebox/welcome.json');
  await pi.run(`apt-get install -y /srv/mazebox_${VERSION}_arm64.deb`);
  expect([await pi.property('ActiveState'), await pi.property('FragmentPath'), await pi.has(...LOCAL)]).toEqual([
    'active',
    '/usr/lib/systemd/system/mazebox.service',
    [],
  ]);
  expect(await pi.run(`systemctl is-enabled mazebox ${unit}`)).toBe('enabled\nenabled');
  expect(await libraryOf()).toMatch(/^\/usr\/lib\/mazebox/);
  await pi.run('sh /opt/guest/gadget.sh plug');
  await soon(async () => (await pi.api('status')).printer.state).toBe('ready');
  expect(await pi.run('ss -Hltn sport = :8420')).toContain('127.0.0.1:8420');
  expect([await pi.run('cat /etc/mazebox/config.toml'), await pi.api('receipts')]).toEqual([CONFIG, receipts]);
  expect(JSON.parse(await pi.run('cat /var/lib/mazebox/welcome.json'))).toMatchObject({ printed: true, known: true });
});

test('the file that a long hold leaves powers the machine off', async () => {
  await pi.run(
    'systemd-run --quiet --on-active=1 --timer-property=AccuracySec=1s --uid=mazebox touch /run/mazebox/poweroff',
  );
  expect(await pi.off).toEqual([0, null]);
});
