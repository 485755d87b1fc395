import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ReceiptRecord } from '../api/public.js';
import type { Box } from '../daemon/box.js';
import { press } from '../press/press.js';
import type { Request } from '../press/request.js';
import type { Desk } from '../settings/owner-page.js';
import { type Access, bearerOf, HttpError } from './access.js';
import type { EventStreams } from './event-streams.js';

export interface Call {
  box: Box;
  desk: Desk;
  access: Access;
  streams: EventStreams;
  request: IncomingMessage;
  response: ServerResponse;
  /** The part of the path that the route's pattern captured. */
  name: string;
  query: URLSearchParams;
}

export type Route = [method: 'GET' | 'POST' | 'PATCH', path: RegExp, answer: (call: Call) => void | Promise<void>];

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response
    .writeHead(status, { 'Content-Type': 'application/json; charset=utf-8', 'Cache-Control': 'no-store' })
    .end(JSON.stringify(body));
}

/** Answers as soon as the receipt is made. */
export async function sendPress({ box, response }: Call, asked: Request): Promise<void> {
  const record = await new Promise<ReceiptRecord>((made, refused) => press(box, asked, made).then(made, refused));
  if (record.state === 'failed') throw new HttpError(500, 'not-made', String(record.reason));
  sendJson(response, 202, record);
}

/** A route behind the login. Nothing of the body is read before that is checked. */
export function owners(method: Route[0], path: string, answer: (call: Call) => unknown): Route {
  return [
    method,
    new RegExp(`^/api/${path}$`),
    async (call): Promise<void> => {
      call.desk.door.admit(bearerOf(call.request));
      const body = await answer(call);
      if (!call.response.headersSent) sendJson(call.response, 200, body ?? {});
    },
  ];
}
