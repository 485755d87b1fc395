import { describe, expect, test } from 'vitest';
import { qrCodesOn } from '../support/qr.js';
import { hex, soon, usePi } from './box.js';
import { diskWithPackages } from './disk.js';

// The life of a box, from the package on a blank card to its purge.

const pi = usePi(diskWithPackages);
let pin = '';
const HOME = { name: 'Café "Zoë" $(id) 📚', password: `it's "ours"; $HOME` };
const radios = (verb, { name, password }, more = '') =>
  pi.run(`sh /opt/guest/radios.sh ${verb} ${hex(name)} '${hex(password)}' ${more}`);

test("the manual's command brings the service up unprivileged, and it waits for a printer rather than use the mock", async () => {
  await pi.run('systemctl enable --now NetworkManager avahi-daemon; sh /opt/guest/radios.sh start');
  expect(await pi.has('/usr/bin/npm', '/usr/bin/cc', '/usr/bin/make')).toEqual([]);
  await pi.install();
  expect(await pi.property('ActiveState')).toBe('active');
  const pid = await pi.property('MainPID');
  expect(await pi.run(`stat -c %U /proc/${pid}`)).toBe('mazebox');
  expect(await pi.run(`cat /proc/${pid}/status`)).toMatch(/CapBnd:\s+0+\n.*NoNewPrivs:\s+1/s);
  expect((await pi.api('status')).printer).toMatchObject({ state: 'offline', uri: 'usb', mock: false });
  await soon(() => pi.run('journalctl -u mazebox')).toContain('Waiting for the printer');
  expect(await pi.run('nmcli -g TYPE connection')).not.toContain('wireless');
});

test('polkit lets the service see to Wi-Fi, and to no more of the network', async () => {
  const rights = (await pi.run('sudo -u mazebox nmcli --wait 200 -t general permissions')).match(
    /(?<=Manager\.)\S+(?=:yes)/g,
  );
  expect(rights.sort()).toEqual([
    'enable-disable-wifi',
    'network-control',
    'settings.modify.system',
    'wifi.scan',
    'wifi.share.protected',
  ]);
});

test('a radio that is off, as on Raspberry Pi OS until a country is set, is switched on when it is wanted', async () => {
  pin = await pi.run('nmcli radio wifi off; mazebox pin');
  const { token } = (await pi.ask('owner/login', { body: { pin } })).body;
  expect((await pi.ask('owner/wifi/scan', { token, body: {} })).body).toMatchObject({
    isOnNetwork: false,
    hotspot: null,
  });
  expect(await pi.run('nmcli radio wifi')).toBe('enabled');
});

describe("from the owner's phone", () => {
  const phone = { host: '', token: '' };
  let codes = [];
  let hotspot = null;
  const join = (wanted, from = phone) => pi.receiptAfter(() => pi.ask('owner/wifi/join', { ...from, body: wanted }));
  const wifi = async () => (await pi.ask('owner/wifi', { token: phone.token })).body;

  test("the welcome's first code joins a hotspot, and its second leads to the owner's page and nothing else", async () => {
    await radios('home', { name: 'Next door', password: 'not for us' }, 0);
    codes = qrCodesOn(await pi.receiptAfter(() => pi.run('sh /opt/guest/gadget.sh plug')));
    const [, name, password] = /^WIFI:T:WPA;S:(.+);P:(.{12});;$/.exec(codes[0]);
    hotspot = { name, password };
    await radios('phone', hotspot);
    phone.host = new URL(codes[1]).host;
    expect(await pi.run(`ip netns exec phone curl -s '${codes[1]}'`)).toContain('<title>mazebox');
    for (const [path, body] of [['status'], ['receipts'], ['press', {}]])
      expect((await pi.ask(path, { ...phone, body })).body.reason).toBe('owner-only');
    phone.token = (await pi.ask('owner/login', { ...phone, body: { pin } })).body.token;
    expect((await pi.ask('owner/wifi', phone)).body).toMatchObject({
      hotspot,
      networks: [{ name: 'Next door', security: 'wpa2' }],
    });
    expect((await pi.ask('owner/wifi/hotspot', { ...phone, body: {} })).status).toBe(403);
    expect(await pi.has('/var/lib/mazebox/receipts/*')).toEqual([]);
  });

  test('"Look again" finds a new network while the hotspot is up, and the hotspot is there afterwards', async () => {
    await radios('home', { name: 'Upstairs', password: 'not for us' }, '0 mixed');
    await pi.ask('owner/wifi/scan', { token: phone.token, body: {} });
    await soon(wifi).toMatchObject({
      hotspot,
      networks: expect.arrayContaining([expect.objectContaining({ name: 'Upstairs' })]),
    });
  });

  test('a router that offers WPA2 and WPA3 together is named as the cause of a failure', async () => {
    await join({ name: 'Upstairs', password: 'a wrong guess' }, { token: phone.token });
    expect((await wifi()).last.says).toContain('WPA2 only');
    await radios('home', { name: 'Next door', password: 'not for us' }, 0);
    await radios('phone', hotspot);
  });

  test('the country is set, and only two capitals reach the root unit', async () => {
    const set = (country) => pi.ask('owner/wifi/country', { ...phone, body: { country } });
    expect([(await set('GB; reboot')).status, (await set('XK')).status, (await set('NO')).body.country]).toEqual([
      400,
      400,
      'NO',
    ]);
    await pi.run('sudo -u mazebox sh -c "echo \\"DE x=1\\" > /run/mazebox/x; mv /run/mazebox/x /run/mazebox/country"');
    await soon(() => pi.has('/run/mazebox/country')).toEqual([]);
    expect(await pi.run('cat /etc/modprobe.d/mazebox-country.conf')).toBe('options cfg80211 ieee80211_regdom=NO');
  });

  test('a wrong password brings the same hotspot back', async () => {
    expect(qrCodesOn(await join({ name: 'Next door', password: 'a wrong guess' }))).toEqual(codes);
    expect(await wifi()).toMatchObject({
      hotspot,
      last: { worked: false, says: expect.stringContaining('Check the password') },
    });
    expect(await pi.run('nmcli -g NAME connection')).not.toContain('Next door');
    await radios('phone', hotspot);
  });

  test('a hidden network with an awkward name is joined, and the receipt has the new address', async () => {
    await radios('home', HOME, 1);
    const [address, ...more] = qrCodesOn(await join({ ...HOME, hidden: true }));
    expect([address, more]).toEqual([expect.stringMatching(/^http:\/\/192\.168\.77\.\d+:8420\/#owner$/), []]);
    await radios('phone', HOME);
    phone.host = new URL(address).host;
    expect((await pi.ask('owner/wifi', phone)).body).toMatchObject({
      network: HOME.name,
      hotspot: null,
      addresses: [phone.host, 'mazebox.local:8420'],
    });
    expect(await pi.run('avahi-resolve -4 -n mazebox.local')).toContain(new URL(address).hostname);
  });

  test('a wrong password later loses no network, opens no hotspot, and like the others is in no log', async () => {
    expect(qrCodesOn(await join({ ...HOME, password: 'a wrong guess', hidden: true }))).toEqual([
      `http://${phone.host}/#owner`,
    ]);
    expect(await wifi()).toMatchObject({ network: HOME.name, hotspot: null, last: { worked: false } });
    expect((await pi.ask('owner/wifi/hotspot', { token: phone.token, body: {} })).body.message).toContain(
      'on a network',
    );
    const logs = await pi.run(
      'journalctl -o cat -u mazebox -u NetworkManager -u wpa_supplicant; cat /var/lib/mazebox/*.json*',
    );
    expect(
      [hotspot.password, 'ours', 'wrong guess'].filter((secret) => new RegExp(`\\b${secret}\\b`).test(logs)),
    ).toEqual([]);
  });

  test('the country can be set while the box is connected', async () => {
    for (const country of ['SE', 'NO'])
      expect((await pi.ask('owner/wifi/country', { ...phone, body: { country } })).body).toMatchObject({ country });
  });

  test('after a broken handshake, which makes NetworkManager give up, the box gets back on its network', async () => {
    await radios('home', { ...HOME, password: 'not up yet' }, 1);
    await soon(async () => (await wifi()).network).toBe(null);
    await soon(() => pi.run('nmcli -g GENERAL.STATE device show wlan0')).toContain('disconnected');
    await radios('home', HOME, 1);
    await soon(async () => (await wifi()).network).toBe(HOME.name);
  });

  test("an open network gets none of the owner's routes, and her hotspot does", async () => {
    const cafe = { name: 'Free for all', password: '' };
    const here = { token: phone.token };
    await radios('home', cafe, '0 open');
    expect(qrCodesOn(await join(cafe, here))).toEqual([]);
    await radios('phone', cafe);
    const host = `${await pi.run('nmcli -g IP4.ADDRESS device show wlan0 | cut -d/ -f1')}:8420`;
    for (const [path, body] of [['owner/login'], ['owner/login', { pin }], ['settings']])
      expect((await pi.ask(path, { ...here, host, body })).body.reason).toBe('open-network');

    const [joining, address] = qrCodesOn(
      await pi.receiptAfter(() => pi.ask('owner/wifi/hotspot', { ...here, body: {} })),
    );
    const [, name, password] = /S:(.+);P:(.+);;/.exec(joining);
    await radios('phone', { name, password });
    expect((await pi.ask('owner/login', { host: new URL(address).host, body: { pin } })).status).toBe(200);
    await radios('home', HOME, 1);
    phone.host = new URL(qrCodesOn(await join({ ...HOME, hidden: true }, here))[0]).host;
    expect((await wifi()).last).toMatchObject({ worked: true });
    await radios('phone', HOME);
  });

  test('what phones may do is her choice', async () => {
    const allow = (phones) => pi.ask('settings', { ...phone, method: 'PATCH', body: { server: { phones } } });
    const tries = async () =>
      [await pi.ask('status', phone), await pi.ask('press', { ...phone, body: { module: 'none' } })].map(
        ({ body }) => body.reason,
      );
    await allow('screen');
    expect(await tries()).toEqual([undefined, 'no-printing']);
    expect((await allow('none')).status).toBe(200);
    expect(await pi.run('ss -Hltn sport = :8420')).toContain('127.0.0.1:8420');
  });
});

/** The dial chooses for the main button, and the second button prints its own choice. */
async function panelWorks(backend) {
  await soon(() => pi.api('status')).toMatchObject({ button: { state: 'ready', backend, dial: null } });
  await pi.setLine(1, 1);
  await soon(() => pi.api('status')).toMatchObject({ button: { dial: 2 } });
  expect([await pi.pressPrints(backend), await pi.pressPrints(backend, 2)]).toEqual([
    { state: 'printed', label: 'TRIVIAL' },
    { state: 'printed', label: 'NO SWEAT' },
  ]);
  await pi.setLine(1, 0);
}

const DATA = 'cat /etc/mazebox/config.toml /var/lib/mazebox/pin.json /var/lib/mazebox/settings.json';

test('an upgrade keeps all data, and prints no welcome', async () => {
  await pi.configure('onoff');
  const data = await pi.run(DATA);
  const receipts = await pi.api('receipts');
  const pid = await pi.property('MainPID');
  await pi.run('apt-get install -y /srv/later.deb');
  expect(await pi.run('dpkg-query -W mazebox')).toMatch(/\+1$/);
  expect(await pi.property('MainPID')).not.toBe(pid);
  expect([await pi.run(DATA), await pi.api('receipts')]).toEqual([data, receipts]);
});

test("with onoff, each button's edge prints one receipt through /dev/usb/lp0", async () => {
  await panelWorks('onoff');
  expect((await pi.api('status')).printer).toMatchObject({ model: 'TM-T20II', profile: 'tm-t20', dots: 576 });
  expect(await pi.run('cat /sys/class/gpio/gpio517/value')).toBe('1');
});

test('a reload takes gpiomon 2, and the buttons and the dial work through that', async () => {
  const pid = await pi.property('MainPID');
  await pi.configure('gpiomon');
  await pi.run('systemctl reload mazebox');
  await panelWorks('gpiomon');
  expect(await pi.property('MainPID')).toBe(pid);
  await soon(() => pi.run('cat /sys/kernel/debug/gpio')).toMatch(/gpioset\s*\) out hi/);
});

test('a reload with a wrong configuration fails, and the old one stays', async () => {
  await pi.run('sed -i "1i timzone = 2" /etc/mazebox/config.toml');
  expect((await pi.attempt('systemctl reload mazebox')).status).not.toBe(0);
  await soon(() => pi.run('journalctl -u mazebox')).toContain('Did you mean "timezone"?');
  expect((await pi.api('status')).button.backend).toBe('gpiomon');
  await pi.configure('gpiomon');
});

test('a printer that is unplugged goes offline, and prints again when it is back', async () => {
  await pi.run('sh /opt/guest/gadget.sh unplug');
  await soon(async () => (await pi.api('status')).printer.state).toBe('offline');
  await pi.run('sh /opt/guest/gadget.sh plug');
  await pi.pressPrints('gpiomon');
});

test('an Epson that answers nothing while its roll is empty is still known to be out of paper', async () => {
  for (const state of ['paper-out', 'ready']) {
    await pi.run('systemctl kill --signal=USR2 printer');
    await soon(async () => (await pi.api('status')).printer.state).toBe(state);
  }
});

test('doctor finds all well, and print goes through the daemon', async () => {
  const report = await pi.run('mazebox doctor');
  expect(report).toMatch(/ok +Node +.*the drawing libraries load/);
  expect(report).toMatch(/ok +Button +The daemon has GPIO 3/);
  expect(report).toMatch(/ok +Service +mazebox is running/);
  expect(JSON.parse(await pi.run('mazebox print eight-ball --json'))).toMatchObject({
    module: 'eight-ball',
    source: 'command',
  });
});

test('the watchdog kills a frozen daemon, which comes back, and prints through gpiomon 1.6', async () => {
  await pi.run('mkdir -p /usr/local/bin; cp /opt/gpiod1/* /usr/local/bin');
  expect(await pi.run('gpiomon --version')).toContain('v1.6');
  await pi.run(`kill -STOP ${await pi.property('MainPID')}`);
  await soon(() => pi.property('NRestarts')).toBe('1');
  await soon(() => pi.property('ActiveState')).toBe('active');
  expect(await pi.run('journalctl -u mazebox')).toMatch(/Watchdog timeout.*code=killed/s);
  await pi.pressPrints('gpiomon');
  await soon(() => pi.run('cat /sys/kernel/debug/gpio')).toMatch(/gpioset\s*\) out hi/);
});

test('after a reboot the box is running with its data and its country, and knows its network', async () => {
  const receipts = await pi.api('receipts');
  await pi.reboot();
  await soon(() => pi.property('ActiveState')).toBe('active');
  expect(await pi.api('receipts')).toEqual(receipts);
  expect(await pi.run('nmcli -g NAME,AUTOCONNECT --escape no connection')).toContain(`${HOME.name}:yes`);
  await soon(() => pi.run('modprobe cfg80211; iw reg get')).toContain('country NO');
});

test('a box that is handed over forgets its networks and its PIN', async () => {
  await pi.run('sh /opt/guest/radios.sh start; sh /opt/guest/gadget.sh plug');
  const token = await pi.logIn();
  await pi.receiptAfter(() => pi.ask('owner/hand-over', { token, body: { pin } }));
  expect(await pi.run('nmcli -g TYPE connection')).not.toContain('wireless');
  expect(await pi.pin()).not.toBe(pin);
});

test('remove stops it and keeps the data, and purge leaves nothing', async () => {
  const data = await pi.run(DATA);
  await pi.run('apt-get remove -y mazebox');
  expect([await pi.property('ActiveState'), await pi.run(DATA)]).toEqual(['inactive', data]);
  await pi.run('apt-get purge -y mazebox');
  const left = await pi.run(
    'find /etc /usr/bin /usr/lib /usr/share /var/lib -name "*mazebox*" -not -name "*.nmconnection"',
  );
  expect(left).toBe('');
});
