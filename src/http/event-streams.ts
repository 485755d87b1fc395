import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Events } from '../api/public.js';
import type { Box } from '../daemon/box.js';
import { HttpError } from './access.js';

const MAX_STREAMS = 32;
/** A listener this far behind is dropped. It can connect again. */
const MAX_UNSENT_BYTES = 256 * 1024;
const HEARTBEAT_MS = 15_000;
const NAMES: readonly (keyof Events)[] = ['press', 'receipt', 'printer', 'status'];

function message(name: keyof Events, data: unknown): string {
  return `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;
}

/** Server-sent events for all who listen. */
export class EventStreams {
  private readonly streams = new Set<ServerResponse>();
  private readonly heartbeat = setInterval(
    () => this.send(() => message('status', this.box.status())),
    HEARTBEAT_MS,
  ).unref();
  private readonly relays = NAMES.map((name) => ({
    name,
    relay: (data: unknown): void => this.send(() => message(name, data)),
  }));

  constructor(private readonly box: Box) {
    for (const { name, relay } of this.relays) box.records.events.on(name, relay);
  }

  private send(text: () => string): void {
    for (const stream of this.streams) {
      if (stream.writableLength > MAX_UNSENT_BYTES) stream.destroy();
      else stream.write(text());
    }
  }

  add(response: ServerResponse): void {
    if (this.streams.size >= MAX_STREAMS)
      throw new HttpError(503, 'too-many-streams', `At most ${MAX_STREAMS} event streams can be open.`);
    const status = this.box.status();
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    response.write(`retry: 1000\n${message('status', status)}${message('printer', status.printer)}`);
    this.streams.add(response.on('close', () => this.streams.delete(response)));
  }

  dropIf(test: (request: IncomingMessage) => boolean): void {
    for (const stream of this.streams) if (test(stream.req)) stream.destroy();
  }

  close(): void {
    clearInterval(this.heartbeat);
    for (const { name, relay } of this.relays) this.box.records.events.off(name, relay);
    for (const stream of this.streams) stream.end();
    this.streams.clear();
  }
}
