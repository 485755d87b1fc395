import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { servePty } from '../../src/printer/virtual/serve-pty.js';
import { spawnDaemon } from './daemon.js';
import { folderWith, MAIN } from './mazebox.js';
import { virtualPrinter } from './paper.js';

/** A port on loopback that leads to a Unix socket, and can lose its connections. */
async function forward(path) {
  const link = { isUp: true, sockets: new Set() };
  const server = createServer((from) => {
    if (!link.isUp) return from.destroy();
    const to = connect(path);
    link.sockets.add(from).add(to);
    from.on('error', () => to.destroy()).pipe(to);
    to.on('error', () => from.destroy()).pipe(from);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const setUp = (isUp) => {
    link.isUp = isUp;
    if (!isUp) for (const socket of link.sockets) socket.destroy();
  };
  onTestFinished(() => {
    setUp(false);
    server.close();
  });
  return { port: server.address().port, setUp };
}

/**
 * A box with the shipped configuration, in a network namespace of its own. At `phoneUrl` it sees requests come from another
 * device's address. `setNetwork(false)` takes that device off the network.
 */
export async function shippedBox({ overWifi = false, files = {} } = {}) {
  const cwd = folderWith({
    // The printer is named in the file, as a flag would keep the page from changing it.
    'mazebox.toml': readFileSync('systemd/config.toml', 'utf8').replace('uri = "usb"', 'uri = "./lp0"'),
    ...files,
    'mazes/.keep': '',
    'modules/.keep': '',
    'mazebox/journal.jsonl': '{"format":"mazebox-journal","version":1}\n',
  });
  const printer = virtualPrinter({ buffer: 1e6 });
  const served = await servePty(printer, `${cwd}/lp0`);
  onTestFinished(() => served.close());
  const here = await forward(`${cwd}/here.sock`);
  const phone = await forward(`${cwd}/phone.sock`);
  const radio = overWifi ? 'ip link add wlan0 type veth peer name air; ip link set air up; ip link set wlan0 up;' : '';
  const setUp = `ip link set lo up; ${radio} for n in 2 9; do ip address add 192.168.77.$n/32 dev ${overWifi ? 'wlan0' : 'lo'}; done; "$1" ${resolve('test/support/relay.mjs')} >/dev/null 2>&1 & exec "$@"`;
  const daemon = await spawnDaemon(['--service', '--port', 8420], {
    cwd,
    program: ['unshare', '-rn', 'sh', '-ec', setUp, 'sh', process.execPath, MAIN],
    url: `http://127.0.0.1:${here.port}`,
  });
  await expect.poll(() => daemon.get('status').catch(() => null)).toMatchObject({ printer: { state: 'ready' } });
  return Object.assign(daemon, { printer, phoneUrl: `http://mazebox.local:${phone.port}`, setNetwork: phone.setUp });
}
