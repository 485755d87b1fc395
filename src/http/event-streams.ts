import type { ServerResponse } from 'node:http';
import type { Events, Status } from '../api/public.js';
import { phrase } from '../base/phrase.js';
import type { BoxEvents } from '../press/recorder.js';
import { isLocal } from './access.js';
import { HttpError } from './route.js';

const MAX_STREAMS = 32;
/** A listener this far behind is dropped. It can connect again. */
const MAX_UNSENT_BYTES = 256 * 1024;
const HEARTBEAT_MS = 15_000;

function message(name: keyof Events, data: unknown): string {
  return `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;
}

/** Relays the box's events to all who listen, as server-sent events. */
export class EventStreams {
  private readonly streams = new Set<ServerResponse>();
  private readonly kiosks = new WeakSet<ServerResponse>();

  constructor(
    events: BoxEvents,
    private readonly status: () => Status,
  ) {
    for (const name of ['press', 'receipt', 'printer', 'status'] as const)
      events.on(name, (data: unknown) => this.send(() => message(name, data)));
    setInterval(() => this.send(() => message('status', status())), HEARTBEAT_MS).unref();
  }

  private send(text: () => string): void {
    for (const stream of this.streams) {
      if (stream.writableLength > MAX_UNSENT_BYTES) stream.destroy();
      else stream.write(text());
    }
  }

  /** Whether the box's own display has its page open. */
  get hasKiosk(): boolean {
    return [...this.streams].some((stream) => this.kiosks.has(stream));
  }

  add(response: ServerResponse, isKiosk: boolean): void {
    if (this.streams.size >= MAX_STREAMS)
      throw new HttpError(
        503,
        'too-many-streams',
        phrase('At most {limit} event streams can be open.', { limit: MAX_STREAMS }),
      );
    const status = this.status();
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    response.write(`retry: 1000\n${message('status', status)}${message('printer', status.printer)}`);
    if (isKiosk && isLocal(response.req)) this.kiosks.add(response);
    this.streams.add(response.on('close', () => this.streams.delete(response)));
  }

  /** Disconnects other devices. They reconnect, and are authorized by the new settings. */
  dropOtherDevices(): void {
    for (const stream of this.streams) if (!isLocal(stream.req)) stream.destroy();
  }

  endAll(): void {
    for (const stream of this.streams) stream.end();
    this.streams.clear();
  }
}
