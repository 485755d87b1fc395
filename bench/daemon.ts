import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { readPin } from '../src/store/pin.js';
import { figure, median, report } from './measure.js';
import { type Running, withDaemon } from './running.js';

const PRESSES = 2000;
const PREVIEWS = 10;
const STARTS = 20;
const TARGET = { mb: 150, startMs: 800 };
const PRINTER = ['--printer', 'file:out'];
/** Linux counts processor time in hundredths of a second. */
const TICK_MS = 10;

function residentMb({ child }: Running): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) / 1024;
}

/** The owner uploads a 12-megapixel logo, and looks at previews. */
async function visitOwnersPage({ url, state }: Running): Promise<void> {
  let token = '';
  const post = async (route: string, body: RequestInit['body']): Promise<Record<string, string>> => {
    const headers = { Authorization: `Bearer ${token}` };
    const response = await fetch(`${url}/api/owner/${route}`, { method: 'POST', body, headers });
    assert.equal(response.status, 200);
    return response.json() as Promise<Record<string, string>>;
  };
  const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const;
  const photo = sharp({ create: { width: 4000, height: 3000, channels: 3, background: '#888', noise } });
  ({ token } = await post('login', JSON.stringify({ pin: readPin(state).pin })));
  const { logo } = await post('logo', new Uint8Array(await photo.jpeg().toBuffer()));
  for (let seed = 0; seed < PREVIEWS; seed++)
    await post('preview', JSON.stringify({ settings: { receipt: { logo } }, press: { seed } }));
}

export function daemonMemory(): Promise<void> {
  return withDaemon(PRINTER, async (daemon) => {
    const quarters: string[] = [];
    for (let count = 1; count <= PRESSES; count++) {
      assert.equal(await daemon.post(), 'sent');
      if (count % (PRESSES / 4) === 0) quarters.push(figure(residentMb(daemon)));
    }
    const byQuarter = `by quarters: ${quarters.join(', ')}`;
    report(`resident after ${PRESSES} presses`, residentMb(daemon), ' MB', byQuarter, { atMost: TARGET.mb });
    await visitOwnersPage(daemon);
    report(`after a logo and ${PREVIEWS} previews`, residentMb(daemon), ' MB', '');
    await sleep(60_000);
    report('a minute later', residentMb(daemon), ' MB', '', { atMost: TARGET.mb });
  });
}

export async function daemonStart(): Promise<void> {
  const times: number[] = [];
  while (times.length < STARTS)
    await withDaemon(PRINTER, async ({ child, press }) => {
      assert.equal(await press(), 'sent');
      const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(' ').slice(13, 15).map(Number);
      times.push((user + system) * TICK_MS);
    });
  const range = `median of ${STARTS}, from ${Math.min(...times)} to ${Math.max(...times)}`;
  report('processor time from start to the first receipt', median(times), ' ms', range, { atMost: TARGET.startMs });
}
