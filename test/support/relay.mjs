// Runs in the box's network namespace, and passes connections from two Unix sockets to the daemon: one from the box
// itself, and one from a phone's address.
import { connect, createServer } from 'node:net';

for (const [name, host, localAddress] of [
  ['here', '127.0.0.1', '127.0.0.1'],
  ['phone', '192.168.77.2', '192.168.77.9'],
])
  createServer((from) => {
    const to = connect({ host, port: 8420, localAddress });
    for (const [one, other] of [
      [from, to],
      [to, from],
    ])
      one.on('error', () => other.destroy()).pipe(other);
  }).listen(`${name}.sock`);

const parent = process.ppid;
setInterval(() => process.ppid === parent || process.exit(), 100);
