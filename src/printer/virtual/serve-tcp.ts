import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import type { VirtualPrinter } from './virtual-printer.js';

export interface Served {
  /** The printer URI that reaches it. */
  uri: string;
  close(): void;
}

/** A stopped printer's network card goes on reading this much, so that status questions get through. */
const CARD_BUFFER = 65_536;

/** Serves one connection at a time, as port 9100 printers do. The others wait their turn. */
export async function serveTcp(printer: VirtualPrinter, host: string, port: number): Promise<Served> {
  const line: Socket[] = [];
  let pulling = false;
  const pull = (): void => {
    if (pulling) return;
    pulling = true;
    for (let socket = line[0]; socket && !socket.destroyed; ) {
      const room = printer.faults.has('stall') ? 0 : printer.room + (printer.isStopped ? CARD_BUFFER : 0);
      const bytes: Buffer | null = room > 0 ? socket.read(Math.min(room, socket.readableLength) || undefined) : null;
      if (!bytes) break;
      printer.receive(bytes);
    }
    pulling = false;
  };
  const server = createServer({ noDelay: true }, (socket) => {
    if (printer.faults.has('power-off')) return void socket.resetAndDestroy();
    if (line.push(socket) === 1) printer.connect('network');
    socket.on('readable', pull).on('error', () => {});
    socket.on('close', () => {
      const wasServed = line[0] === socket;
      line.splice(line.indexOf(socket), 1);
      if (wasServed && line.length > 0) printer.connect('network');
      pull();
    });
  });
  printer.on('room', pull);
  printer.on('answer', (bytes) => line[0]?.writable && line[0].write(bytes));
  printer.on('fault', (fault) =>
    fault === 'cut-link' || fault === 'power-off' ? line[0]?.resetAndDestroy() : setImmediate(pull),
  );
  await once(server.listen(port, host), 'listening');
  return {
    uri: `tcp://${host}:${(server.address() as AddressInfo).port}`,
    close(): void {
      server.close();
      for (const socket of [...line]) socket.destroy();
    },
  };
}
