import { afterAll, beforeAll, beforeEach, expect, onTestFailed, test } from 'vitest';
import { mazeFromCode } from '../../src/maze/index.js';
import { expectMaze, sheetOf } from '../support/paper.js';
import { bootPi } from './machine.js';

// One machine lives through these tests, in order.

let pi = null;
beforeAll(async () => {
  pi = await bootPi();
});
afterAll(() => pi?.stop());
beforeEach(() => onTestFailed(async () => console.error(await pi.run('journalctl -n 60 --no-pager'))));

const INSTALL = 'node /home/pi/node_modules/.bin/mazebox install';
const api = async (path) => JSON.parse(await pi.run(`busybox wget -qO- http://127.0.0.1:8420/api/${path}`));
const soon = (look) => expect.poll(look, { interval: 1000 });
const property = (name) => pi.run(`systemctl show --value --property=${name} mazebox`);

function configure(backend) {
  const button = `[button]\\nbackend = "${backend}"\\nchip = "9030000.pl061"\\npin = 3\\nactive = "high"\\nlamp_pin = 5`;
  const more = '[[buttons]]\\npin = 2\\ndifficulty = 0.1\\n[dial]\\npins = [0, 1]\\nchoices = [{}, { difficulty = 0 }]';
  return pi.run(`printf '${button}\\n${more}\\n[modules.eight-ball]\\nweight = 0\\n' > /etc/mazebox/config.toml`);
}

/** A real edge prints one receipt, whose bytes hold the maze that its code names. */
async function pressPrints(backend, line = 3) {
  await soon(() => api('status')).toMatchObject({ printer: { state: 'ready' }, button: { state: 'ready', backend } });
  const before = (await api('receipts')).length;
  await pi.run('rm -f /tmp/paper/*');
  // The guest itself times the press, so however the emulator stalls, the line is high while the guest runs.
  await pi.setLine(line, 1);
  await pi.run('sleep 0.5');
  await pi.setLine(line, 0);
  await soon(async () => (await api('receipts')).slice(0, -before || undefined)).toMatchObject([
    { source: 'button', state: expect.stringMatching(/printed|sent/) },
  ]);
  await soon(() => pi.run('ls /tmp/paper')).toMatch(/^\S+\.bin\s+\S+\.png$/);
  const [{ maze, state }] = await api('receipts');
  expectMaze(
    sheetOf(Buffer.from(await pi.run('base64 /tmp/paper/*.bin'), 'base64'), { personality: 'tm-t20' }),
    mazeFromCode(maze.code),
    maze.cell,
  );
  return { state, label: maze.label };
}

/** The dial chooses for the main button, and the second button prints its own choice. */
async function panelWorks(backend) {
  await soon(() => api('status')).toMatchObject({ button: { state: 'ready', backend, dial: null } });
  await pi.setLine(1, 1);
  await soon(() => api('status')).toMatchObject({ button: { dial: 2 } });
  expect([await pressPrints(backend), await pressPrints(backend, 2)]).toEqual([
    { state: 'printed', label: 'TRIVIAL' },
    { state: 'printed', label: 'NO SWEAT' },
  ]);
  await pi.setLine(1, 0);
}

test('a dry run changes nothing', async () => {
  expect(await pi.run('uname -m; cat /proc/1/comm')).toBe('aarch64\nsystemd');
  expect(await pi.run(`${INSTALL} --dry-run`)).toContain('would write /etc/systemd/system/mazebox.service');
  expect((await pi.attempt('ls -d /etc/mazebox || ls -d /opt/mazebox || id mazebox')).status).not.toBe(0);
});

test('install brings the service up unprivileged, and it waits for a printer rather than use the mock', async () => {
  await pi.run(INSTALL);
  expect(await property('ActiveState')).toBe('active');
  const pid = await property('MainPID');
  expect(await pi.run(`stat -c %U /proc/${pid}`)).toBe('mazebox');
  expect(await pi.run(`cat /proc/${pid}/status`)).toMatch(/CapBnd:\s+0+\n.*NoNewPrivs:\s+1/s);
  expect((await api('status')).printer).toMatchObject({ state: 'offline', uri: 'usb', mock: false });
  await soon(() => pi.run('journalctl -u mazebox')).toContain('Waiting for the printer');
  expect(await pi.run(`cd /etc/mazebox/modules; node -p "require.resolve('mazebox/paper')"`)).toMatch(
    /^\/opt\/mazebox/,
  );
});

test("with onoff, each button's edge prints one receipt through /dev/usb/lp0", async () => {
  await pi.run('sh /opt/guest/gadget.sh plug');
  await configure('onoff');
  await pi.run('systemctl restart mazebox');
  await panelWorks('onoff');
  expect((await api('status')).printer).toMatchObject({ model: 'TM-T20II', profile: 'tm-t20', dots: 576 });
  expect(await pi.run('cat /sys/class/gpio/gpio517/value')).toBe('1');
});

test('a reload takes gpiomon 2, and the buttons and the dial work through that', async () => {
  const pid = await property('MainPID');
  await configure('gpiomon');
  await pi.run('systemctl reload mazebox');
  await panelWorks('gpiomon');
  expect(await property('MainPID')).toBe(pid);
  expect(await pi.run('cat /sys/kernel/debug/gpio')).toMatch(/gpioset\s*\) out hi/);
});

test('a reload with a wrong configuration fails, and the old one stays', async () => {
  await pi.run('echo "wieght = 2" >> /etc/mazebox/config.toml');
  expect((await pi.attempt('systemctl reload mazebox')).status).not.toBe(0);
  await soon(() => pi.run('journalctl -u mazebox')).toContain('Did you mean "weight"?');
  expect((await api('status')).button.backend).toBe('gpiomon');
  await configure('gpiomon');
});

test('a printer that is unplugged goes offline, and prints again when it is back', async () => {
  await pi.run('sh /opt/guest/gadget.sh unplug');
  await soon(async () => (await api('status')).printer.state).toBe('offline');
  await pi.run('sh /opt/guest/gadget.sh plug');
  await pressPrints('gpiomon');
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

test('a killed daemon comes back, and prints through gpiomon 1.6', async () => {
  await pi.run('cp /opt/gpiod1/* /usr/local/bin');
  expect(await pi.run('gpiomon --version')).toContain('v1.6');
  await pi.run(`kill -9 ${await property('MainPID')}`);
  await soon(() => property('NRestarts')).toBe('1');
  await soon(() => property('ActiveState')).toBe('active');
  await pressPrints('gpiomon');
  expect(await pi.run('cat /sys/kernel/debug/gpio')).toMatch(/gpioset\s*\) out hi/);
});

test('the watchdog brings back a frozen daemon', async () => {
  await pi.run(`kill -STOP ${await property('MainPID')}`);
  await soon(() => property('NRestarts')).toBe('2');
  await soon(() => property('ActiveState')).toBe('active');
  expect(await pi.run('journalctl -u mazebox')).toContain('Watchdog timeout');
  expect((await api('status')).printer.state).toBe('ready');
});

test('uninstall keeps the data, and installing twice more keeps the configuration and the journal', async () => {
  const [receipts, config] = [await api('receipts'), await pi.run('cat /etc/mazebox/config.toml')];
  await pi.run('mazebox uninstall');
  expect(await property('LoadState')).toBe('not-found');
  expect((await pi.attempt('ls -d /opt/mazebox || ls /usr/local/bin/mazebox || id mazebox')).status).not.toBe(0);
  await pi.run(INSTALL);
  await pi.run(INSTALL);
  expect(await pi.run('cat /etc/mazebox/config.toml')).toBe(config);
  expect(await api('receipts')).toEqual(receipts);
});

test('the file that a long hold leaves powers the machine off', async () => {
  await pi.run(
    'systemd-run --quiet --on-active=1 --timer-property=AccuracySec=1s --uid=mazebox touch /run/mazebox/poweroff',
  );
  expect(await pi.off).toEqual([0, null]);
});
