import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, expect, onTestFailed } from 'vitest';
import { mazeFromCode } from '../../src/index.js';
import { expectMaze, sheetOf } from '../support/paper.js';
import { bootPi } from './machine.js';

export const soon = (look) => expect.poll(look, { interval: 1000 });
export const hex = (text) => Buffer.from(text).toString('hex');

/** One machine that lives through a file's tests, in order, with ways to look at the box on it. `build` returns its disk. */
export function usePi(build, hardware = {}) {
  let disk = null;
  const pi = {
    /** Pulls the plug, and puts it back. */
    async powerCycle(newHardware = hardware) {
      await pi.stop();
      Object.assign(pi, await bootPi(disk, newHardware));
    },
    started: () => soon(() => pi.property('ActiveState')).toBe('active'),
    /** On a busy host the emulated printer misses the first questions, and receipts end as `sent` until it answers. */
    printerConfirms: () =>
      soon(async () => (await pi.api('status')).printer).toMatchObject({ state: 'ready', confirms: true }),
    async logIn(from = {}) {
      return (await pi.ask('owner/login', { ...from, body: { pin: await pi.pin() } })).body.token;
    },
    pin: async () => JSON.parse(await pi.run('cat /var/lib/mazebox/pin.json')).pin,
    /** As the owner's phone, if there is a `host`. */
    async ask(path, { body, method, token, host } = {}) {
      const flags = [
        body && `--data-binary @- `,
        method && `-X ${method}`,
        token && `-H 'Authorization: Bearer ${token}'`,
      ].filter(Boolean);
      const curl = `${host ? 'ip netns exec phone' : ''} curl -s -m 200 -w ' %{http_code}' ${flags.join(' ')}`;
      const input = `echo ${hex(JSON.stringify(body) ?? '')} | busybox xxd -r -p`;
      const said = await pi.run(`${input} | ${curl} http://${host ?? '127.0.0.1:8420'}/api/${path}`);
      return { status: Number(said.slice(-3)), body: JSON.parse(said.slice(0, -4)) };
    },
    api: async (path) => (await pi.ask(path)).body,
    property: (name) => pi.run(`systemctl show --value --property=${name} mazebox`),
    has: async (...paths) =>
      (await pi.attempt(`ls -d ${paths.join(' ')} 2>/dev/null`)).output.split(/\s+/).filter(Boolean),
    /** The one receipt that comes out of the USB printer after something is done. */
    async receiptAfter(act) {
      await pi.run('rm -f /tmp/paper/*');
      await act();
      await soon(() => pi.run('ls /tmp/paper')).toMatch(/^\S+\.bin\s+\S+\.png$/);
      return sheetOf(Buffer.from(await pi.run('base64 /tmp/paper/*.bin'), 'base64'), { personality: 'tm-t20' });
    },
    /** Installs the package with the manual's command. */
    install() {
      const [command] = /sudo apt install \.\/.*/.exec(readFileSync('docs/building-the-box.md', 'utf8'));
      return pi.run(`cd /srv; sudo -u pi sh -c '${command}'`);
    },
    /** Wires two buttons, a dial and a lamp to the emulated GPIO chip, and has the button print only mazes. */
    configure(backend, toml = '') {
      const button = `[button]\\nbackend = "${backend}"\\nchip = "9030000.pl061"\\npin = 3\\nactive = "high"\\nlamp_pin = 5`;
      const more =
        '[[buttons]]\\npin = 2\\ndifficulty = 0.1\\n[dial]\\npins = [0, 1]\\nchoices = [{}, { difficulty = 0 }, { shape = "square" }]';
      return pi.run(
        `printf '${button}\\n${more}\\n[modules.eight-ball]\\nweight = 0\\n${toml}' > /etc/mazebox/config.toml; sync`,
      );
    },
    /** A real edge prints one receipt, whose bytes hold the maze that its code names. */
    async pressPrints(backend, line = 3) {
      await pi.printerConfirms();
      await soon(async () => (await pi.api('status')).button).toMatchObject({ state: 'ready', backend });
      const before = (await pi.api('receipts')).length;
      const dots = await pi.receiptAfter(async () => {
        // The guest itself times the press, so however the emulator stalls, the line is high while the guest runs.
        await pi.setLine(line, 1);
        await pi.run('sleep 0.5');
        await pi.setLine(line, 0);
      });
      await soon(async () => (await pi.api('receipts')).slice(0, -before)).toMatchObject([
        { source: 'button', state: expect.stringMatching(/printed|sent/) },
      ]);
      const [{ maze, state }] = await pi.api('receipts');
      expectMaze(dots, mazeFromCode(maze.code), maze.cell);
      return { state, label: maze.label };
    },
  };
  beforeAll(async () => {
    disk = build();
    Object.assign(pi, await bootPi(disk, hardware));
  });
  afterAll(() => pi.stop?.());
  beforeEach(() => onTestFailed(async () => console.error(await pi.run('journalctl -n 60 --no-pager'))));
  return pi;
}
