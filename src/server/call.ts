import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Box } from '../daemon/box.js';
import type { Desk } from '../daemon/owner/desk.js';
import type { EventStreams } from './event-streams.js';
import { type Access, bearerOf } from './guard.js';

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
