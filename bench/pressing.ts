import assert from 'node:assert';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { VirtualPrinter } from '../src/printer/virtual/virtual-printer.js';
import { median, report } from './measure.js';
import { withDaemon } from './running.js';

const PRESSES = 31;
const RASTER = Buffer.of(0x1d, 0x76, 0x30);

/** From Enter being written to the daemon until a printer on loopback has the first raster command. */
async function firstByteMs(length?: number): Promise<number> {
  let arrived: number | undefined;
  const server = createServer({ noDelay: true }, (socket) => {
    const printer = new VirtualPrinter({ dots: 576 }).on('answer', (bytes) => socket.write(bytes));
    socket
      .on('error', () => {})
      .on('data', (bytes) => {
        if (bytes.includes(RASTER)) arrived ??= performance.now();
        printer.receive(bytes);
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  if (length)
    Object.assign(process.env, { MAZEBOX_MODULES_MAZE_LENGTH: String(length), MAZEBOX_MODULES_EIGHT_BALL_WEIGHT: '0' });
  const times = await withDaemon(
    ['--paper', '80', '--printer', `tcp://127.0.0.1:${(server.address() as AddressInfo).port}`],
    async ({ press }) => {
      const all: number[] = [];
      while (all.length < (length ? 11 : PRESSES)) {
        // Long enough for the box to let go of the printer.
        await sleep(1100);
        arrived = undefined;
        const start = performance.now();
        assert.equal(await press(), 'printed');
        all.push(Number(arrived) - start);
      }
      return all;
    },
  );
  for (const name of ['MAZE_LENGTH', 'EIGHT_BALL_WEIGHT']) delete process.env[`MAZEBOX_MODULES_${name}`];
  server.close();
  return median(times);
}

export async function pressing(): Promise<void> {
  const ours = await firstByteMs();
  const scroll = await firstByteMs(1500);
  report('press to first raster byte', ours, ' ms', `median of ${PRESSES}`, { atMost: 5 });
  report('the same for a scroll of 1.5 m', scroll, ' ms', '', { atMost: 5 });
}
